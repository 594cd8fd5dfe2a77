// A puzzle as a worksheet sets it and answers it.
import { type Level, levelOf } from '../../src-shared/model/level'
import { isKeyStep } from '../../src-shared/model/path'
import { Position } from '../../src-shared/model/position'
import { filledDigits, type Puzzle } from '../../src-shared/model/puzzle'
import type { Step } from '../../src-shared/model/step'
import type { TechniqueId } from '../../src-shared/model/technique'
import type { Rating, Solvability } from '../../src-shared/model/verdict'
import { positionAfter } from '../steps/key-steps'

/** The step that an exercise is about. */
export interface KeyPosition {
  /** Just before the step. */
  readonly position: Position
  readonly step: Step
  /** The path on either side of it. */
  readonly before: readonly Step[]
  readonly after: readonly Step[]
}

/** Each finding is there once it is known, if the worksheet calls for it. */
export interface Exercise {
  readonly puzzle: Puzzle
  /** Its title, or its number on the worksheet. */
  readonly name: string
  readonly level?: Level
  /** The level that the list shows, where that is another. */
  readonly listedLevel?: Level
  readonly solvability?: Solvability
  readonly key?: KeyPosition
}

/** At the technique's first step on a path, or failing that at the first key step. */
export function keyPositionOf(
  puzzle: Puzzle,
  steps: readonly Step[],
  technique?: TechniqueId,
): KeyPosition | undefined {
  const used = steps.findIndex((step) => step.technique === technique)
  const index = used >= 0 ? used : steps.findIndex(isKeyStep)
  if (index < 0) return undefined
  const before = steps.slice(0, index)
  const position = positionAfter(Position.of(puzzle), before)
  return { position, step: steps[index], before, after: steps.slice(index + 1) }
}

/**
 * A rating knows only Sudoku Explainer's techniques, and takes a chain where a pupil would see a
 * W-Wing. So where the needed path solves the puzzle with easier steps, they set its level.
 * Those before `start` are done for the pupil.
 */
export function levelsOf(
  puzzle: Puzzle,
  { rating }: Rating,
  steps: readonly Step[],
  start = 0,
): Pick<Exercise, 'level' | 'listedLevel'> {
  if (rating === null) return {}
  const placed = new Set(steps.flatMap(({ place }) => place.map(([cell]) => cell)))
  const isSolved = filledDigits(puzzle).every((digit, cell) => digit > 0 || placed.has(cell))
  const hardest = isSolved ? Math.max(0, ...steps.slice(start).map((step) => step.rating)) : rating
  const [level, listedLevel] = [levelOf(Math.min(hardest, rating)), levelOf(rating)]
  return level === listedLevel ? { level } : { level, listedLevel }
}
