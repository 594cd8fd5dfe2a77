import type { House } from '../../../model/geometry'
import { isFalling } from '../../../model/guardians'
import { bitsOf, countBits, digitsOf, unionOf } from '../../../model/mask'
import type { GuardedPattern } from '../../../model/patterns/guardians'
import type { Position } from '../../../model/position'
import type { Cell, Mask } from '../../../model/vocabulary'

/** The most guardians and missing candidates together. With more, a lemma says too little to help. */
const MOST_FLAWS = 12

/** Three cells of a box in different rows and columns. */
interface Diagonal {
  readonly box: House
  readonly cells: readonly Cell[]
  readonly rows: Mask
  readonly columns: Mask
  readonly isFalling: boolean
  readonly flaws: number
}

/** Those with the fewest guardians come first. */
export function tridagons(position: Position): GuardedPattern[] {
  const diagonals = new Map<Mask, Diagonal[]>()
  for (const box of position.geometry.boxes) {
    for (const digits of triplesIn(position, box)) {
      const found = diagonalsIn(position, box, digits)
      if (found.length > 0) diagonals.set(digits, [...(diagonals.get(digits) ?? []), ...found])
    }
  }
  return [...diagonals]
    .flatMap(([digits, all]) => rectanglesAmong(all).map((four) => ({ digits, four })))
    .sort((a, b) => flawsOf(a.four) - flawsOf(b.four))
    .map(({ digits, four }) => ({
      kind: 'tridagon',
      digits: digitsOf(digits),
      boxes: four.map(({ cells }) => cells),
    }))
}

const flawsOf = (diagonals: readonly Diagonal[]): number =>
  diagonals.reduce((sum, { flaws }) => sum + flaws, 0)

/** Each three digits that one of the box's cells has, with few others. */
function triplesIn({ candidates }: Position, box: House): Set<Mask> {
  const triples = new Set<Mask>()
  for (const cell of box.cells) {
    const bits = bitsOf(candidates[cell]).map((bit) => 1 << bit)
    if (bits.length > 3 + MOST_FLAWS / 3) continue
    for (const a of bits)
      for (const b of bits) for (const c of bits) if (a < b && b < c) triples.add(a | b | c)
  }
  return triples
}

function diagonalsIn({ candidates, size }: Position, box: House, digits: Mask): Diagonal[] {
  const usable = box.cells.filter((cell) => countBits(candidates[cell] & digits) >= 2)
  const found: Diagonal[] = []
  const extend = (cells: Cell[], rows: Mask, columns: Mask, flaws: number): void => {
    if (cells.length === 3) {
      const held = unionOf(cells.map((cell) => candidates[cell]))
      if ((held & digits) === digits)
        found.push({ box, cells, rows, columns, flaws, isFalling: isFalling(size, cells) })
      return
    }
    for (const cell of usable) {
      const [row, column] = [1 << Math.floor(cell / size), 1 << (cell % size)]
      const more = flaws + countBits(candidates[cell] ^ digits)
      if (row > rows && !(columns & column) && more <= MOST_FLAWS)
        extend([...cells, cell], rows | row, columns | column, more)
    }
  }
  extend([], 0, 0, 0)
  return found
}

/** Four diagonals, clockwise from the top left, of which an odd number fall. */
function rectanglesAmong(diagonals: readonly Diagonal[]): Diagonal[][] {
  const found: Diagonal[][] = []
  for (const a of diagonals) {
    for (const b of diagonals) {
      if (
        b.rows !== a.rows ||
        b.columns <= a.columns ||
        b.box === a.box ||
        a.flaws + b.flaws > MOST_FLAWS
      )
        continue
      for (const c of diagonals) {
        if (c.columns !== b.columns || c.rows <= b.rows || a.flaws + b.flaws + c.flaws > MOST_FLAWS)
          continue
        for (const d of diagonals) {
          if (d.rows !== c.rows || d.columns !== a.columns) continue
          const four = [a, b, c, d]
          const isOdd = four.filter((each) => each.isFalling).length % 2 === 1
          if (
            isOdd &&
            flawsOf(four) <= MOST_FLAWS &&
            new Set(four.map(({ box }) => box)).size === 4
          )
            found.push(four)
        }
      }
    }
  }
  return found
}
