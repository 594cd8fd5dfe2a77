import type { Truth } from '../../../model/vocabulary'
import type { CandidateId, TruthId } from './cover-table'
import type { NetDeduction } from './rule'

/** What follows from assuming a candidate, trimmed, but not yet written out as steps. */
export interface NetArgument {
  readonly assumed: CandidateId
  readonly lines: readonly NetLine[]
  /** The truth that it breaks, where it ends in a contradiction. */
  readonly fails?: Truth
  /** The eliminations that it takes from the arguments around it. */
  readonly needs: readonly CandidateId[]
  /** The sentences to read: the assumption and every line, at every depth. */
  readonly size: number
  /** Its statements that a candidate is true or false, as Sudoku Explainer counts them. */
  readonly nodes: number
}

export type NetLine =
  | { readonly kind: 'single'; readonly truth: TruthId; readonly place: CandidateId }
  | { readonly kind: 'rule'; readonly by: NetDeduction; readonly eliminate: readonly CandidateId[] }
  | { readonly kind: 'net'; readonly inner: NetArgument }

/** A lone case that fails, or a case for each option of the truth that it splits on. */
export interface Net {
  readonly cases: readonly NetArgument[]
  readonly split?: Truth
  /** The candidate that it was built to remove. */
  readonly target: CandidateId
}

/** Stands for a refutation whose lines are not wanted. */
export const unargued = (assumed: CandidateId): NetArgument => ({
  assumed,
  lines: [],
  needs: [],
  size: 0,
  nodes: 0,
})

export const sizeOf = ({ cases }: Net): number => cases.reduce((sum, { size }) => sum + size, 0)

export const contradiction = (argument: NetArgument): Net => ({
  cases: [argument],
  target: argument.assumed,
})

export const innerArguments = ({ lines }: NetArgument): NetArgument[] =>
  lines.flatMap((line) => (line.kind === 'net' ? [line.inner] : []))

/** The smallest of some attempts, and the earliest where they tie. */
export function smallest(attempts: readonly (NetArgument | undefined)[]): NetArgument | undefined {
  let best: NetArgument | undefined
  for (const attempt of attempts) if (attempt && (!best || attempt.size < best.size)) best = attempt
  return best
}
