import { excludes, isSame, keyOf } from '../../model/candidate'
import { commonHouses, type House } from '../../model/geometry'
import type { Layout } from '../../model/layout'
import { type Claim, isSameClaim, type Lemma, MAX_OPTIONS } from '../../model/lemma'
import { digitsOf, unionOf } from '../../model/mask'
import type { Pattern } from '../../model/patterns'
import type { Conjugates } from '../../model/patterns/turbots'
import type { Position } from '../../model/position'
import type { Step } from '../../model/step'
import { candidatesOf, cellTruth, houseTruth, isMet, parseTruth } from '../../model/truth'
import type { Candidate, Cell, Digit, HouseId, Truth } from '../../model/vocabulary'
import type { Options } from '../counting'
import { type ProofBudget, refuse } from '../fault'

/** For each kind of pattern, the argument that its words make, a statement at a time. */
export type PatternChecks<P extends Pattern> = {
  readonly [Kind in P['kind']]: (pattern: P & { kind: Kind }, account: Account) => void
}

export type SightLine = readonly [Cell, Cell]

interface Removal {
  readonly test: (candidate: Candidate) => boolean
  /** The cells that a candidate must see for that. */
  readonly seen?: (candidate: Candidate) => readonly Cell[]
  /** Or else the candidates that must each exclude it. */
  readonly rivals?: Options
}

export const areDistinct = (items: readonly number[]): boolean =>
  new Set(items).size === items.length

/** Whether two lists have the same members, each of them once. */
export const areSame = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && areDistinct(a) && a.every((item) => b.includes(item))

const keysOf = (options: Options): number[] => options.map((option) => keyOf(...option))

export const areSameOptions = (a: Options, b: Options): boolean => areSame(keysOf(a), keysOf(b))

/** Whether nothing but a tie can keep one digit out of both cells. */
const needsTie = ({ ties, geometry, exclusions }: Layout, cells: SightLine): boolean =>
  ties[cells[0]].some(({ cell }) => cell === cells[1]) &&
  commonHouses(geometry, cells).length === 0 &&
  !exclusions.some((each) => !each.clash && cells.every((cell) => each.cells.includes(cell)))

/**
 * What a pattern says of a position. Each statement is tested as it is made, and the step is refused
 * at the first that is false. The account gathers the truths used, and what they allow to be concluded.
 */
export class Account {
  private readonly truths = new Set<Truth>()
  private readonly placements: Candidate[] = []
  private readonly removals: Removal[] = []
  private readonly claims: Pick<Lemma, 'claim' | 'oneOf'>[] = []
  /** The pairs of cells that the argument needs to see each other. */
  readonly sightLines: SightLine[] = []
  /** The pairs of candidates that it needs a tie to keep apart. */
  readonly tieLines: (readonly [Candidate, Candidate])[] = []

  constructor(
    readonly position: Position,
    readonly step: Step,
    readonly budget: ProofBudget,
  ) {}

  /** For the form of a pattern: its counts, and which of its parts must agree. */
  require(isSo: boolean): void {
    if (!isSo) refuse({ code: 'malformed', kind: this.step.pattern.kind })
  }

  house(id: HouseId): House {
    this.require(id in this.position.geometry.houses)
    return this.position.geometry.houses[id]
  }

  cite(truth: Truth): void {
    this.truths.add(truth)
  }

  /** A digit in each of some cells, all of which have it as a candidate. */
  candidates(cells: readonly Cell[], digit: Digit): Candidate[] {
    this.require(cells.length > 0)
    return cells.map((cell) => {
      const candidate: Candidate = [cell, digit]
      return this.position.isCandidate(candidate)
        ? candidate
        : refuse({ code: 'no-candidate', candidate })
    })
  }

  /** A digit's candidates among some cells, of which there is at least one. */
  placesAmong(cells: readonly Cell[], digit: Digit): Candidate[] {
    return this.candidates(
      cells.filter((cell) => this.position.has(cell, digit)),
      digit,
    )
  }

  /** Different, empty cells, each of which must hold one of the digits that this returns. */
  digitsIn(cells: readonly Cell[]): Digit[] {
    const { digits, candidates, size } = this.position
    cells.forEach((cell, index) => {
      if (!(cell in digits)) refuse({ code: 'unknown-cell', cell })
      if (cells.indexOf(cell) < index) refuse({ code: 'repeated-cell', cell })
      if (digits[cell]) refuse({ code: 'met-truth', truth: cellTruth(size, cell) })
      this.cite(cellTruth(size, cell))
    })
    return digitsOf(unionOf(cells.map((cell) => candidates[cell])))
  }

  /** Between them, the cells have just these candidates. */
  holdOnly(cells: readonly Cell[], digits: readonly Digit[]): void {
    if (!areSame(digits, this.digitsIn(cells))) refuse({ code: 'other-digits', cells, digits })
  }

  /** A house still needs a digit, and must put it in one of the cells that this returns. */
  placesIn(id: HouseId, digit: Digit): Cell[] {
    const { position } = this
    const house = this.house(id)
    this.require(Number.isInteger(digit) && digit >= 1 && digit <= position.size)
    const truth = houseTruth(house, digit)
    if (isMet(position, { kind: 'house', house, digit })) refuse({ code: 'met-truth', truth })
    this.cite(truth)
    return position.cellsWith(id, digit)
  }

