import { maskOf } from '../../../model/mask'
import { digitCount, type RankZeroPattern } from '../../../model/patterns/rank-zero'
import type { Explanation, Inference } from '../../explanation'
import type { Scene } from '../../scene'
import { bands, discs, frames } from '../../shapes'
import { capital, clauses, say } from '../../words'
import {
  countingLines,
  outcome,
  removalLines,
  sectorDiscs,
  sectorList,
  sectorsCode,
  surviving,
  within,
} from './sectors'

export function explainMultiFish(
  { bases, links, cells }: Extract<RankZeroPattern, { kind: 'multi-fish' }>,
  scene: Scene,
): Explanation {
  const { position, geometry, step } = scene
  const count = digitCount(bases)
  const lines = bases.map(({ house }) => house)
  const those = `those ${geometry.houses[lines[0]].plural}`
  const inside = bases.flatMap(({ house, digits }) =>
    position.candidatesIn(geometry.houses[house].cells, maskOf(digits)),
  )
  const inCells = inside.filter(([cell]) => cells.includes(cell))
  const cellShapes = [...frames(cells, 'pattern'), ...discs(inCells, 'pattern')]
  const needs = [...new Set(bases.map(({ digits }) => digits.join()))].map((key) => {
    const alike = bases.filter(({ digits }) => digits.join() === key)
    const houses = scene.houses(alike.map(({ house }) => house))
    return say`${houses} ${alike.length > 1 ? 'each need' : 'needs'} ${scene.digits(alike[0].digits)}`
  })
  const need = say`${capital(clauses(needs))}: ${count} digits in all.`
  const oneEach = say`one ${cells.length > 1 ? 'each ' : ''}in ${scene.cells(cells)}`

  const argument = (): Inference[] => {
    const eliminate = step.eliminate.filter(
      (victim) =>
        cells.includes(victim[0]) && !links.some((link) => within([victim], link, scene).length),
    )
    return [
      { words: say`${need} Count the room for them.`, shapes: bands(lines, 'base') },
      ...countingLines(inside, links, () => [those], scene),
      {
        words: say`Their other places are in single cells, with room for ${oneEach}. That makes ${count}.`,
        shapes: cellShapes,
      },
      {
        words: say`Every place for the ${count} digits is now counted, and there is room for only ${count}, so all of it is used.`,
        shapes: [],
      },
      ...removalLines(inside, links, those, scene),
      ...(eliminate.length > 0
        ? [
            {
              words: say`Each framed cell holds one of the digits counted in it, so ${scene.conclusion({ place: [], eliminate })}.`,
              shapes: discs(eliminate, 'eliminated'),
            },
          ]
        : []),
    ]
  }
  return {
    words: say`${need} There is room for just ${count}: ${sectorList(links, scene, oneEach)}. All of it is needed, which leaves none for anything else. ${outcome(inside, scene)}`,
    notation: `${count} truths ${sectorsCode(bases, scene)}, ${count} links ${sectorsCode(links, scene)} ${scene.cellsCode(cells)}`,
    shapes: [
      ...bands(lines, 'base'),
      ...cellShapes,
      ...links.flatMap((link) => sectorDiscs(surviving(inside, scene), link, scene)),
    ],
    argument,
  }
}
