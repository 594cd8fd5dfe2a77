import type { Truth } from '../../../model/vocabulary'
import type { CandidateId, TruthId } from './cover-table'
import type { Deduction } from './rule'

/** What follows from assuming a candidate, trimmed, but not yet written out as steps. */
export interface Argument {
  readonly assumed: CandidateId
  readonly lines: readonly Line[]
  /** The truth that it breaks, where it ends in a contradiction. */
  readonly fails?: Truth
  /** The eliminations that it takes from the arguments around it. */
  readonly needs: readonly CandidateId[]
  /** The sentences to read: the assumption and every line, at every depth. */
  readonly size: number
  /** Its statements that a candidate is true or false, as Sudoku Explainer counts them. */
  readonly nodes: number
}

export type Line =
  | { readonly kind: 'single'; readonly truth: TruthId; readonly place: CandidateId }
  | { readonly kind: 'rule'; readonly by: Deduction; readonly eliminate: readonly CandidateId[] }
  | { readonly kind: 'net'; readonly inner: Argument }

/** A lone case that fails, or a case for each option of the truth that it splits on. */
export interface Net {
  readonly cases: readonly Argument[]
  readonly split?: TruthId
  /** The candidate that it was built to remove. */
  readonly target: CandidateId
}

export const sizeOf = ({ cases }: Net): number => cases.reduce((sum, { size }) => sum + size, 0)

export const contradiction = (argument: Argument): Net => ({
  cases: [argument],
  target: argument.assumed,
})

export const innerArguments = ({ lines }: Argument): Argument[] =>
  lines.flatMap((line) => (line.kind === 'net' ? [line.inner] : []))

/** The smallest of some attempts, and the earliest where they tie. */
export function smallest(attempts: readonly (Argument | undefined)[]): Argument | undefined {
  let best: Argument | undefined
  for (const attempt of attempts) if (attempt && (!best || attempt.size < best.size)) best = attempt
  return best
}
