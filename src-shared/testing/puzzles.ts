import { defaultBox, range, type BoxShape } from '../model/geometry'
import { classicLayout } from '../model/layout'
import { ALPHABETS } from '../model/symbols'
import { emptyPuzzle, type Puzzle } from '../model/puzzle'
import type { Candidate, Digit } from '../model/vocabulary'
import { search } from '../search/search'

/** A puzzle from one character a cell: 1-9, then A-P, and anything else for an empty cell. */
export function puzzleOf(line: string): Puzzle {
  const givens = [...line.replace(/\s/g, '')].map((c) => ALPHABETS.alphanumeric.indexOf(c) + 1)
  const size = Math.sqrt(givens.length)
  const box = defaultBox(size)
  if (!box) throw new Error(`${givens.length} cells make no grid`)
  return { size, box, givens }
}

/** `5r3c4` for each candidate, sorted, so that expectations read like a player's notes. */
export const named = (size: number, candidates: readonly Candidate[]): string[] =>
  candidates.map(([cell, d]) => `${d}r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`).sort()

/** Seeded numbers from 0 up to, but not including, `bound`. */
export function seeded(seed: number): (bound: number) => number {
  let state = Math.imul(seed + 1, 0x9e3779b1)
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return Math.floor((state / 2 ** 32) * bound)
  }
}

export function shuffled<T>(items: readonly T[], random: (bound: number) => number): T[] {
  const rest = [...items]
  return items.map(() => rest.splice(random(rest.length), 1)[0])
}

/** A full grid: a regular one, with cycles of two digits swapped until it is irregular. */
export function randomSolution(box: BoxShape, seed: number): Digit[] {
  const random = seeded(seed)
  const { size, cellCount, peers } = classicLayout(box).geometry
  const grid = range(cellCount).map((cell) => {
    const row = Math.floor(cell / size)
    return (((row % box[0]) * box[1] + Math.floor(row / box[0]) + cell) % size) + 1
  })
  for (let swap = 0; swap < cellCount * 2; swap++) {
    const cycle = new Set([random(cellCount)])
    const pair = [grid[[...cycle][0]], random(size) + 1]
    for (const cell of cycle) {
      for (const peer of peers[cell]) if (pair.includes(grid[peer])) cycle.add(peer)
    }
    for (const cell of cycle) grid[cell] = pair[0] + pair[1] - grid[cell]
  }
  return grid
}

export interface Sample {
  readonly puzzle: Puzzle
  readonly solution: readonly Digit[]
}

/** An empty grid with the solution as its givens, less those of a random `share` that it can do without. */
export function withGivens({ puzzle, solution }: Sample, seed: number, share = 1): Sample {
  const givens = [...solution]
  const cells = shuffled(range(givens.length), seeded(seed))
  for (const cell of cells.slice(0, givens.length * share)) {
    givens[cell] = 0
    if (search({ ...puzzle, givens }).count > 1) givens[cell] = solution[cell]
  }
  return { puzzle: { ...puzzle, givens }, solution }
}

/** A puzzle with one solution. Above 12x12 it keeps spare givens, so that it is quick to make. */
export function randomPuzzle(box: BoxShape, seed: number): Sample {
  const puzzle = emptyPuzzle(box)
  const share = puzzle.size <= 12 ? 1 : puzzle.size <= 16 ? 0.6 : 0.5
  return withGivens({ puzzle, solution: randomSolution(box, seed) }, seed, share)
}

/** Few, random pencil marks round a known solution: rich in patterns at any size, but not unique. */
export function randomMarks(box: BoxShape, seed: number): Sample {
  const solution = randomSolution(box, seed)
  const size = box[0] * box[1]
  const random = seeded(seed)
  const givens = solution.map((digit) => (random(100) < 30 ? digit : 0))
  const candidates = solution.map((digit, cell) => {
    const taken = classicLayout(box).geometry.peers[cell].map((peer) => givens[peer])
    const others = range(size + 1).filter((d) => d > 0 && d !== digit && !taken.includes(d))
    return [digit, ...shuffled(others, random).slice(0, 1 + random(3))]
  })
  return { puzzle: { size, box, givens, candidates }, solution }
}

/** Square and oblong boxes, from the least size to the greatest. */
export const BOXES: readonly BoxShape[] = [
  [2, 2],
  [2, 3],
  [3, 2],
  [2, 4],
  [3, 3],
  [3, 4],
  [4, 4],
  [4, 5],
  [5, 5],
]
