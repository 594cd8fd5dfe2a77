// What the checker says of a player's argument. `explain/argument` has the words.

import type { DrawnNode } from '../../model/argument'
import type { Position } from '../../model/position'
import type { Constraint } from '../../model/rules/definition'
import type { Conclusions } from '../../model/step'
import type { Premises } from '../../model/technique'
import type { CoverTruth } from '../../model/truth'
import type { Candidate, Cell, Truth } from '../../model/vocabulary'
import type { DeadlyCells, Span, WrittenNode } from '../../model/written'
import type { Options } from '../counting'
import type { ProofBudget, StepFault } from '../fault'

/** What an argument is judged in. */
export interface Setting {
  readonly position: Position
  /** Asked only by a link that needs one solution, as it may take a search to answer. */
  premises(): Premises
  readonly budget: ProofBudget
}

/** Why two nodes cannot both be false, or cannot both be true. */
export type LinkReason =
  | { readonly by: 'truths'; readonly truths: readonly CoverTruth[] }
  /** The cells could not all be filled. */
  | { readonly by: 'set'; readonly cells: readonly Cell[] }
  /** Without `deadly`, it is a grave: the whole grid. */
  | { readonly by: 'deadly'; readonly deadly?: DeadlyCells; readonly escapes: Options }
  | { readonly by: 'constraint'; readonly constraint: Constraint }
  /** Each candidate on one side excludes each on the other. */
  | { readonly by: 'rivals'; readonly sides: readonly [Options, Options] }
  /** A set has no room left for its digits. */
  | { readonly by: 'room' }

export type LinkFault =
  | { readonly code: 'absent'; readonly part: DrawnNode }
  /** It has the same sign as the link before. */
  | { readonly code: 'out-of-turn' }
  | { readonly code: 'compatible'; readonly candidates: readonly [Candidate, Candidate] }
  /** The truth that comes nearest to linking them has these options too. */
  | { readonly code: 'other-options'; readonly truth: CoverTruth; readonly others: Options }
  | { readonly code: 'loose-set'; readonly cells: readonly Cell[] }
  | { readonly code: 'other-escapes'; readonly others: Options }
  | { readonly code: 'not-deadly'; readonly fault?: StepFault }
  | { readonly code: 'no-lemma' }
  | { readonly code: 'unrelated' }

export type Judgement = LinkReason | LinkFault

export type LinkVerdict = {
  readonly from: WrittenNode
  readonly to: WrittenNode
  readonly isStrong: boolean
} & (
  | { readonly reason: LinkReason; readonly fault?: undefined }
  | { readonly reason?: undefined; readonly fault: LinkFault }
)

export type ArgumentFault = { readonly link: number; readonly span?: Span } & (
  | { readonly code: 'link' | 'undecided' | 'no-supposition' | 'loose-line' | 'false-mark' }
  | { readonly code: 'false-sum' | 'not-impossible' }
  /** The options of a lone node, of a Kraken or of a contradiction are not all there are. */
  | { readonly code: 'not-exhaustive'; readonly fault: LinkFault }
  | { readonly code: 'unknown-mark' | 'repeated-mark'; readonly mark: string }
  | { readonly code: 'not-recalled'; readonly mark: string; readonly candidate: Candidate }
  | { readonly code: 'unknown-truth'; readonly truth: Truth }
  | { readonly code: 'too-many-truths'; readonly count: number; readonly most: number }
  | { readonly code: 'unproved' | 'stale-claim'; readonly claim: Conclusions }
)

/** What follows from an argument, or from a part of it. */
export interface Consequence extends Conclusions {
  /** In an open chain, the nodes of which one or the other is true, by their places in it. */
  readonly ends?: readonly [number, number]
  readonly isLoop?: boolean
  /** Ends that do not give it as they are written, each with the locked set that does. */
  readonly lockedSets?: ReadonlyMap<WrittenNode, DrawnNode>
}

/** Its conclusions are all that follow, and none if it has a fault. */
export interface Verdict extends Conclusions {
  readonly links: readonly LinkVerdict[]
  /** Why a lone node is true, a Kraken's branches are all there are, or a case fails. */
  readonly grounds: readonly LinkReason[]
  readonly consequences: readonly Consequence[]
  readonly fault?: ArgumentFault
}
