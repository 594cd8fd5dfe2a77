import { maskOf } from '../../../model/mask'
import { numberWord } from '../../../model/notation'
import type { Firework, RankZeroPattern } from '../../../model/patterns/rank-zero'
import type { Candidate, Cell } from '../../../model/vocabulary'
import type { Explanation, Inference } from '../../explanation'
import type { Scene } from '../../scene'
import { bands, discs, frames, type Shape, tintedDisc } from '../../shapes'
import { say, sentences, type Words } from '../../words'

export function explainFireworks(
  { fireworks, wings }: Extract<RankZeroPattern, { kind: 'fireworks' }>,
  scene: Scene,
): Explanation {
  const { position, geometry, step } = scene
  const cells = [...fireworks.map(({ corner }) => corner), ...wings]
  const count = numberWord(cells.length)
  const housesOf = ({ corner }: Firework): readonly number[] => geometry.housesOf[corner]
  const linesOf = (firework: Firework): number[] => housesOf(firework).slice(0, 2)
  const wingIn = (line: number): Cell[] =>
    wings.filter((wing) => geometry.housesOf[wing].includes(line))
  const removing = (eliminate: readonly Candidate[]): Words =>
    scene.conclusion({ place: [], eliminate })

  const placesIn = (line: number, firework: Firework): Shape[] =>
    position
      .candidatesIn(geometry.houses[line].cells, maskOf(firework.digits))
      .map((at) => tintedDisc(at, fireworks.indexOf(firework)))

  const confinement = (firework: Firework): Words => {
    const [row, column, box] = housesOf(firework)
    return say`Outside ${scene.house(box)}, ${scene.house(row)} can put ${scene.digits(firework.digits)} only in ${scene.cells(wingIn(row))}, and ${scene.house(column)} only in ${scene.cells(wingIn(column))}. The box cannot hold a digit twice, so each is in one of those or in the corner ${scene.cell(firework.corner)}.`
  }

  const confinementLines = (firework: Firework): Inference[] => {
    const box = housesOf(firework)[2]
    const digits = scene.digits(firework.digits)
    return [
      ...linesOf(firework).map((line) => ({
        words: say`In ${scene.house(line)}, ${digits} fit only in ${scene.house(box)} or in the wing ${scene.cells(wingIn(line))}.`,
        shapes: [...frames(wingIn(line), 'pattern'), ...placesIn(line, firework)],
        focus: bands([line], 'base'),
      })),
      {
        words: say`If one of them is in neither wing, both lines have it in ${scene.house(box)}. The box holds it only once, so it is where they cross. So each of ${digits} is in ${scene.cells([firework.corner, ...wings], 'pattern', 'or')}.`,
        shapes: frames([firework.corner], 'pattern'),
        focus: [...bands(linesOf(firework), 'base'), ...bands([box], 'cover')],
      },
    ]
  }

  const inCells = step.eliminate.filter(([cell]) => cells.includes(cell))
  const filling = say`That is ${count} digits for ${count} cells, so they fill them, one each${fireworks.length > 1 ? ', and a corner holds one of its own two' : ''}${inCells.length > 0 ? say`: ${removing(inCells)}` : ''}.`
  const boxLines = fireworks.flatMap((firework): Inference[] => {
    const box = housesOf(firework)[2]
    const eliminate = step.eliminate.filter(
      ([cell]) => !cells.includes(cell) && geometry.housesOf[cell].includes(box),
    )
    if (eliminate.length === 0) return []
    return [
      {
        words: say`${firework.digits.length > 2 ? say`None of ${scene.digits(firework.digits)}` : say`Neither ${scene.digits(firework.digits, 'nor')}`} can then be in both wings, so ${scene.house(box)} has each of them in ${scene.houses(linesOf(firework), 'or')}: ${removing(eliminate)}.`,
        shapes: discs(eliminate, 'eliminated'),
        focus: [...bands(linesOf(firework), 'base'), ...bands([box], 'cover')],
      },
    ]
  })

  return {
    words: sentences(...fireworks.map(confinement), filling, ...boxLines.map(({ words }) => words)),
    notation: fireworks
      .map(({ corner, digits }) => scene.candidatesCode(digits, [corner, ...wings]))
      .join(' and '),
    shapes: [
      ...fireworks.flatMap((firework) => [
        ...bands(linesOf(firework), 'base'),
        ...bands([housesOf(firework)[2]], 'cover'),
        ...linesOf(firework).flatMap((line) => placesIn(line, firework)),
      ]),
      ...frames(cells, 'pattern'),
    ],
    argument: () => [
      ...fireworks.flatMap(confinementLines),
      { words: filling, shapes: discs(inCells, 'eliminated') },
      ...boxLines,
    ],
  }
}
