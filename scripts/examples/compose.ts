// Composes a position for a technique that puzzles hardly ever come to with nothing simpler open.
// It has one solution, but some of its candidates are struck out by the composer and not by logic.
import type { Random } from '../../src-shared/generate/random'
import { nextStep } from '../../src-shared/logic/solve'
import type { Technique } from '../../src-shared/logic/technique'
import { range } from '../../src-shared/model/geometry'
import { classicLayout } from '../../src-shared/model/layout'
import { digitBit, digitsOf } from '../../src-shared/model/mask'
import { Position } from '../../src-shared/model/position'
import { emptyPuzzle, type Puzzle } from '../../src-shared/model/puzzle'
import type { Step } from '../../src-shared/model/step'
import type { Premises } from '../../src-shared/model/technique'
import { candidatesOf, isCoverTruth, parseTruth } from '../../src-shared/model/truth'
import type { Candidate, Digit, Mask, Truth } from '../../src-shared/model/vocabulary'
import { searchWithin } from '../../src-shared/search/search'
import { exhausted, ladderBelow } from './exhaust'
import type { Demand } from './shapes'

const PREMISES: Premises = { unique: 'position' }
const LAYOUT = classicLayout([3, 3])
const { cellCount, allDigits } = LAYOUT.geometry
const CELLS = range(cellCount)
const SEARCH_WORK = 1_000_000
const SCATTERED = 25

const truthsIn = (step: Step): Truth[] => [
  ...step.because,
  ...(step.cases ?? []).flatMap(({ steps, fails }) =>
    [...steps.flatMap(truthsIn), fails ?? []].flat(),
  ),
]

/** One digit's places, filled and open, just as they are. */
const layoutDemands = (position: Position, digit: Digit): Demand[] =>
  CELLS.map((cell) => {
    const bit = digitBit(digit)
    if (position.digits[cell] === digit) return { cell, barred: ~bit, wanted: 0, isGiven: true }
    const wanted = position.candidates[cell] & bit
    return { cell, barred: bit & ~wanted, wanted }
  })

/** What a grid must be like to hold the same pattern as a step. */
export function demandsOf(step: Step, position: Position): Demand[] {
  // Any other layout of its digit would most likely have a fish that does the same.
  if (step.technique === 'nishio')
    return layoutDemands(position, [...step.eliminate, ...step.place][0][1])
  const wanting = ([cell, digit]: Candidate): Demand => ({
    cell,
    barred: 0,
    wanted: digitBit(digit),
  })
  const demands = [...step.eliminate, ...step.place].map(wanting)
  for (const name of truthsIn(step)) {
    const truth = parseTruth(position, name)
    if (!truth || !isCoverTruth(truth) || truth.kind === 'lemma') continue
    demands.push(...candidatesOf(position, truth).map(wanting))
    const [cells, digits] =
      truth.kind === 'cell' ? [[truth.cell], allDigits] : [truth.house.cells, digitBit(truth.digit)]
    for (const cell of cells) {
      demands.push({ cell, barred: digits & ~position.candidates[cell], wanted: 0 })
    }
  }
  return demands
}

function randomSolution(allowed: readonly Mask[], random: Random): readonly Digit[] | undefined {
  const solve = (masks: Int32Array): readonly Digit[] | undefined =>
    searchWithin(LAYOUT, masks, 1, { left: SEARCH_WORK })?.solutions.at(0)
  let masks = Int32Array.from(allowed)
  if (!solve(masks)) return undefined
  for (const cell of random.shuffled(CELLS).slice(0, SCATTERED)) {
    const fixed = masks.with(cell, digitBit(random.shuffled(digitsOf(masks[cell]))[0]))
    if (solve(fixed)) masks = fixed
  }
  return solve(masks)
}

/** Strikes candidates until one solution is left, then brings back each that can come back. */
function makeUnique(
  masks: Int32Array,
  solution: readonly Digit[],
  wanted: readonly Mask[],
  random: Random,
): boolean {
  const struck: Candidate[] = []
  const rival = (): readonly Digit[] | undefined =>
    searchWithin(LAYOUT, masks, 2, { left: Infinity })?.solutions.find((grid) =>
      grid.some((digit, cell) => digit !== solution[cell]),
    )
  for (let other = rival(); other; other = rival()) {
    const grid = other
    const cell = random
      .shuffled(CELLS)
      .find((each) => grid[each] !== solution[each] && !(wanted[each] & digitBit(grid[each])))
    if (cell === undefined) return false
    masks[cell] &= ~digitBit(grid[cell])
    struck.push([cell, grid[cell]])
  }
  for (const [cell, digit] of struck) {
    masks[cell] |= digitBit(digit)
    if (rival()) masks[cell] &= ~digitBit(digit)
  }
  return true
}

/** A new grid that meets the demands, with the simpler steps taken. Most tries lose the pattern. */
export function composed(
  technique: Technique,
  demands: readonly Demand[],
  givenCount: number,
  random: Random,
): Puzzle | undefined {
  const allowed = CELLS.map(() => allDigits)
  const wanted = CELLS.map(() => 0)
  for (const demand of demands) {
    allowed[demand.cell] &= ~demand.barred
    wanted[demand.cell] |= demand.wanted
  }
  /** The digits that a cell cannot show without taking a candidate from the pattern. */
  const harmful = CELLS.map((cell) =>
    LAYOUT.peers[cell].reduce((all, peer) => all | wanted[peer], 0),
  )
  const fixed = demands.filter(({ isGiven }) => isGiven).map(({ cell }) => cell)
  for (const cell of fixed) allowed[cell] &= ~harmful[cell]
  const solution = randomSolution(allowed, random)
  if (!solution) return undefined
  const free = CELLS.filter((cell) => !wanted[cell] && !(harmful[cell] & digitBit(solution[cell])))
  const shown = [...new Set([...fixed, ...random.shuffled(free)])].slice(0, givenCount)
  const givens = CELLS.map((cell) => (shown.includes(cell) ? solution[cell] : 0))
  const masks = Int32Array.from(givens, (digit, cell) => (digit ? digitBit(digit) : allowed[cell]))
  if (!makeUnique(masks, solution, wanted, random)) return undefined
  const puzzle = { ...emptyPuzzle([3, 3]), givens, candidates: Array.from(masks, digitsOf) }
  // A net is too dear to seek after every step.
  const isLost = (position: Position): boolean =>
    technique.family === 'nets'
      ? wanted.some((mask, cell) => mask & ~position.candidates[cell])
      : !nextStep(position, [technique], PREMISES)
  if (isLost(Position.of(puzzle))) return undefined
  const end = exhausted(Position.of(puzzle), ladderBelow(technique), PREMISES, isLost)
  return end.isFull || isLost(end) ? undefined : end.toPuzzle(puzzle)
}
