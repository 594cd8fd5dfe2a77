import { bitsOf, countBits, isSingle, lowestBit, unionOf } from '../model/mask'
import type { Budget, Tally } from './tally'

// A band is three rows of a classic 9x9, and 27 bits hold one digit's places in it, row by row.
// A position is 30 such words: word 9b + d for digit d in band b, then each band's empty cells.
const EMPTY = 27
const WORDS = 30
const ALL = (1 << 27) - 1
const ROW = 0o777
/** Multiplies a set of columns into all three rows. */
const DOWN = 0o001001001

const tableOf = (length: number, entry: (index: number) => number): Int32Array =>
  Int32Array.from({ length }, (_, index) => entry(index))

/** For the places in a row, the boxes that they lie in. */
const BOXES_OF = tableOf(512, (row) =>
  unionOf(bitsOf(row).map((column) => 1 << Math.floor(column / 3))),
)

/** The six ways to give each row of a band a box of its own, as bit 3 * row + box. */
const ARRANGEMENTS = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421]

/** For the boxes that a digit has in each row, the cells that some arrangement uses. */
const ARRANGED = tableOf(512, (boxes) => {
  const used = unionOf(ARRANGEMENTS.filter((arrangement) => (arrangement & boxes) === arrangement))
  return unionOf(bitsOf(used).map((bit) => 7 << (3 * bit)))
})

/** For a digit's columns in a band, the cells that they leave it in the other bands. */
const UNCLAIMED = tableOf(512, (columns) => {
  const claimed = unionOf([0o7, 0o70, 0o700].map((box) => columns & box).filter(isSingle))
  return ALL & ~(claimed * DOWN)
})

/** For the places in a row, the same if there is only one. */
const LONE = tableOf(512, (row) => (isSingle(row) ? row : 0))

/** The other cells of a cell's row and box. */
const PEERS = tableOf(27, (cell) => {
  const peers = (ROW << (cell - (cell % 9))) | ((7 * DOWN) << ((cell % 9) - (cell % 3)))
  return peers & ~(1 << cell)
})

const BAND_OF = tableOf(27, (word) => Math.floor(word / 9))
const NEXT_BAND = tableOf(27, (word) => (word + 9) % 27)

const position = new Int32Array(WORDS)
/** For each guess in force, the position without it, and then the word that it was made in. */
const others = new Int32Array(81 * (WORDS + 1))
/** Each band's cells with exactly two candidates, as of the last `settle`. */
const pairs = new Int32Array(3)
const solution = new Int32Array(81)

/** What a guess costs, in the units of a budget. */
const GUESS_WORK = 20
/** The most guesses without a solution. The hardest puzzles with givens take some hundreds. */
const PATIENCE = 10_000
/** Long enough for patience to run out within one turn. */
const TURN = 4 * PATIENCE * GUESS_WORK
const OVER = -1

/** The tuned search for a classic 9x9. True if the tally is final, and false if it gives up. */
export function searchBands(masks: Int32Array, tally: Tally, budget: Budget): boolean {
  load(masks)
  return advance(0, tally, budget) === OVER
}

/** The same, with a pause after each turn, in which other searches may run. */
export function* searchBandsInTurns(
  masks: Int32Array,
  tally: Tally,
  budget: Budget,
): Generator<Tally, boolean> {
  load(masks)
  for (let top = 0; ;) {
    const allowed = Math.min(budget.left, TURN)
    const turn = { left: allowed }
    top = advance(top, tally, turn)
    budget.left -= allowed - turn.left
    if (top === OVER || turn.left >= 0 || budget.left <= 0) return top === OVER
    const paused = { position: position.slice(), others: others.slice(0, top) }
    yield tally
    position.set(paused.position)
    others.set(paused.others)
  }
}

/** Searches on with `start` words of `others` in use. Returns how many are when it stops, or `OVER`. */
function advance(start: number, tally: Tally, budget: Budget): number {
  let top = start
  let patience = PATIENCE
  for (let stale = ALL; ;) {
    if (settle(stale)) {
      if (position[EMPTY] | position[EMPTY + 1] | position[EMPTY + 2]) {
        if ((budget.left -= GUESS_WORK) < 0 || patience-- === 0) return top
        const guess = choose()
        const word = guess >> 5
        for (let i = 0; i < WORDS; i++) others[top + i] = position[i]
        others[top + word] &= ~(1 << (guess & 31))
        others[top + WORDS] = word
        top += WORDS + 1
        position[word] &= ~PEERS[guess & 31]
        stale = 1 << word
        continue
      }
      tally.add(unload())
      patience = PATIENCE
      if (tally.isFull) return OVER
    }
    if (top === 0) return OVER
    top -= WORDS + 1
    for (let i = 0; i < WORDS; i++) position[i] = others[top + i]
    stale = 1 << others[top + WORDS]
  }
}

