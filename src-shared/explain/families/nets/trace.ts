// A net replayed, to find what each of its steps rests on. Its words, picture and notation all come
// from this, so they agree on what follows from what.
import { distinct, excludes, isAmong } from '../../../model/candidate'
import { cellsAmong } from '../../../model/candidate-lists'
import type { Position } from '../../../model/position'
import type { Assumption, Case, Conclusions, Step } from '../../../model/step'
import { candidatesOf, isCoverTruth, type ParsedTruth, parseTruth } from '../../../model/truth'
import type { Candidate, Cell, Truth } from '../../../model/vocabulary'
import { equationOf } from '../../../sums/equation'

/** A candidate that went under a supposition. */
export interface Loss {
  readonly candidate: Candidate
  readonly source: Fact
  /** The placement that took it. Without one, its source eliminated it outright. */
  readonly by?: Candidate
}

/** What a step, or the end of a case, rests on. */
export interface Grounds {
  readonly losses: readonly Loss[]
  /** The sources of those losses, and any other facts that it needs, earliest first. */
  readonly premises: readonly Fact[]
}

/** A supposition, or what a step under it shows. */
export interface Fact extends Grounds, Conclusions {
  readonly step?: Step
  /** How many suppositions are in force. */
  readonly depth: number
  readonly before: Position
  /** Where the step rests on one truth: its options that remain, of which one must hold. */
  readonly kept?: readonly Candidate[]
  readonly inner?: Trace
}

export interface TracedCase extends Case {
  /** The supposition, and then a fact for each step. */
  readonly facts: readonly Fact[]
  readonly end: Position
  /** Why it fails, or else why it reaches the net's conclusions. */
  readonly outcome: Grounds
}

/** Its own grounds are what outer suppositions took from the truth that it splits on. */
export interface Trace extends Grounds {
  readonly net: Step
  readonly position: Position
  readonly cases: readonly TracedCase[]
}

export const asConclusions = (assumption: Assumption): Conclusions =>
  'place' in assumption
    ? { place: [assumption.place], eliminate: [] }
    : { place: [], eliminate: [assumption.eliminate] }

export function truthOf(position: Position, truth: Truth): ParsedTruth {
  const parsed = parseTruth(position, truth)
  if (!parsed) throw new Error(`${truth} is not a truth of this puzzle.`)
  return parsed
}

export const cellsOfTruth = (truth: ParsedTruth): readonly Cell[] =>
  truth.kind === 'cell'
    ? [truth.cell]
    : truth.kind === 'lemma'
      ? cellsAmong(truth.lemma.oneOf)
      : (truth.kind === 'constraint' ? truth.constraint : truth.house).cells

export const traceOf = (net: Step, position: Position): Trace =>
  new Replay(position, position, [], 0).net(net)

/** The state of one case, part-way through. */
class Replay {
  constructor(
    /** The position that the outermost net starts from, which the board shows. */
    private readonly start: Position,
    private position: Position,
    /** Those of the cases around it, and then its own. */
    private readonly facts: Fact[],
    private readonly depth: number,
  ) {}

  net(net: Step): Trace {
    const { start, position, facts, depth } = this
    const cases = (net.cases ?? []).map((each) =>
      new Replay(start, position, [...facts], depth + 1).case(each, net),
    )
    return { net, position, cases, ...this.grounds(this.optionsOf(net.because)) }
  }

  private case(traced: Case, net: Step): TracedCase {
    const { assume, steps, fails } = traced
    const first = this.facts.length
    this.add(asConclusions(assume), { losses: [], premises: [] })
    for (const step of steps) this.add(step, { step, ...this.groundsOf(step) })
    const facts = this.facts.slice(first)
    const filled = net.place.map(([cell]) => cell)
    const outcome = fails
      ? this.failure(fails, facts[0])
      : this.grounds(net.eliminate, filled, facts.at(-1))
    return { ...traced, facts, end: this.position, outcome }
  }

  private add({ place, eliminate }: Conclusions, rest: Grounds & Partial<Fact>): void {
    this.facts.push({ place, eliminate, depth: this.depth, before: this.position, ...rest })
    this.position = this.position.clone()
    this.position.apply(rest.step ?? { place, eliminate })
  }

