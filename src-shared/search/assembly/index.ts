// Depth-first search of a classic 9x9, in AssemblyScript, for WebAssembly's 128-bit vectors.
// `../compiled.d.ts` says what each export means. A seeded grid is the first solution that this
// meets, so a change to what is settled, or to the order of guesses, changes every seed's puzzle.
import { choose, NO_CELL } from './choose'
import { ALL_DIGITS } from './fields'
import { copy, digitsAt, eliminate, pack, POSITION_BYTES, unpack, VECTOR_BYTES } from './position'
import { settle } from './settle'

export const MASKS = memory.data(81 * 4, VECTOR_BYTES)
/** The positions still to be searched, the last one first. Each guess fills a cell, and adds one. */
export const PENDING = memory.data(82 * POSITION_BYTES, VECTOR_BYTES)

let end = PENDING
let guessesLeft = 0

export function start(): void {
  pack(MASKS, PENDING)
  end = PENDING + POSITION_BYTES
}

export function resume(bytes: i32): void {
  end = PENDING + bytes
}

export function pendingBytes(): i32 {
  return <i32>(end - PENDING)
}

export function unusedGuesses(): i32 {
  return guessesLeft
}

export function findNext(guesses: i32): bool {
  guessesLeft = guesses
  while (end > PENDING) {
    const position = end - POSITION_BYTES
    if (!inline.always(settle(position))) {
      end = position
      continue
    }
    const cell = inline.always(choose(position))
    if (cell === NO_CELL) {
      unpack(position, MASKS)
      end = position
      return true
    }
    if (guessesLeft === 0) return false
    guessesLeft--
    const highest = 1 << (31 - clz(digitsAt(position, cell)))
    copy(position, end)
    eliminate(position, cell, highest)
    eliminate(end, cell, ALL_DIGITS & ~highest)
    end += POSITION_BYTES
  }
  return false
}
