import { ascending } from '../../../model/geometry'
import type { RankZeroPattern, Sector } from '../../../model/patterns/rank-zero'
import type { Cell, HouseId } from '../../../model/vocabulary'
import type { Explanation, Inference } from '../../explanation'
import type { Scene } from '../../scene'
import { frames } from '../../shapes'
import { type Mention, say, type Words } from '../../words'
import {
  countingLines,
  outcome,
  removalLines,
  sectorDiscs,
  sectorList,
  sectorsCode,
  surviving,
} from './sectors'

export function explainMsls(
  { cells, links }: Extract<RankZeroPattern, { kind: 'msls' }>,
  scene: Scene,
): Explanation {
  return {
    ...lockedSet(cells, links, whereabouts(cells, scene), scene),
    notation: `${cells.length} cells ${scene.cellsCode(cells)}, ${cells.length} links ${sectorsCode(links, scene)}`,
  }
}

export function explainSkLoop(
  { dominoes, links }: Extract<RankZeroPattern, { kind: 'sk-loop' }>,
  scene: Scene,
): Explanation {
  const cells = dominoes.flat()
  const housesOf = (kind: string): Words =>
    scene.houses(
      ascending(
        links.flatMap(({ house }) => (scene.geometry.houses[house].kind === kind ? house : [])),
      ),
    )
  const subject = say`${counted(cells, 'empty cells')} of ${housesOf('row')} and ${housesOf('column')} that lie in ${housesOf('box')}`
  const codes = dominoes.map((domino, index) => {
    const [from, to] = [links[index], links[(index + 1) % links.length]]
    return `(${scene.digitsCode(from.digits)}=${scene.digitsCode(to.digits)})${scene.cellsCode(domino)}`
  })
  return { ...lockedSet(cells, links, subject, scene), notation: `${codes.join(' - ')} - loop` }
}

const counted = (cells: readonly Cell[], noun: string): Mention => ({
  text: `${cells.length} ${noun}`,
  cells,
  role: 'pattern',
})

/** `16 empty cells where rows 1, 2 and 3 cross ...`, if the cells are all those or nearly so. */
function whereabouts(cells: readonly Cell[], scene: Scene): Words {
  const { housesOf, houses } = scene.geometry
  const crossingsFor = (core: readonly Cell[]): [HouseId[], HouseId[], Cell[]] => {
    const [rows, columns] = [0, 1].map((way) =>
      ascending([...new Set(core.map((cell) => housesOf[cell][way]))]),
    )
    const crossings = rows
      .flatMap((row) => houses[row].cells)
      .filter((cell) => columns.includes(housesOf[cell][1]) && !scene.position.digits[cell])
    return [rows, columns, crossings]
  }
  for (const core of [cells, ...cells.map((_, index) => cells.toSpliced(index, 1))]) {
    const [rows, columns, crossings] = crossingsFor(core)
    if (!crossings.every((cell) => cells.includes(cell))) continue
    const where = say`where ${scene.houses(rows)} cross ${scene.houses(columns)}`
    const extra = cells.filter((cell) => !crossings.includes(cell))
    return extra.length === 0
      ? say`${counted(cells, 'empty cells')} ${where}`
      : say`${counted(cells, 'framed cells')} (${scene.cells(extra)}, and the empty cells ${where})`
  }
  return say`${counted(cells, 'cells')} ${{ text: scene.cellsCode(cells), cells, role: 'pattern' }}`
}

function lockedSet(
  cells: readonly Cell[],
  links: readonly Sector[],
  subject: Words,
  scene: Scene,
): Omit<Explanation, 'notation'> {
  const inside = scene.position.candidatesIn(cells)
  const count = cells.length
  const outline = frames(cells, 'pattern')
  const inHouse = ({ house }: Sector): Words => {
    const own = cells.filter((cell) => scene.geometry.housesOf[cell].includes(house))
    return [
      { text: `the framed ${own.length > 1 ? 'cells' : 'cell'}`, cells: own, role: 'pattern' },
    ]
  }
  const argument = (): Inference[] => [
    {
      words: say`The ${subject} need ${count} digits between them. Count how many they can get.`,
      shapes: outline,
    },
    ...countingLines(inside, links, inHouse, scene),
    {
      words: say`Every candidate of the framed cells is now counted. They can get only ${count} digits and they need ${count}, so every counted digit is used in them.`,
      shapes: [],
    },
    ...removalLines(inside, links, 'the framed cells', scene),
  ]
  return {
    words: say`Every candidate of the ${subject} is one of these, which can each be used once: ${sectorList(links, scene)}. That is ${count} digits for ${count} cells, so each is used there and leaves the rest of its house. ${outcome(inside, scene)}`,
    shapes: [
      ...outline,
      ...links.flatMap((link) => sectorDiscs(surviving(inside, scene), link, scene)),
    ],
    argument,
  }
}
