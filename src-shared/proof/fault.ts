import type { Pattern } from '../model/patterns'
import type { Candidate, Cell, Digit, HouseId, Truth } from '../model/vocabulary'

/** Why the checker does not accept a step. `explain/faults.ts` has the words for each code. */
export type StepFault =
  /** The budget ran out. The step may be right or wrong. */
  | { readonly code: 'undecided' }
  | { readonly code: 'no-conclusion' }
  | { readonly code: 'no-candidate' | 'not-forced'; readonly candidate: Candidate }
  | { readonly code: 'too-many-truths'; readonly most: number }
  | {
      readonly code: 'unknown-truth' | 'met-truth' | 'repeated-truth' | 'spare-truth'
      readonly truth: Truth
    }
  | { readonly code: 'lemma-not-forced'; readonly oneOf: readonly Candidate[] }
  | {
      readonly code: 'lemma-misnamed' | 'lemma-out-of-place' | 'lemma-not-shown'
      readonly truth: Truth
    }
  | SumFault
  | DeadlyFault
  | NetFault
  | PatternFault

type SumFault =
  | { readonly code: 'empty-sum' | 'unknown-house' }
  | { readonly code: 'uncited-term' | 'cage-without-sum'; readonly truth: Truth }

type DeadlyFault =
  | {
      readonly code:
        | 'uniqueness-unstated'
        | 'uniqueness-unproved'
        | 'not-classic'
        | 'no-deadly-cells'
        | 'deadly-with-sums'
        | 'not-exchangeable'
        | 'no-escape'
        | 'spare-deadly'
    }
  | { readonly code: 'deadly-given' | 'deadly-incomplete'; readonly cell: Cell }
  | { readonly code: 'not-forced-by-deadly'; readonly candidate: Candidate }

/** Cases and their steps count from 0. */
type NetFault =
  | {
      readonly code:
        | 'split-on-several'
        | 'split-on-no-options'
        | 'spare-case'
        | 'lone-case-holds'
        | 'cases-incomplete'
        | 'uniqueness-hidden'
    }
  | { readonly code: 'missing-case' | 'cases-disagree'; readonly candidate: Candidate }
  | { readonly code: 'no-assumption'; readonly case: number }
  | { readonly code: 'case-holds'; readonly case: number; readonly truth: Truth }
  | {
      readonly code: 'in-case'
      readonly case: number
      readonly step: number
      readonly fault: StepFault
    }

/** The pattern, which is what a person reads and sees, says something that is not so. */
type PatternFault =
  | { readonly code: 'malformed'; readonly kind: Pattern['kind'] }
  | { readonly code: 'unknown-cell' | 'repeated-cell'; readonly cell: Cell }
  | { readonly code: 'outside-house'; readonly cell: Cell; readonly house: HouseId }
  | {
      readonly code: 'other-digits'
      readonly cells: readonly Cell[]
      readonly digits: readonly Digit[]
    }
  | { readonly code: 'other-place'; readonly candidate: Candidate; readonly house: HouseId }
  | { readonly code: 'compatible'; readonly candidates: readonly [Candidate, Candidate] }
  | { readonly code: 'not-shown'; readonly candidate: Candidate }
  | { readonly code: 'truth-not-shown'; readonly truth: Truth }

class Refusal extends Error {
  constructor(readonly fault: StepFault) {
    super(fault.code)
  }
}

/** Ends a check, however deep it is. */
export function refuse(fault: StepFault): never {
  throw new Refusal(fault)
}

/** The fault with which a check is refused, if it is. */
export function caughtFault(check: () => void): StepFault | undefined {
  try {
    check()
    return undefined
  } catch (error) {
    if (error instanceof Refusal) return error.fault
    throw error
  }
}

/** For each step, inner ones too. It lasts a second or two. */
export const MAX_NODES = 1_000_000

/** How many nodes the searches for one step may visit. */
export class ProofBudget {
  constructor(private nodes: number) {}

  spend(nodes = 1): void {
    if ((this.nodes -= nodes) < 0) refuse({ code: 'undecided' })
  }
}

/** For questions about patterns that are known to be small. */
export const UNLIMITED: ProofBudget = new ProofBudget(Infinity)
