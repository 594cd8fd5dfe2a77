// A puzzle as a worksheet sets it and answers it.
import { isKeyStep } from '../../src-shared/model/path'
import { Position } from '../../src-shared/model/position'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Step } from '../../src-shared/model/step'
import type { TechniqueId } from '../../src-shared/model/technique'
import type { Rating, Solvability } from '../../src-shared/model/verdict'
import { counted } from '../../src-shared/text'
import { positionAfter } from '../steps/key-steps'
import { basicsInWords } from '../steps/runs'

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
  readonly rating?: Rating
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

/** `Before it: 14 singles. After it: 31 singles.` It says where the step stands on its path. */
export function surroundingsOf({ before, after }: KeyPosition): string {
  const inWords = (steps: readonly Step[]): string => {
    const basics = steps.filter((step) => !isKeyStep(step))
    const others = steps.length - basics.length
    if (others === 0) return basicsInWords(basics)
    return (
      counted(others, 'key step') + (basics.length > 0 ? `, with ${basicsInWords(basics)}` : '')
    )
  }
  return [
    before.length > 0 ? `Before it: ${inWords(before)}.` : 'It is the first step.',
    ...(after.length > 0 ? [`After it: ${inWords(after)}.`] : []),
  ].join(' ')
}
