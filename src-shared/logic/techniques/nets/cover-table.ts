import { perGeometry, type Geometry } from '../../../model/geometry'
import { lowestBit } from '../../../model/mask'
import type { Position } from '../../../model/position'
import { cellTruth, houseTruth } from '../../../model/truth'
import type { Candidate, Cell, Digit, HouseId, Mask, Truth } from '../../../model/vocabulary'

/** A candidate as one number. */
export type CandidateId = number

/** A truth as one number: first the cells, under their own numbers, then each house's digits. */
export type TruthId = number

/** A grid's exact cover in flat arrays. A truth's options are the bits of a mask. */
export class CoverTable {
  readonly size: number
  readonly cellCount: number
  readonly truthCount: number
  readonly candidateCount: number
  /** A candidate is an option of its cell, and then of its digit in each of the cell's houses. */
  readonly starts: Int32Array
  /** From `starts[candidate]` up to the next candidate's start: those truths, and its bit in each. */
  readonly truths: Int16Array
  readonly bits: Int32Array
  /** At `truth * size + bit`, the candidate that the bit stands for. */
  readonly members: Int16Array

  constructor(private readonly geometry: Geometry) {
    const { size, cellCount, houses, housesOf, slotsOf } = geometry
    this.size = size
    this.cellCount = cellCount
    this.truthCount = cellCount + houses.length * size
    this.candidateCount = cellCount * size
    this.starts = new Int32Array(this.candidateCount + 1)
    this.truths = new Int16Array(this.truthCount * size)
    this.bits = new Int32Array(this.truths.length)
    this.members = new Int16Array(this.truths.length)
    for (let id = 0; id < this.candidateCount; id++) {
      const [cell, digit] = this.candidateOf(id)
      const truths = [cell, ...housesOf[cell].map((house) => this.truthOf(house, digit))]
      const slots = [digit - 1, ...slotsOf[cell]]
      truths.forEach((truth, i) => {
        this.truths[this.starts[id] + i] = truth
        this.bits[this.starts[id] + i] = 1 << slots[i]
        this.members[truth * size + slots[i]] = id
      })
      this.starts[id + 1] = this.starts[id] + truths.length
    }
  }

  idOf(cell: Cell, digit: Digit): CandidateId {
    return cell * this.size + digit - 1
  }

  cellOf(id: CandidateId): Cell {
    return this.truths[this.starts[id]]
  }

  candidateOf(id: CandidateId): Candidate {
    return [Math.floor(id / this.size), (id % this.size) + 1]
  }

  truthOf(house: HouseId, digit: Digit): TruthId {
    return this.cellCount + house * this.size + digit - 1
  }

  isCell(truth: TruthId): boolean {
    return truth < this.cellCount
  }

  /** The house of a truth that is not a cell. */
  houseOf(truth: TruthId): HouseId {
    return Math.floor((truth - this.cellCount) / this.size)
  }

  /** The digit of a truth that is not a cell. */
  digitOf(truth: TruthId): Digit {
    return (truth % this.size) + 1
  }

  nameOf(truth: TruthId): Truth {
    if (this.isCell(truth)) return cellTruth(this.size, truth)
    return houseTruth(this.geometry.houses[this.houseOf(truth)], this.digitOf(truth))
  }

  /** The candidates that `options`, a mask of this truth, stands for. */
  membersOf(truth: TruthId, options: Mask): CandidateId[] {
    const found: CandidateId[] = []
    for (let rest = options; rest; rest &= rest - 1) {
      found.push(this.members[truth * this.size + lowestBit(rest)])
    }
    return found
  }

  /** Each truth's options in a position. A truth that is met has none. */
  optionsIn(position: Position): Int32Array {
    const options = new Int32Array(this.truthCount)
    options.set(position.candidates)
    for (let truth = this.cellCount; truth < this.truthCount; truth++) {
      options[truth] = position.places(this.houseOf(truth), this.digitOf(truth))
    }
    return options
  }
}

export const coverTableOf: (geometry: Geometry) => CoverTable = perGeometry(
  (geometry) => new CoverTable(geometry),
)
