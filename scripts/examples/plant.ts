// Makes a puzzle round a pattern that is too rare to wait for, by simulated annealing on its givens.
// First they must give the pattern's shape. Then, keeping the pattern, they must leave one solution,
// and last, as little as possible that is simpler.
import { generate } from '../../src-shared/generate/generate'
import { Random } from '../../src-shared/generate/random'
import { TEACHING_LADDER } from '../../src-shared/logic/ladders/teaching'
import { candidateCount } from '../../src-shared/logic/paths/means'
import { nextStep, solveByLogic } from '../../src-shared/logic/solve'
import type { Technique } from '../../src-shared/logic/technique'
import { isTight } from '../../src-shared/logic/trim'
import { range } from '../../src-shared/model/geometry'
import { classicLayout } from '../../src-shared/model/layout'
import { countBits, digitBit, digitsBetween, digitsOf } from '../../src-shared/model/mask'
import { Position } from '../../src-shared/model/position'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Family } from '../../src-shared/model/technique'
import type { Digit } from '../../src-shared/model/vocabulary'
import { search, searchWithin } from '../../src-shared/search/search'
import { disguised } from '../../src-shared/testing/disguise'
import { PREMISES } from './exhaust'
import { type Demand, LEAST_TRUTHS, SHAPES } from './shapes'

const BASIC_FAMILIES: readonly Family[] = ['singles', 'intersections', 'subsets']
const BASICS = TEACHING_LADDER.filter(({ family }) => BASIC_FAMILIES.includes(family))

/** Nets are too dear to seek at every move, and one rare pattern often comes with another. */
const ORDINARY = TEACHING_LADDER.filter(({ family }) => family !== 'nets' && family !== 'exotic')

/** Counting stops here. Beyond it, fewer candidates stand in for fewer solutions. */
const MOST_SOLUTIONS = 300

const ALL_DIGITS = digitsBetween(1, 9)
const SEARCH_WORK = 3_000_000
const DISGUISES = 6

type Givens = readonly Digit[]

interface Stage {
  /** At best 0, and Infinity for givens that will not do. */
  readonly costOf: (givens: Givens) => number
  readonly moves: number
  readonly temperature: number
}

const puzzleOf = (givens: Givens): Puzzle => ({ size: 9, box: [3, 3], givens })

const solutionCount = (givens: Givens, most: number): number => search(puzzleOf(givens), most).count

const givenCount = (givens: Givens): number => givens.filter(Boolean).length

function afterBasics(givens: Givens): Position {
  const position = Position.of(puzzleOf(givens))
  Array.from(solveByLogic(position, BASICS, {}))
  return position
}

function isOpen(technique: Technique, position: Position): boolean {
  const step = position.isFull ? undefined : nextStep(position, [technique], {})
  if (!step || step.because.length < (LEAST_TRUTHS[technique.id] ?? 0)) return false
  return isTight(position, step)
}

/** The givens with one taken away, one added, or both. */
function neighbourOf(givens: Givens, random: Random): Givens {
  const next = [...givens]
  const pick = (items: readonly number[]): number => items[random.below(items.length)]
  const kind = random.below(4)
  const filled = range(next.length).filter((cell) => next[cell])
  const cleared = kind > 0 && filled.length > 0 ? pick(filled) : undefined
  if (cleared !== undefined) next[cleared] = 0
  if (kind === 1) return next
  const { candidates } = Position.of(puzzleOf(next))
  const open = range(next.length).filter((cell) => candidates[cell])
  const cell = kind === 2 && cleared !== undefined ? cleared : pick(open)
  next[cell] = pick(digitsOf(candidates[cell]))
  return next
}

/** The best givens that a stage comes upon. */
function anneal(start: Givens, stage: Stage, random: Random): { givens: Givens; cost: number } {
  let current = { givens: start, cost: stage.costOf(start) }
  let best = current
  for (let move = 0; move < stage.moves && best.cost > 0 && best.cost < Infinity; move++) {
    const givens = neighbourOf(current.givens, random)
    const cost = stage.costOf(givens)
    const allowance = -stage.temperature * Math.log((1 + random.below(1000)) / 1000)
    if (cost < Infinity && cost <= current.cost + allowance) current = { givens, cost }
    if (current.cost < best.cost) best = current
  }
  return best
}

