import { cellsIn } from '../explain/glossary/codes'
import { sideNeighbours } from '../model/adjacency'
import { type BoxShape, range } from '../model/geometry'
import { emptyPuzzle, type Puzzle } from '../model/puzzle'
import type { Cage } from '../model/rules/cage'
import type { Cell, Digit } from '../model/vocabulary'
import { search } from '../search/search'
import { randomMarks, randomSolution, type Sample, seeded, shuffled } from './puzzles'

interface CageStyle {
  /** The most cells in a cage. */
  readonly largest?: number
  /** Of a hundred cages, how many have no sum, and how many are left out. */
  readonly sumless?: number
  readonly missing?: number
}

/** Cages grown at random over a solution. */
export function randomCages(solution: readonly Digit[], seed: number, style: CageStyle): Cage[] {
  const { largest = 4, sumless = 0, missing = 0 } = style
  const size = Math.sqrt(solution.length)
  const random = seeded(seed)
  const free = new Set(shuffled(range(solution.length), random))
  const cages: Cage[] = []
  for (const first of free) {
    const cells = [first]
    free.delete(first)
    for (let more = 1 + random(largest - 1); more > 0; more--) {
      const isNew = (cell: Cell): boolean => cells.every((own) => solution[own] !== solution[cell])
      const next = cells
        .flatMap((cell) => sideNeighbours(size, cell))
        .filter((cell) => free.has(cell) && isNew(cell))
      if (next.length === 0) break
      cells.unshift(next[random(next.length)])
      free.delete(cells[0])
    }
    const sum = cells.reduce((total, cell) => total + solution[cell], 0)
    const luck = random(100)
    if (luck >= missing) cages.push(luck < missing + sumless ? { cells } : { sum, cells })
  }
  return cages
}

/** A Killer with one solution, given as many digits as that takes. Quick up to 9x9. */
export function randomKiller(box: BoxShape, seed: number, style: CageStyle = {}): Sample {
  const solution = randomSolution(box, seed)
  const givens = solution.map(() => 0)
  const puzzle = { ...emptyPuzzle(box), givens, cages: randomCages(solution, seed, style) }
  const cells = shuffled(range(givens.length), seeded(seed))
  for (const cell of cells) {
    if (search(puzzle).count === 1) break
    givens[cell] = solution[cell]
  }
  return { puzzle, solution }
}

/** Cages over a few random pencil marks: rich in patterns at any size, but not unique. */
export function randomKillerMarks(box: BoxShape, seed: number, style: CageStyle = {}): Sample {
  const { puzzle, solution } = randomMarks(box, seed)
  return { puzzle: { ...puzzle, cages: randomCages(solution, seed, style) }, solution }
}

/**
 * A grid of up to 9x9 from a player's notes. `17:r1c1,r1c2` is a cage and `:r1c1,r1c2` one with no
 * sum; `r1c1=5` is a given; `r1c1(159)` limits a cell's candidates.
 */
export function killerOf(notes: string, box: BoxShape = [3, 3]): Puzzle {
  const { size } = emptyPuzzle(box)
  const givens = range(size * size).map(() => 0)
  const candidates = givens.map(() => range(size).map((bit) => bit + 1))
  const cages: Cage[] = []
  for (const note of notes.trim().split(/\s+/)) {
    const cells = cellsIn(note, size)
    const [before, after = ''] = note.split(/[:=()]/)
    if (note.includes(':')) cages.push(before ? { sum: Number(before), cells } : { cells })
    else if (note.includes('=')) givens[cells[0]] = Number(after)
    else for (const cell of cells) candidates[cell] = [...after].map(Number)
  }
  return { size, box, givens, candidates, cages }
}
