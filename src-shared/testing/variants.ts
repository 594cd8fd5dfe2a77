import { piecesOf } from '../model/adjacency'
import { defaultBox, range } from '../model/geometry'
import { emptyPuzzle, type Puzzle } from '../model/puzzle'
import type { Rule } from '../model/rules'
import { regionsOf } from '../model/rules/boxes'
import { withRules } from '../model/rules/normalise'
import type { Cell, Digit } from '../model/vocabulary'
import { search } from '../search/search'
import { randomCages } from './killers'
import { type Sample, seeded, shuffled, withGivens } from './puzzles'

export interface VariantKind {
  readonly size: number
  readonly rules?: readonly Rule[]
  readonly isJigsaw?: boolean
  readonly isKiller?: boolean
  /** How many cells an extra region has that is laid at random. */
  readonly scattered?: number
}

/** A full grid under some rules: a few cells are filled at random, and search does the rest. */
function solutionUnder(empty: Puzzle, random: (bound: number) => number): Digit[] {
  const givens = [...empty.givens]
  const digits = range(empty.size).map((bit) => bit + 1)
  for (const cell of shuffled(range(givens.length), random).slice(0, empty.size * 2)) {
    givens[cell] =
      shuffled(digits, random).find(
        (digit) => search({ ...empty, givens: givens.with(cell, digit) }, 1).count,
      ) ?? 0
  }
  return [...search({ ...empty, givens }, 1).solutions[0]]
}

/** Boxes, or else rows, that have traded cells with the same digit. Boxes stay in one piece. */
function regionsOver(solution: readonly Digit[], random: (bound: number) => number): number[] {
  const size = Math.sqrt(solution.length)
  const box = defaultBox(size)
  const regions = [...regionsOf({ size, box: box ?? [1, size] })]
  const isInOnePiece = (start: Cell): boolean =>
    piecesOf(
      size,
      range(regions.length).filter((cell) => regions[cell] === regions[start]),
    ) === 1
  for (let tries = box ? size ** 4 : size; tries > 0; tries--) {
    const a = random(solution.length)
    const b = range(solution.length).filter((cell) => solution[cell] === solution[a])[random(size)]
    const trade = (): void => void ([regions[a], regions[b]] = [regions[b], regions[a]])
    trade()
    if (box && !(isInOnePiece(a) && isInOnePiece(b))) trade()
  }
  return regions
}

/** An empty grid of a kind, and a solution of it. */
export function emptyVariant(kind: VariantKind, seed: number): Sample {
  const { size, rules = [], isJigsaw, isKiller, scattered } = kind
  const random = seeded(seed)
  const box = defaultBox(size)
  const grid = emptyPuzzle(box ?? [1, size])
  const solution = solutionUnder(
    withRules(grid, { rules: box ? rules : [...rules, { kind: 'no-boxes' }] }),
    random,
  )
  const cells = range(scattered ?? 0).map((bit) => {
    const holders = range(size * size).filter((cell) => solution[cell] === bit + 1)
    return holders[random(size)]
  })
  const puzzle = withRules(grid, {
    regions: isJigsaw ? regionsOver(solution, random) : undefined,
    rules: scattered ? [...rules, { kind: 'extra-region', cells }] : rules,
  })
  const cages = isKiller ? randomCages(solution, seed, { missing: 30 }) : undefined
  return { puzzle: cages ? { ...puzzle, cages } : puzzle, solution }
}

/** A puzzle of a kind with one solution, and no given to spare. */
export const randomVariant = (kind: VariantKind, seed: number): Sample =>
  withGivens(emptyVariant(kind, seed), seed)
