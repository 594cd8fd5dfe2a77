import { range } from '../model/geometry'
import { type Layout, perLayout } from '../model/layout'
import { countBits, lowestBit } from '../model/mask'
import type { Cell, Mask } from '../model/vocabulary'

const MAX_TRIES_A_PLACE = 1000

/** Looks for templates: ways of laying one digit out over the whole grid, a row at a time. */
class TemplateSearch {
  /** In each row, the places of the templates found since `begin`. */
  readonly used: Int32Array
  private readonly size: number
  /** At `cell * size + row`, the places in that row that the cell sees. */
  private readonly seen: Int32Array
  /** Each cell's box as a bit, or 0 in a grid with none. */
  private readonly boxBits: Int32Array
  /** Each box as a row and its places there, for each of its rows in turn. */
  private readonly boxRows: readonly (readonly number[])[]
  /** The places left in each row, at each depth of the search. */
  private readonly places: Int32Array
  private openRows: Mask = 0
  private openBoxes: Mask = 0
  private tries = 0

  constructor({ geometry, peers }: Layout) {
    const { size, cellCount, boxes } = geometry
    const placesIn = (row: number, cells: readonly Cell[]): Mask =>
      cells.reduce(
        (all, cell) => all | (Math.floor(cell / size) === row ? 1 << (cell % size) : 0),
        0,
      )
    this.size = size
    this.used = new Int32Array(size)
    this.places = new Int32Array((size + 1) * size)
    this.seen = new Int32Array(cellCount * size)
    peers.forEach((others, cell) => {
      for (const other of others)
        this.seen[cell * size + Math.floor(other / size)] |= 1 << (other % size)
    })
    this.boxBits = new Int32Array(cellCount)
    boxes.forEach(({ cells }, box) => cells.forEach((cell) => (this.boxBits[cell] = 1 << box)))
    this.boxRows = boxes.map(({ cells }) =>
      range(size).flatMap((row) => (placesIn(row, cells) ? [row, placesIn(row, cells)] : [])),
    )
  }

  /** Takes a digit's places in each row. No template will use the cells that are `avoided`. */
  begin(rows: readonly Mask[], avoided: readonly Cell[] = []): this {
    const { size, places } = this
    places.set(rows)
    this.used.fill(0)
    this.openRows = this.openBoxes = 0
    for (let i = 0; i < size; i++) if (rows[i]) this.openRows |= 1 << i
    for (let i = 0; i < this.boxRows.length; i++) if (this.hasPlace(0, i)) this.openBoxes |= 1 << i
    for (const cell of avoided) places[Math.floor(cell / size)] &= ~(1 << (cell % size))
    return this
  }

  /** Whether a bounded search finds a template through a cell. */
  findsThrough(cell: Cell): boolean {
    this.tries = MAX_TRIES_A_PLACE
    const { size, openRows, openBoxes } = this
    return this.fits(0, openRows, openBoxes, Math.floor(cell / size), cell % size)
  }

  /** `at` is where the places start, and `rows` and `boxes` are those that still need the digit. */
  private fits(at: number, rows: Mask, boxes: Mask, row: number, column: number): boolean {
    if (this.tries-- <= 0) return false
    const { size, places, seen, used } = this
    const cell = row * size + column
    const next = at + size
    const otherRows = rows & ~(1 << row)
    const otherBoxes = boxes & ~this.boxBits[cell]
    let once = 0
    let twice = 0
    let tightest = -1
    let fewest = Infinity
    places.fill(0, next, next + size)
    for (let rest = otherRows; rest; rest &= rest - 1) {
      const other = lowestBit(rest)
      const left = (places[next + other] = places[at + other] & ~seen[cell * size + other])
      if (left === 0) return false
      twice |= once & left
      once |= left
      const count = countBits(left)
      if (count >= fewest) continue
      fewest = count
      tightest = other
    }
    if (countBits(once) < countBits(otherRows)) return false
    for (let rest = otherBoxes; rest; rest &= rest - 1)
      if (!this.hasPlace(next, lowestBit(rest))) return false

    if (tightest >= 0) {
      let columns = places[next + tightest]
      // Where each column left is needed, one with a single place must use it.
      const lone = fewest > 1 && countBits(once) === countBits(otherRows) ? once & ~twice : 0
      if (lone) {
        columns = lone & -lone
        for (tightest = 0; !(places[next + tightest] & columns);) tightest++
      }
      // Unused places go first, so that one template adds as many as it can.
      const unused = columns & ~used[tightest]
      const isFound =
        this.anyFits(next, otherRows, otherBoxes, tightest, unused) ||
        this.anyFits(next, otherRows, otherBoxes, tightest, columns & ~unused)
      if (!isFound) return false
    }
    used[row] |= 1 << column
    return true
  }

  private anyFits(at: number, rows: Mask, boxes: Mask, row: number, columns: Mask): boolean {
    for (let rest = columns; rest; rest &= rest - 1)
      if (this.fits(at, rows, boxes, row, lowestBit(rest))) return true
    return false
  }

  private hasPlace(at: number, box: number): boolean {
    const parts = this.boxRows[box]
    for (let i = 0; i < parts.length; i += 2)
      if (this.places[at + parts[i]] & parts[i + 1]) return true
    return false
  }
}

export const templateSearchOf: (layout: Layout) => TemplateSearch = perLayout(
  (layout) => new TemplateSearch(layout),
)
