import type { Geometry } from './geometry'
import { type Layout, layoutOf } from './layout'
import type { Lemma } from './lemma'
import { digitBit, digitsOf, lowestBit, lowestDigit, maskOf } from './mask'
import { filledDigits, type Puzzle } from './puzzle'
import type { Assumption, Conclusions } from './step'
import type { Candidate, Cell, Digit, HouseId, Mask } from './vocabulary'

/** A grid part-way to its solution: the digits so far, and what each empty cell may still hold. */
export class Position {
  readonly geometry: Geometry
  readonly size: number
  /** Rises with every change, so that what was worked out from a position can be reused. */
  version = 0
  /** What logic has worked out from it. Kept here, not in weak maps, it is collected sooner. */
  readonly notes: unknown[] = []
  /** The version at which each digit's candidates last changed, and after them each house's. */
  private readonly changedAt: number[]

  private constructor(
    readonly layout: Layout,
    readonly givens: readonly Digit[],
    /** Each cell's digit, or 0. Change it only through `place`. */
    readonly digits: Uint8Array,
    /** Each cell's candidates. A filled cell has none. Change them only through `eliminate`. */
    readonly candidates: Int32Array,
    /** The same candidates seen from the houses: see `places`. */
    private readonly slots: Int32Array,
    /** Every lemma proved on the way here, met ones too. Change them only through `apply`. */
    public lemmas: readonly Lemma[] = [],
  ) {
    this.geometry = layout.geometry
    this.size = layout.geometry.size
    this.changedAt = new Array<number>(this.size + this.geometry.houses.length).fill(0)
  }

  static of(puzzle: Puzzle, layout: Layout = layoutOf(puzzle)): Position {
    return Position.written(puzzle, layout)
  }

  private static written(
    puzzle: Pick<Puzzle, 'givens' | 'values' | 'candidates'>,
    layout: Layout,
  ): Position {
    const { size, cellCount, houses, housesOf, slotsOf } = layout.geometry
    const digits = Uint8Array.from(filledDigits(puzzle))
    const candidates = new Int32Array(cellCount)
    const slots = new Int32Array(houses.length * size)
    for (let cell = 0; cell < cellCount; cell++) {
      if (digits[cell]) continue
      let mask = layout.allowed[cell]
      if (puzzle.candidates) mask &= maskOf(puzzle.candidates[cell])
      for (const peer of layout.peers[cell]) if (digits[peer]) mask &= ~digitBit(digits[peer])
      for (const { cell: other } of layout.ties[cell]) {
        if (digits[other]) mask &= ~layout.barredIn(cell, other, digits[other])
      }
      candidates[cell] = mask
      for (; mask; mask &= mask - 1) {
        for (let i = 0; i < housesOf[cell].length; i++) {
          slots[housesOf[cell][i] * size + lowestBit(mask)] |= 1 << slotsOf[cell][i]
        }
      }
    }
    return new Position(layout, puzzle.givens, digits, candidates, slots)
  }

  clone(): Position {
    const { layout, givens, digits, candidates, slots, lemmas } = this
    return new Position(layout, givens, digits.slice(), candidates.slice(), slots.slice(), lemmas)
  }

  /** Changes whenever the house's candidates do. */
  houseVersion(house: HouseId): number {
    return this.changedAt[this.size + house]
  }

  /** Changes whenever the digit's places do. */
  digitVersion(digit: Digit): number {
    return this.changedAt[digit - 1]
  }

  has(cell: Cell, digit: Digit): boolean {
    return (this.candidates[cell] & digitBit(digit)) !== 0
  }

  /** As `has`, for numbers that may be no cell and no digit at all. */
  isCandidate([cell, digit]: Candidate): boolean {
    return Number.isInteger(digit) && digit >= 1 && digit <= this.size && this.has(cell, digit)
  }

  /** Where `digit` is a candidate in a house: bit i stands for the house's i-th cell. */
  places(house: HouseId, digit: Digit): Mask {
    return this.slots[house * this.size + digit - 1]
  }

