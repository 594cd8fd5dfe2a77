import { cageCombinations } from '../../../src-shared/analysis/cage-combinations'
import type { KillerJobs } from '../../../src-shared/contract/killer'
import { sumCombinations } from '../../../src-shared/sums/calculator'

export const KILLER_HANDLERS: KillerJobs = {
  combinations: ({ puzzle, cage, ...page }) => cageCombinations(puzzle, cage, page),
  sumCombinations: ({ from, limit, crossedOut, ...question }) =>
    sumCombinations(question, { from, limit, crossedOut }),
}
