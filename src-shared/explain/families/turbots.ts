import { commonHouses } from '../../model/geometry'
import type { Conjugates, TurbotPattern } from '../../model/patterns/turbots'
import type { Cell, Digit } from '../../model/vocabulary'
import type { Explainers, Scene } from '../scene'
import { arrow, bands, discs, spots, type Shape } from '../shapes'
import { say, type Words } from '../words'

export const turbotExplainers: Explainers<TurbotPattern> = {
  turbot({ digit, pairs }, scene) {
    const [inner, outer] = [0, 1].map((end) => pairs.map(({ cells }) => cells[end]))
    const [first, second] = pairs.map((pair) => placesOf(pair, scene))
    const nodes = [[outer[0]], [inner[0]], [inner[1]], [outer[1]]]
    const house = commonHouses(scene.geometry, inner).at(0)
    const { layout } = scene.position
    const exclusion = layout.exclusionOver(inner)
    const isRule = exclusion && !layout.cages.includes(exclusion)
    const shared = house ? scene.house(house.id) : isRule ? scene.rule(exclusion) : 'a cage'
    return {
      words: say`The ${scene.digit(digit)} of ${first}, and that of ${second}. ${scene.cells(inner)} share ${shared} and cannot both be ${scene.digit(digit)}, so ${scene.cells(outer, 'on', 'or')} is, and ${scene.eliminationsSeeing('both')}.`,
      notation: chainCode(digit, nodes, scene),
      shapes: [
        ...bands(
          pairs.map(({ house }) => house),
          'base',
        ),
        ...discs(spots(inner, digit), 'pattern'),
        ...discs(spots(outer, digit), 'on'),
        ...chainArrows(digit, nodes),
      ],
    }
  },

  'empty-rectangle'({ digit, box, entry, exit, pair }, scene) {
    const [near, far] = pair.cells
    const places = scene.position.cellsWith(box, digit)
    const entering = places.filter((cell) => scene.geometry.housesOf[cell].includes(entry))
    const leaving = places.filter((cell) => !entering.includes(cell))
    const nodes = [[far], [near], entering, leaving]
    const symbol = scene.digit(digit)
    return {
      words: say`The ${symbol} of ${placesOf(pair, scene)}. If it is ${scene.cell(near)}, ${scene.house(entry)} has its ${symbol}, and ${scene.house(box)} must put its own in ${scene.house(exit)}, at ${scene.cells(leaving, 'on', 'or')}. Either that or ${scene.cell(far, 'on')} is ${symbol}, so ${scene.conclusion()}.`,
      notation: chainCode(digit, nodes, scene),
      shapes: [
        ...bands([pair.house, box], 'base'),
        ...bands([entry, exit], 'cover'),
        ...discs(spots([near, ...entering], digit), 'pattern'),
        ...discs(spots([far, ...leaving], digit), 'on'),
        ...chainArrows(digit, nodes),
      ],
    }
  },
}

/** `row 2 is r2c1 or r2c7`. */
const placesOf = ({ house, cells }: Conjugates, scene: Scene): Words =>
  say`${scene.house(house)} is in ${scene.cell(cells[0])} or ${scene.cell(cells[1], 'on')}`

type Nodes = readonly (readonly Cell[])[]

/** `(5)r1c1=r1c7-r8c7=r8c2`. */
function chainCode(digit: Digit, nodes: Nodes, scene: Scene): string {
  const [a, b, c, d] = nodes.map((cells) => scene.cellsCode(cells))
  return `(${scene.digit(digit)})${a}=${b}-${c}=${d}`
}

const chainArrows = (digit: Digit, nodes: Nodes): Shape[] =>
  nodes
    .slice(1)
    .map((to, i) => arrow(spots(nodes[i], digit), spots(to, digit), i % 2 ? 'weak' : 'strong'))