  private groundsOf(step: Step): Grounds & Pick<Fact, 'kept' | 'inner'> {
    const { start } = this
    const { because, pattern, place, eliminate } = step
    if (step.cases) {
      const inner = this.net(step)
      const used = [inner, ...inner.cases.flatMap(({ facts, outcome }) => [...facts, outcome])]
      const premises = new Set(used.flatMap((each) => each.premises))
      return { inner, losses: [], premises: this.facts.filter((fact) => premises.has(fact)) }
    }
    const options = this.optionsOf(because)
    const others = because.map((each) => truthOf(start, each)).filter((each) => !isCoverTruth(each))
    if (because.length === 1 && others.length === 0 && !step.deadly) {
      // An option that would give the same result need not be gone.
      const kept = options.filter((option) =>
        place.length > 0
          ? isAmong(option, place)
          : eliminate.every((victim) => excludes(start.layout, option, victim)),
      )
      return { kept, ...this.grounds(options.filter((option) => !kept.includes(option))) }
    }
    const cells =
      'sums' in pattern
        ? pattern.sums.flatMap((sum) => equationOf(start, sum).cells)
        : [...others.flatMap(cellsOfTruth), ...(step.deadly ?? [])]
    return this.grounds([...options, ...this.openIn(cells)], cells)
  }

  private failure(fails: Truth, supposition: Fact): Grounds {
    const truth = truthOf(this.start, fails)
    if (isCoverTruth(truth)) return this.grounds(this.optionsOf([fails]), [], supposition)
    return this.grounds(this.openIn(cellsOfTruth(truth)), cellsOfTruth(truth))
  }

  private optionsOf(truths: readonly Truth[]): Candidate[] {
    return truths
      .map((truth) => truthOf(this.start, truth))
      .flatMap((truth) => (isCoverTruth(truth) ? candidatesOf(this.start, truth) : []))
  }

  /** What the cells that are still empty could hold at the start. */
  private openIn(cells: readonly Cell[]): Candidate[] {
    return this.start.candidatesIn(cells.filter((cell) => !this.position.digits[cell]))
  }

  /**
   * Why those of the candidates that are gone went, and what filled any of the cells. An outer fact
   * comes first, as it adds no branch to this case, and then the `preferred` one, which can keep
   * the case to one chain. For the rest it takes as few facts as will do, and the earliest.
   */
  private grounds(
    candidates: readonly Candidate[],
    cells: readonly Cell[] = [],
    preferred?: Fact,
  ): Grounds {
    const { facts, position, depth } = this
    const gone = distinct(candidates).filter((candidate) => !position.has(...candidate))
    const found = new Map<Candidate, Loss>()
    // A long net has hundreds of facts in force, of which few bear on any one step.
    const bearing = facts.filter((fact) => gone.some((candidate) => this.lossTo(fact, candidate)))
    const outer = bearing.filter((fact) => fact.depth < depth)
    for (const pool of [outer, preferred ? [preferred] : [], bearing]) {
      for (;;) {
        const left = gone.filter((candidate) => !found.has(candidate))
        const most = pool
          .map((fact) => left.flatMap((candidate) => this.lossTo(fact, candidate) ?? []))
          .reduce((best, losses) => (losses.length > best.length ? losses : best), [])
        if (most.length === 0) break
        for (const loss of most) found.set(loss.candidate, loss)
      }
    }
    const losses = gone.flatMap((candidate) => found.get(candidate) ?? [])
    const sources = new Set(losses.map(({ source }) => source))
    const isPremise = (fact: Fact): boolean =>
      sources.has(fact) || fact.place.some(([cell]) => cells.includes(cell))
    return { losses, premises: facts.filter(isPremise) }
  }

  private lossTo(source: Fact, candidate: Candidate): Loss | undefined {
    if (isAmong(candidate, source.eliminate)) return { candidate, source }
    const by = source.place.find((placed) => excludes(this.start.layout, placed, candidate))
    return by && { candidate, source, by }
  }
}
