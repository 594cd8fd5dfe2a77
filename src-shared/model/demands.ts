import type { TechniqueId } from './technique'

/** What a puzzle's needed path asks of a solver. */
export interface Demands {
  /** Every technique on the path. */
  readonly techniques: readonly TechniqueId[]
  /** Absent unless the path solves the puzzle. */
  readonly keySteps?: number
  /** The hardest technique of a path that solves the puzzle, unless easier ones could do without it. */
  readonly needs?: TechniqueId
}