  /** The cells of a house in which `digit` is a candidate. */
  cellsWith(house: HouseId, digit: Digit): Cell[] {
    const { cells } = this.geometry.houses[house]
    const found: Cell[] = []
    for (let rest = this.places(house, digit); rest; rest &= rest - 1) {
      found.push(cells[lowestBit(rest)])
    }
    return found
  }

  /** The candidates for `digit` that see every one of `cells`. */
  seenByAll(cells: readonly Cell[], digit: Digit): Candidate[] {
    const seen: Candidate[] = []
    for (const peer of this.layout.peers[cells[0]]) {
      if (this.has(peer, digit) && cells.every((cell) => this.layout.sees(cell, peer))) {
        seen.push([peer, digit])
      }
    }
    return seen
  }

  /** The candidates that `cells` have among `digits`. */
  candidatesIn(cells: readonly Cell[], digits: Mask = this.geometry.allDigits): Candidate[] {
    const found: Candidate[] = []
    for (const cell of cells) {
      for (let rest = this.candidates[cell] & digits; rest; rest &= rest - 1) {
        found.push([cell, lowestDigit(rest)])
      }
    }
    return found
  }

  hasEmpty(cells: readonly Cell[]): boolean {
    return cells.some((cell) => !this.digits[cell])
  }

  get isFull(): boolean {
    return !this.digits.includes(0)
  }

  eliminate(cell: Cell, digit: Digit): void {
    if (!this.has(cell, digit)) return
    this.changedAt[digit - 1] = ++this.version
    this.candidates[cell] &= ~digitBit(digit)
    const houses = this.geometry.housesOf[cell]
    const slots = this.geometry.slotsOf[cell]
    for (let i = 0; i < houses.length; i++) {
      this.slots[houses[i] * this.size + digit - 1] &= ~(1 << slots[i])
      this.changedAt[this.size + houses[i]] = this.version
    }
  }

  /** Fills a cell. Removing the candidates that its digit excludes is part of that, not a step. */
  place(cell: Cell, digit: Digit): void {
    this.version++
    this.digits[cell] = digit
    while (this.candidates[cell]) this.eliminate(cell, lowestDigit(this.candidates[cell]))
    for (const peer of this.layout.peers[cell]) this.eliminate(peer, digit)
    for (const tie of this.layout.ties[cell]) {
      for (const barred of digitsOf(tie.barred[digit])) this.eliminate(tie.cell, barred)
    }
  }

  apply({ place, eliminate, proves }: Conclusions): void {
    if (proves?.length) {
      this.lemmas = [...this.lemmas, ...proves]
      this.version++
    }
    for (const [cell, digit] of eliminate) this.eliminate(cell, digit)
    for (const [cell, digit] of place) this.place(cell, digit)
  }

  /** A copy in which these lemmas have been proved too. */
  withLemmas(proves: readonly Lemma[] = []): Position {
    const copy = this.clone()
    copy.apply({ place: [], eliminate: [], proves })
    return copy
  }

  /** The same digits, with every candidate that they allow. */
  unmarked(): Position {
    return Position.written({ givens: this.givens, values: [...this.digits] }, this.layout)
  }

  /** A copy in which the assumption holds. */
  assuming(assumption: Assumption): Position {
    const copy = this.clone()
    if ('place' in assumption) copy.place(...assumption.place)
    else copy.eliminate(...assumption.eliminate)
    return copy
  }

  /** What takes this position to a later one, less the eliminations that are part of a placement. */
  conclusionsTo(later: Position): Conclusions {
    const cells = [...this.digits.keys()]
    const place = this.candidatesIn(cells).filter(([cell, digit]) => later.digits[cell] === digit)
    const placed = this.clone()
    placed.apply({ place, eliminate: [] })
    return { place, eliminate: placed.candidatesIn(cells).filter((each) => !later.has(...each)) }
  }

  /** `puzzle` brought forward to this position. */
  toPuzzle(puzzle: Puzzle): Puzzle {
    return {
      ...puzzle,
      values: Array.from(this.digits, (digit, cell) => (this.givens[cell] ? 0 : digit)),
      candidates: Array.from(this.candidates, digitsOf),
    }
  }
}