  /** A lemma is in force, and one of the candidates that this returns must meet it. */
  optionsOf(name: Truth): Candidate[] {
    const truth = parseTruth(this.position, name)
    if (truth?.kind !== 'lemma') refuse({ code: 'unknown-truth', truth: name })
    if (isMet(this.position, truth)) refuse({ code: 'met-truth', truth: name })
    this.cite(name)
    return candidatesOf(this.position, truth)
  }

  /** A house has no place for a digit outside these cells. */
  fitsOnlyIn(house: HouseId, digit: Digit, cells: readonly Cell[]): void {
    const other = this.placesIn(house, digit).find((cell) => !cells.includes(cell))
    if (other !== undefined) refuse({ code: 'other-place', house, candidate: [other, digit] })
  }

  /** The only two places for a digit in a house. */
  conjugates({ house, cells }: Conjugates, digit: Digit): Candidate[] {
    this.fitsOnlyIn(house, digit, cells)
    this.require(areSame(cells, this.placesIn(house, digit)))
    return this.candidates(cells, digit)
  }

  lieIn(house: HouseId, cells: readonly Cell[]): void {
    const outside = cells.find((cell) => !this.house(house).cells.includes(cell))
    if (outside !== undefined) refuse({ code: 'outside-house', house, cell: outside })
  }

  /** No candidate of the first can hold together with one of the second. */
  exclude(some: Options, others: Options): void {
    for (const a of some) {
      const b = others.find((other) => !excludes(this.position.layout, a, other))
      if (b) refuse({ code: 'compatible', candidates: [a, b] })
      for (const other of others) this.noteLine(a, other)
    }
  }

  private noteLine(a: Candidate, b: Candidate): void {
    if (a[0] === b[0]) return
    if (a[1] === b[1] && !needsTie(this.position.layout, [a[0], b[0]]))
      this.sightLines.push([a[0], b[0]])
    else this.tieLines.push([a, b])
  }

  /** Each of the first cells sees each of the second. */
  see(some: readonly Cell[], others: readonly Cell[]): void {
    const { layout } = this.position
    this.require(some.every((cell) => others.every((other) => layout.sees(cell, other))))
    for (const cell of some) for (const other of others) this.sightLines.push([cell, other])
  }

  seeEachOther(cells: readonly Cell[]): void {
    cells.forEach((cell, index) => this.see([cell], cells.slice(0, index)))
  }

  /** It follows that this candidate holds. */
  places(candidate: Candidate): void {
    this.placements.push(candidate)
  }

  /** It follows that any candidate which passes this test is false. */
  removes(test: Removal['test'], seen?: Removal['seen']): void {
    this.removals.push({ test, seen })
  }

  /** It follows that one of these holds, so whatever they all exclude is false. */
  oneOf(options: Options): void {
    this.require(options.length > 0)
    this.removals.push({
      test: (victim) => options.every((option) => excludes(this.position.layout, option, victim)),
      rivals: options,
    })
  }

  /** The same for one digit's places, where the words say that each victim sees them all. */
  digitIn(places: Options): void {
    this.require(places.length > 0)
    const [[, digit]] = places
    const cells = places.map(([cell]) => cell)
    this.removes(
      ([victim, lost]) =>
        lost === digit && cells.every((cell) => this.position.layout.sees(cell, victim)),
      () => cells,
    )
  }

  /** It follows that one of these holds, and so where they are all the same, that one does. */
  placesIfAlone(options: Options): void {
    if (options.every((option) => isSame(option, options[0]))) this.places(options[0])
  }

  /** It follows that `holders` take these digits, which leave the rest of `area`. */
  useUp(area: readonly Cell[], holders: readonly Cell[], digits: readonly Digit[]): void {
    this.removes(
      ([cell, digit]) => digits.includes(digit) && area.includes(cell) && !holders.includes(cell),
    )
  }

  /** It follows that one of these holds, and the step may keep that as a lemma. */
  proves(claim: Claim, oneOf: Options): void {
    if (oneOf.length <= MAX_OPTIONS) this.claims.push({ claim, oneOf })
  }

  /** The candidates of which one holds, if the pattern makes this claim. */
  optionsClaimed(claim: Claim): Options | undefined {
    return this.claims.find((each) => isSameClaim(each.claim, claim))?.oneOf
  }

  /** Whether it follows that a candidate is false. */
  rulesOut(candidate: Candidate): boolean {
    return this.removals.some(({ test }) => test(candidate))
  }

  /** The truths that the pattern has used. */
  get cited(): Truth[] {
    return [...this.truths]
  }

  /** The step concludes no more than follows, and cites no truth that the pattern leaves out. */
  close(): void {
    const { place, eliminate, because } = this.step
    // The words of a placement speak of nothing else.
    this.require(place.length === 0 || place.length + eliminate.length === 1)
    const unplaced = place.find((each) => !this.placements.some((placed) => isSame(placed, each)))
    if (unplaced) refuse({ code: 'not-shown', candidate: unplaced })
    for (const victim of eliminate) {
      const removal = this.removals.find(({ test }) => test(victim))
      if (!removal) refuse({ code: 'not-shown', candidate: victim })
      for (const cell of removal.seen?.(victim) ?? []) this.sightLines.push([victim[0], cell])
      for (const rival of removal.rivals ?? []) this.noteLine(victim, rival)
    }
    for (const { name, oneOf, claim, technique } of this.step.proves ?? []) {
      const isShown = areSameOptions(oneOf, this.optionsClaimed(claim) ?? [])
      if (!isShown || technique !== this.step.technique)
        refuse({ code: 'lemma-not-shown', truth: name })
    }
    const truth = because.find((each) => !this.truths.has(each))
    if (truth) refuse({ code: 'truth-not-shown', truth })
  }
}