function shaping(technique: Technique, demands: readonly Demand[]): Stage {
  const allowed = range(81).map(() => ALL_DIGITS)
  for (const { cell, barred } of demands) allowed[cell] &= ~barred
  const costOf = (givens: Givens): number => {
    const masks = Int32Array.from(givens, (digit, cell) =>
      digit ? allowed[cell] & digitBit(digit) : allowed[cell],
    )
    // A shape that no grid has can take very long to refute.
    if (!searchWithin(classicLayout([3, 3]), masks, 1, { left: SEARCH_WORK })?.count)
      return Infinity
    const position = afterBasics(givens)
    let [excess, lack] = [0, 0]
    for (const { cell, barred, wanted } of demands) {
      const digit = position.digits[cell]
      excess += countBits(barred & position.candidates[cell])
      lack += countBits(wanted & ~position.candidates[cell]) * (digit ? 3 : 1)
    }
    if (excess < 3 && isOpen(technique, position)) return 0
    // Digits that are never given are easy to confine, but could never be told apart.
    const unseen = digitsOf(ALL_DIGITS)
      .map((digit) => Math.max(2 - givens.filter((each) => each === digit).length, 0))
      .reduce((sum, count) => sum + count)
    return 1 + 2 * excess + lack / 2 + unseen + givenCount(givens) / 5
  }
  return { costOf, moves: 20_000, temperature: 0.35 }
}

function narrowing(technique: Technique): Stage {
  const costOf = (givens: Givens): number => {
    if (solutionCount(givens, 1) === 0) return Infinity
    const position = afterBasics(givens)
    if (!isOpen(technique, position)) return Infinity
    const count = solutionCount(givens, MOST_SOLUTIONS)
    return Math.log(count) + (count === MOST_SOLUTIONS ? candidateCount(position) / 20 : 0)
  }
  return { costOf, moves: 6000, temperature: 0.2 }
}

/** Where on a puzzle's path the technique is open with the least that is simpler, and how much is. */
function clearest(technique: Technique, givens: Givens): { puzzle?: Puzzle; belowBy: number } {
  const ladder = [...ORDINARY, technique]
  const position = afterBasics(givens)
  let best: ReturnType<typeof clearest> = { belowBy: Infinity }
  if (!isOpen(technique, position)) return best
  for (const step of solveByLogic(position, ladder, PREMISES)) {
    if (BASICS.some(({ id }) => id === step.technique)) continue
    if (!isOpen(technique, position)) break
    const belowBy = ORDINARY.length - ladder.findIndex(({ id }) => id === step.technique)
    if (belowBy < best.belowBy) best = { puzzle: position.toPuzzle(puzzleOf(givens)), belowBy }
    if (belowBy === 0) break
  }
  return best
}

function clearing(technique: Technique): Stage {
  const costOf = (givens: Givens): number => {
    if (solutionCount(givens, 2) !== 1) return Infinity
    const { belowBy } = clearest(technique, givens)
    // Spare givens only ever open simpler steps.
    return belowBy === 0 ? 0 : belowBy + givenCount(givens)
  }
  return { costOf, moves: 5000, temperature: 2 }
}

/** A position in which a technique applies, of a puzzle with one solution. Many a seed gives none. */
export function plant(technique: Technique, seed: number): Puzzle | undefined {
  const random = new Random(seed)
  const shape = SHAPES[technique.id]
  const start = shape
    ? anneal(range(81).fill(0), shaping(technique, shape(random)), random).givens
    : generate({ box: [3, 3], seed })?.givens
  if (!start || !isOpen(technique, afterBasics(start))) return undefined
  const unique = anneal(start, narrowing(technique), random)
  if (unique.cost > 0) return undefined
  const { givens } = anneal(unique.givens, clearing(technique), random)
  // Every shape stands in the same cells, which a learner would soon notice.
  return range(DISGUISES)
    .map((turn) => clearest(technique, disguised(puzzleOf(givens), seed * DISGUISES + turn).givens))
    .reduce((best, each) => (each.belowBy < best.belowBy ? each : best)).puzzle
}
