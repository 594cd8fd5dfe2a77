import { countBits } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Cell } from '../../../model/vocabulary'
import { eachChoice } from './lines'

const LEAST_LINES = 3
const MOST_LINES = 5
const LEAST_CELLS = 11
/** A filled crossing costs a cell, and seldom saves a link. */
const MOST_FILLED = 2
/** A cell has no more candidates than its houses have links. */
const MOST_CANDIDATES = 7
/** Boxes, and covers that mix rows with columns, may save so many links. */
const MOST_SLACK = 1
/** These bound the work in a large grid. */
const MOST_TRIED = 100_000
const MOST_FOUND = 300

/**
 * The empty cells where a few rows cross a few columns, if they are nearly as many as their links
 * when each digit is counted by rows or by columns, whichever is less.
 */
export function promisingCrossings({ geometry, size, candidates }: Position): Cell[][] {
  const found: Cell[][] = []
  let tried = 0
  // The columns that suit the chosen rows, each with its digits there and its filled cells.
  const [usable, digitsIn, filledIn] = [0, 1, 2].map(() => new Int32Array(size))
  const starts = new Int32Array(MOST_LINES)
  const chosen = new Int32Array(MOST_LINES)
  // For each number of columns chosen: each row's digits, and the digits in over 0, 1, ... columns.
  const [inRow, inColumns] = [0, 1].map(() => new Int32Array((MOST_LINES + 1) * MOST_LINES))
  let [height, width] = [0, 0]

  const linksAt = (at: number): number => {
    // The digits in over 0, 1, ... rows. A digit costs a link for each count that both ways pass.
    let [a, b, c, d, e] = [0, 0, 0, 0, 0]
    for (let row = 0; row < height; row++) {
      const digits = inRow[at + row]
      e |= d & digits
      d |= c & digits
      c |= b & digits
      b |= a & digits
      a |= digits
    }
    return (
      countBits(a) +
      countBits(b & inColumns[at + 1]) +
      countBits(c & inColumns[at + 2]) +
      countBits(d & inColumns[at + 3]) +
      countBits(e & inColumns[at + 4])
    )
  }

  const crossings = (count: number): Cell[] =>
    [...starts.subarray(0, height)]
      .flatMap((start) => [...chosen.subarray(0, count)].map((column) => start + column))
      .filter((cell) => candidates[cell])

  const extend = (from: number, depth: number, filledBefore: number): void => {
    const [before, at] = [depth * MOST_LINES, (depth + 1) * MOST_LINES]
    const last = width - Math.max(LEAST_LINES - depth, 1)
    for (let index = from; index <= last; index++) {
      const filled = filledBefore + filledIn[index]
      if (filled > MOST_FILLED) continue
      tried++
      const column = (chosen[depth] = usable[index])
      for (let row = 0; row < height; row++) {
        inRow[at + row] = inRow[before + row] | candidates[starts[row] + column]
      }
      for (let over = 0, fewer = -1; over <= depth; fewer = inColumns[before + over++]) {
        inColumns[at + over] = inColumns[before + over] | (fewer & digitsIn[index])
      }
      const cells = height * (depth + 1) - filled
      if (depth + 1 >= LEAST_LINES && cells >= LEAST_CELLS) {
        const links = linksAt(at)
        if (links <= cells + MOST_SLACK) found.push(crossings(depth + 1))
        // More columns never take fewer links.
        if (links > height * MOST_LINES - filled + MOST_SLACK) continue
      }
      if (depth + 1 < MOST_LINES) extend(index + 1, depth + 1, filled)
    }
  }

  const open = geometry.rows.filter(
    ({ cells }) => cells.filter((cell) => candidates[cell]).length >= LEAST_LINES,
  )
  eachChoice(open, LEAST_LINES, MOST_LINES, (rows) => {
    height = rows.length
    width = 0
    for (let row = 0; row < height; row++) starts[row] = rows[row].cells[0]
    for (let column = 0; column < size; column++) {
      let digits = 0
      let filled = 0
      for (let row = 0; row < height; row++) {
        const mask = candidates[starts[row] + column]
        digits |= mask
        if (!mask) filled++
        else if (countBits(mask) > MOST_CANDIDATES) filled = size
      }
      if (filled > 1) continue
      usable[width] = column
      digitsIn[width] = digits
      filledIn[width++] = filled
    }
    extend(0, 0, 0)
    tried += size
    return tried < MOST_TRIED && found.length < MOST_FOUND
  })
  return found.slice(0, MOST_FOUND)
}
