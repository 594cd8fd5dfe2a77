import * as v from 'valibot'
import { type Level, LEVELS } from '../model/level'
import { wholeNumber } from '../model/schemas'
import type { Help } from './game'
import { HelpSchema } from './schemas'

/** The first time that a puzzle was solved. To solve it again is no test. */
export interface Finish {
  /** The puzzle's `puzzleKey`. */
  readonly key: string
  /** Its `kindName`. */
  readonly kind: string
  /** Absent until the puzzle has been rated. */
  readonly level?: Level['id']
  readonly seconds: number
  readonly help: Help
  /** In milliseconds since 1970. */
  readonly time: number
}

export const FinishSchema: v.GenericSchema<unknown, Finish> = v.object({
  key: v.pipe(v.string(), v.length(16)),
  kind: v.pipe(v.string(), v.maxLength(1000)),
  level: v.optional(v.picklist(LEVELS.map(({ id }) => id))),
  seconds: wholeNumber(),
  help: HelpSchema,
  time: wholeNumber(8e15),
})

/** The finishes of one kind and level, summed up. */
interface Tally {
  readonly solved: number
  readonly unaided: number
  /** The quickest without help or, while there is none, the quickest of all. */
  readonly best: Finish
  readonly averageSeconds: number
}

export const isAided = ({ help }: { readonly help: Help }): boolean =>
  Object.values(help).some((count) => count > 0)

export function tallyOf(
  finishes: readonly Finish[],
  kind: string,
  level: Level['id'] | undefined,
): Tally | undefined {
  const alike = finishes.filter((each) => each.kind === kind && each.level === level)
  if (alike.length === 0) return undefined
  const unaided = alike.filter((each) => !isAided(each))
  const [best] = (unaided.length > 0 ? unaided : alike).toSorted((a, b) => a.seconds - b.seconds)
  const total = alike.reduce((sum, { seconds }) => sum + seconds, 0)
  const averageSeconds = Math.round(total / alike.length)
  return { solved: alike.length, unaided: unaided.length, best, averageSeconds }
}

/** The days in a row with a finish. Today may still get its own, so it breaks no run. */
export function daysInARow(finishes: readonly Finish[], today: Date): number {
  const days = new Set(finishes.map(({ time }) => new Date(time).toDateString()))
  const day = new Date(today)
  let count = Number(days.has(day.toDateString()))
  while (days.has(new Date(day.setDate(day.getDate() - 1)).toDateString())) count++
  return count
}

/** A puzzle that is known already gains only its level, where that was missing. */
export function withFinish(finishes: readonly Finish[], finish: Finish): readonly Finish[] {
  const at = finishes.findIndex(({ key }) => key === finish.key)
  if (at < 0) return [...finishes, finish]
  const known = finishes[at]
  return known.level || !finish.level
    ? finishes
    : finishes.with(at, { ...known, level: finish.level })
}
