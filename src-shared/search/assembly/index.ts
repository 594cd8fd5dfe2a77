// Depth-first search of a classic 9x9 or a Killer, in AssemblyScript, for WebAssembly's 128-bit vectors.
// `../compiled.d.ts` says what each export means. A seeded grid is the first solution that this
// meets, so a change to what is settled, or to the order of guesses, changes every seed's puzzle.
import { choose, NO_CELL } from './choose'
import { ALL_DIGITS } from './fields'
import { chooseInKiller, isKiller, settleKiller } from './killer'
import { copy, digitsAt, eliminate, pack, POSITION_BYTES, unpack, VECTOR_BYTES } from './position'
import { settle } from './settle'

export { addCell, addPeer, addSet, addSum, MOST_SUMS } from './killer'

/** A position, and after it the cell in which the guess was made that led to it. */
const FRAME_BYTES = POSITION_BYTES + VECTOR_BYTES

export const MASKS = memory.data(81 * 4, VECTOR_BYTES)
/** The frames still to be searched, the last one first. Each guess fills a cell, and adds one. */
export const PENDING = memory.data(82 * FRAME_BYTES, VECTOR_BYTES)

let end = PENDING
let guessesLeft = 0

export function start(): void {
  pack(MASKS, PENDING)
  store<i32>(PENDING + POSITION_BYTES, NO_CELL)
  end = PENDING + FRAME_BYTES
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
    const position = end - FRAME_BYTES
    const guessed = load<i32>(position + POSITION_BYTES)
    if (!(isKiller() ? settleKiller(position, guessed) : settle(position))) {
      end = position
      continue
    }
    const cell = isKiller() ? chooseInKiller(position) : choose(position)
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
    store<i32>(position + POSITION_BYTES, cell)
    store<i32>(end + POSITION_BYTES, cell)
    end += FRAME_BYTES
  }
  return false
}
