import type { TechniqueId } from '../../model/technique'
import { withLengthBonus } from '../length-bonus'
import type { Statement } from './graph'

/** A sort of argument, with its value before the length bonus. */
export interface ArgumentForm {
  readonly technique: TechniqueId
  readonly base: number
}

/** As much of a proof as rating needs. */
export interface RatedArgument {
  readonly conclusion: Statement
  readonly form: ArgumentForm
  /** Its length as Sudoku Explainer counts it, inner chains included. */
  readonly nodes: number
  /** The candidates that it needs an outer assumption to have removed. */
  readonly premises: readonly number[]
  /** A hash of its nodes, so that an inner chain that serves several branches counts once. */
  readonly signature: number
}

export const valueOf = ({ form, nodes }: Pick<RatedArgument, 'form' | 'nodes'>): number =>
  withLengthBonus(form.base, nodes)
