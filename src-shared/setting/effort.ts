import type { Budget } from '../search/search'

/** The work that a first try may take, for each candidate of the empty grid. */
const FIRST_EFFORT = 16
const GROWTH = 6

/**
 * Questions are put in rounds, each with more work allowed than the last (iterative deepening), so
 * that a hard one never holds up the easy ones behind it. Rounds count from 0.
 */
export const budgetFor = (size: number, round: number): Budget => ({
  left: FIRST_EFFORT * size ** 3 * GROWTH ** round,
})

/** Runs a piece of work, and at each of its pauses yields `report()` instead. */
export function* reporting<Report, Result>(
  work: Generator<unknown, Result>,
  report: () => Report,
): Generator<Report, Result> {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
    yield report()
  }
}
