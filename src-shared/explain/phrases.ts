import type { Geometry } from '../model/geometry'
import { digitsOf } from '../model/mask'
import { cellName, cellsCode } from '../model/notation'
import type { Position } from '../model/position'
import { cageName } from '../model/rules/cage'
import type { Constraint } from '../model/rules/definition'
import { symbolOf, type SymbolSet } from '../model/symbols'
import type { Cell, Digit, HouseId, Mask } from '../model/vocabulary'
import { digitsCode } from './conclusion'
import type { Role, Tint } from './shapes'
import { list, type Mention, say, type Words } from './words'

const STARTS_WITH_VOWEL_SOUND = /^(8|11|18|[AEFHILMNORSX])$/

/** The words for the digits, cells and houses of a position, which every family uses. */
export class Phrases {
  readonly geometry: Geometry

  constructor(
    readonly position: Position,
    readonly symbols: SymbolSet,
  ) {
    this.geometry = position.geometry
  }

  digit(digit: Digit): string {
    return symbolOf(this.symbols, digit)
  }

  /** `a 5`, `an 8`. */
  aDigit(digit: Digit): string {
    const symbol = this.digit(digit)
    return `${STARTS_WITH_VOWEL_SOUND.test(symbol) ? 'an' : 'a'} ${symbol}`
  }

  digits(digits: readonly Digit[], conjunction = 'and'): Words {
    return list(
      digits.map((digit) => this.digit(digit)),
      conjunction,
    )
  }

  cell(cell: Cell, role: Role = 'pattern'): Mention {
    return { text: cellName(this.geometry.size, cell), cells: [cell], role }
  }

  cells(cells: readonly Cell[], role: Role = 'pattern', conjunction = 'and'): Words {
    return list(
      cells.map((cell) => this.cell(cell, role)),
      conjunction,
    )
  }

  house(id: HouseId): Mention {
    const house = this.geometry.houses[id]
    return { text: house.name, cells: house.cells }
  }

  cage(index: number): Mention {
    const cage = this.position.layout.cages[index]
    return { text: cageName(this.geometry.size, cage), cells: cage.cells }
  }

  /** An exclusion or a constraint. */
  rule({ name, cells }: Pick<Constraint, 'name' | 'cells'>): Mention {
    return { text: name, cells }
  }

  /** Cells in the tint of the set that they make. */
  tintedCells(cells: readonly Cell[], tint: Tint): Words {
    return list(cells.map((cell) => ({ ...this.cell(cell), tint })))
  }

  /** `rows 2 and 7`, or `row 2 and box 3` where the kinds differ. */
  houses(ids: readonly HouseId[], conjunction = 'and'): Words {
    const houses = ids.map((id) => this.geometry.houses[id])
    const { noun, plural } = houses[0]
    if (houses.length === 1 || houses.some(({ name, index }) => name !== `${noun} ${index + 1}`)) {
      return list(
        ids.map((id) => this.house(id)),
        conjunction,
      )
    }
    const numbers = houses.map(({ index, cells }) => ({ text: String(index + 1), cells }))
    return say`${plural} ${list(numbers, conjunction)}`
  }

  /** `In row 2, a 5 fits only in r2c1 or r2c7`. */
  onlyPlaces(house: HouseId, digit: Digit, cells: readonly Cell[]): Words {
    return say`In ${this.house(house)}, ${this.aDigit(digit)} fits only in ${this.cells(cells, 'pattern', 'or')}`
  }

  /** Every digit that some cell of these can hold. */
  digitsIn(cells: readonly Cell[]): Mask {
    return cells.reduce((mask, cell) => mask | this.position.candidates[cell], 0)
  }

  digitsCode(digits: readonly Digit[]): string {
    return digitsCode(digits, this.geometry.size, this.symbols)
  }

  cellsCode(cells: readonly Cell[]): string {
    return cellsCode(this.geometry.size, cells)
  }

  /** `(27)r1c23`. */
  candidatesCode(digits: readonly Digit[], cells: readonly Cell[]): string {
    return `(${this.digitsCode(digits)})${this.cellsCode(cells)}`
  }

  /** Cells with all their candidates: `(237)r1c23`. */
  contentsCode(cells: readonly Cell[]): string {
    return this.candidatesCode(digitsOf(this.digitsIn(cells)), cells)
  }

  /** A digit's places in a house: `5 in r2`. */
  placesCode(house: HouseId, digit: Digit): string {
    return `${this.digit(digit)} in ${this.housesCode([house])}`
  }

  /** `r27`, or `r2b3` where the kinds differ. */
  housesCode(ids: readonly HouseId[]): string {
    const codes = ids.map((id) => this.geometry.houses[id].code)
    if (this.geometry.size > 9) return codes.join(',')
    return codes.map((code, i) => (code[0] === codes[i - 1]?.[0] ? code.slice(1) : code)).join('')
  }
}
