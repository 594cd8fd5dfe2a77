import { cageCombinations } from '../../../src-shared/analysis/cage-combinations'
import type { KillerJobs } from '../../../src-shared/contract/killer'

export const KILLER_HANDLERS: KillerJobs = {
  combinations: ({ puzzle, cage, limit }) => cageCombinations(puzzle, cage, limit),
}
