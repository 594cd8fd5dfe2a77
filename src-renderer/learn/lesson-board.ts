import { discs, frames, type Shape } from '../../src-shared/explain/shapes'
import type { Instance } from '../../src-shared/guide/exercise'
import { needsNoMarks } from '../../src-shared/guide/presentation'
import type { Position } from '../../src-shared/model/position'
import type { Cell } from '../../src-shared/model/vocabulary'
import { shapesOf, type BoardState } from '../board/board-state'
import type { Attempt } from './attempt.svelte'

export const taskShapes = ({ nudge, pattern, marks }: Attempt): Shape[] => [
  ...(nudge?.shapes ?? []),
  ...discs(pattern, 'pattern'),
  ...discs(marks.eliminate, 'eliminated'),
  ...discs(marks.place, 'placed'),
]

/** The cells that shapes give a colour, which another tint would change. */
export const shadedCells = (shapes: readonly Shape[], { geometry }: Position): Set<Cell> =>
  new Set([
    ...shapesOf(shapes, 'house').flatMap(({ house }) => geometry.houses[house].cells),
    ...shapesOf(shapes, 'set').flatMap(({ cells }) => cells),
    ...shapesOf(shapes, 'supposed').flatMap(({ filled }) => filled),
    ...shapesOf(shapes, 'broken').flatMap(({ cells }) => cells),
  ])

/** A position with shapes on it. Where candidates are not shown, a placement is written in, as in play. */
export function lessonBoard(
  { step }: Instance,
  position: Position,
  shapes: readonly Shape[],
): Pick<BoardState, 'digits' | 'marks' | 'shapes'> {
  if (!needsNoMarks(step.technique)) {
    return { digits: position.digits, marks: position.candidates, shapes }
  }
  const placed = shapesOf(shapes, 'candidate').filter(({ role }) => role === 'placed')
  const digits = position.digits.slice()
  for (const { at } of placed) digits[at[0]] = at[1]
  const cells = placed.map(({ at }) => at[0])
  const others = shapes.filter(({ kind }) => kind !== 'candidate')
  return { digits, shapes: [...others, ...frames(cells, 'placed')] }
}