function load(masks: Int32Array): void {
  position.fill(ALL)
  for (let band = 0; band < 3; band++) {
    for (let cell = 0; cell < 27; cell++) {
      const mask = masks[27 * band + cell]
      if (mask === ROW) continue
      for (let d = 0; d < 9; d++) position[9 * band + d] &= ~(((~mask >> d) & 1) << cell)
      if (isSingle(mask)) position[9 * band + lowestBit(mask)] &= ~PEERS[cell]
    }
  }
}

function unload(): Int32Array {
  for (let word = 0; word < EMPTY; word++) {
    const start = 9 * BAND_OF[word]
    for (let rest = position[word]; rest; rest &= rest - 1) {
      solution[3 * start + lowestBit(rest)] = 1 << (word - start)
    }
  }
  return solution
}

/** Applies singles and locked candidates, from the words in `changed`. False on a contradiction. */
function settle(changed: number): boolean {
  for (let stale = changed; stale; stale = placeNakedSingles()) {
    if (stale < 0 || !arrange(stale)) return false
  }
  return true
}

/** 1 for a word with any bit set, and otherwise 0: the sign bit of its negation, with no branch. */
const any = (word: number): number => -word >>> 31

function arrange(changed: number): boolean {
  for (let stale = changed; stale;) {
    const word = lowestBit(stale)
    let places = position[word]
    places &=
      ARRANGED[
        BOXES_OF[places & ROW] |
          (BOXES_OF[(places >> 9) & ROW] << 3) |
          (BOXES_OF[places >> 18] << 6)
      ]
    if (places === 0) return false

    const left = UNCLAIMED[(places | (places >> 9) | (places >> 18)) & ROW]
    const second = NEXT_BAND[word]
    const third = NEXT_BAND[second]
    stale |= (any(position[second] & ~left) << second) | (any(position[third] & ~left) << third)
    position[second] &= left
    position[third] &= left

    const lone = LONE[places & ROW] | (LONE[(places >> 9) & ROW] << 9) | (LONE[places >> 18] << 18)
    const filled = lone & position[EMPTY + BAND_OF[word]]
    if (filled) {
      position[EMPTY + BAND_OF[word]] ^= filled
      for (let other = 9 * BAND_OF[word], end = other + 9; other < end; other++) {
        const lost = position[other] & filled
        position[other] ^= lost
        stale |= any(lost) << other
      }
    }
    position[word] = places
    stale &= ~(1 << word)
  }
  return true
}

/** Returns the words that changed, or -1 if a cell has no candidate. */
function placeNakedSingles(): number {
  let changed = 0
  for (let band = 0; band < 3; band++) {
    let once = 0
    let twice = 0
    let thrice = 0
    for (let word = 9 * band; word < 9 * band + 9; word++) {
      const places = position[word]
      thrice |= twice & places
      twice |= once & places
      once |= places
    }
    if (once !== ALL) return -1
    pairs[band] = twice & ~thrice
    const singles = position[EMPTY + band] & ~twice
    for (let word = 9 * band; singles && word < 9 * band + 9; word++) {
      for (let rest = position[word] & singles; rest; rest &= rest - 1) {
        position[word] &= ~PEERS[lowestBit(rest)]
        changed |= 1 << word
      }
    }
  }
  return changed
}

/** A candidate to try, as 32 * word + cell: in a two-candidate cell where there is one. */
function choose(): number {
  const hasPairs = (pairs[0] | pairs[1] | pairs[2]) !== 0
  let best = 0
  let bestScore = -1
  for (let band = 0; band < 3; band++) {
    for (let rest = hasPairs ? pairs[band] : position[EMPTY + band]; rest; rest &= rest - 1) {
      const cell = lowestBit(rest)
      let score = 0
      let count = 0
      let guess = 0
      for (let word = 9 * band; word < 9 * band + 9; word++) {
        if (!((position[word] >> cell) & 1)) continue
        score += reach(word, cell)
        count++
        guess = 32 * word + cell
      }
      if (!hasPairs) score += 256 * (9 - count)
      if (score <= bestScore) continue
      bestScore = score
      best = guess
    }
  }
  return best
}

/** How much placing a candidate would do. A rival in a two-candidate cell places another. */
function reach(word: number, cell: number): number {
  const second = NEXT_BAND[word]
  const third = NEXT_BAND[second]
  const column = DOWN << (cell % 9)
  const near = position[word] & PEERS[cell]
  const below = position[second] & column
  const above = position[third] & column
  const farPairs = ((below & pairs[BAND_OF[second]]) << 1) | (above & pairs[BAND_OF[third]])
  const inPairs = countBits(near & pairs[BAND_OF[word]]) + countBits(farPairs)
  return countBits(near) + countBits((below << 1) | above) + 3 * inPairs
}
