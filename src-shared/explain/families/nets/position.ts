import { excludes } from '../../../model/candidate'
import type { Position } from '../../../model/position'
import type { Assumption, Conclusions } from '../../../model/step'
import { candidatesOf, isCoverTruth, parseTruth } from '../../../model/truth'
import type { Candidate, Cell, Truth } from '../../../model/vocabulary'

/** A candidate that went under an assumption. */
export interface Loss {
  readonly candidate: Candidate
  /** The placement that took it. Without one, a line of the argument eliminated it outright. */
  readonly by?: Candidate
}

export const asConclusions = (assumption: Assumption): Conclusions =>
  'place' in assumption
    ? { place: [assumption.place], eliminate: [] }
    : { place: [], eliminate: [assumption.eliminate] }

/** A position part-way through a net, which knows what became of each candidate. */
export class NetPosition {
  private constructor(
    /** The position that the outermost net starts from, which the board shows. */
    private readonly start: Position,
    readonly position: Position,
    private readonly placements: Candidate[],
    private readonly eliminations: Set<string>,
  ) {}

  static at(position: Position): NetPosition {
    return new NetPosition(position, position, [], new Set())
  }

  assuming(assumption: Assumption): NetPosition {
    const { start, position, placements, eliminations } = this
    const state = new NetPosition(start, position.clone(), [...placements], new Set(eliminations))
    state.apply(asConclusions(assumption))
    return state
  }

  apply(conclusions: Conclusions): void {
    this.position.apply(conclusions)
    this.placements.push(...conclusions.place)
    for (const candidate of conclusions.eliminate) this.eliminations.add(candidate.join())
  }

  /** The options that a truth has lost. A cage or a total has no options to lose. */
  lossesOf(truth: Truth): Loss[] {
    const parsed = parseTruth(this.start, truth)
    return parsed && isCoverTruth(parsed) ? this.lost(candidatesOf(this.start, parsed)) : []
  }

  /** What the empty cells among these have lost. */
  lossesIn(cells: readonly Cell[]): Loss[] {
    return this.lost(this.start.candidatesIn(cells.filter((cell) => !this.position.digits[cell])))
  }

  private lost(candidates: readonly Candidate[]): Loss[] {
    return candidates
      .filter(([cell, digit]) => !this.position.has(cell, digit))
      .map((candidate) => this.lossOf(candidate))
  }

  lossOf(candidate: Candidate): Loss {
    return { candidate, by: this.takerOf(candidate) }
  }

  /** The latest placement that rules a candidate out, as that is the freshest in the reader's mind. */
  private takerOf([cell, digit]: Candidate): Candidate | undefined {
    if (this.eliminations.has([cell, digit].join())) return undefined
    return this.placements.findLast(
      (placed) => placed[0] === cell || excludes(this.start.layout, placed, [cell, digit]),
    )
  }
}
