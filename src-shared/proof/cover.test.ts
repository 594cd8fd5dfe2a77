import { describe, expect, test } from 'vitest'
import { checked, ladderOf } from '../analysis/path'
import { openSteps } from '../logic/solve'
import { excludes } from '../model/candidate'
import { type BoxShape, range } from '../model/geometry'
import { Position } from '../model/position'
import { emptyPuzzle } from '../model/puzzle'
import type { Step } from '../model/step'
import { candidatesOf, cellTruth, type CoverTruth, houseTruth, isMet } from '../model/truth'
import type { Candidate, Digit } from '../model/vocabulary'
import { randomKillerMarks } from '../testing/killers'
import { BOXES, randomMarks, seeded, shuffled } from '../testing/puzzles'
import { refusalOf } from '../testing/steps'
import { MAX_TRUTHS, stepFault } from './check'
import { isOvercrowded } from './counting'
import { canAllBeMet } from './cover'

const LADDER = ladderOf([
  'hidden-single',
  'pointing',
  'naked-pair',
  'hidden-pair',
  'x-wing',
  'xy-chain',
  'aic-loop',
  'grouped-aic',
  'als-xz',
])

interface Trial {
  readonly position: Position
  readonly solution: readonly Digit[]
  /** A step that the checker accepts. */
  readonly step: Step
  /** Every truth that no placed digit meets, shuffled. */
  readonly open: readonly string[]
}

function openTruths(position: Position): Map<string, CoverTruth> {
  const { geometry, size } = position
  const truths = new Map<string, CoverTruth>()
  for (const cell of range(size * size)) truths.set(cellTruth(size, cell), { kind: 'cell', cell })
  for (const house of geometry.houses) {
    for (let digit = 1; digit <= size; digit++) {
      truths.set(houseTruth(house, digit), { kind: 'house', house, digit })
    }
  }
  return new Map([...truths].filter(([, truth]) => !isMet(position, truth)))
}

function trialsOf(box: BoxShape): Trial[] {
  const trials: Trial[] = []
  for (let seed = 0; trials.length < 40; seed++) {
    const { puzzle, solution } = randomMarks(box, seed)
    const position = Position.of(puzzle)
    const open = shuffled([...openTruths(position).keys()], seeded(seed))
    for (const found of openSteps(position, LADDER, {}, 3)) {
      trials.push({ position, solution, open, step: checked(position, found) })
    }
  }
  return trials
}

describe.each(BOXES)('with boxes of %i by %i, the checker', (...box) => {
  const trials = trialsOf(box)

  test('refuses a conclusion that is turned round', () => {
    for (const { position, step } of trials) {
      const turned = { ...step, place: step.eliminate, eliminate: step.place }
      expect(refusalOf(position, turned)).toMatch(/^the cited truths do not decide/)
    }
  })

  test('refuses a false conclusion, however near it lies', () => {
    for (const { position, solution, step } of trials) {
      const [[cell]] = [...step.place, ...step.eliminate]
      for (const candidate of position.candidatesIn([cell, ...position.layout.peers[cell]])) {
        const side = solution[candidate[0]] === candidate[1] ? 'eliminate' : 'place'
        const changed = { ...step, [side]: [candidate, ...step[side].slice(1)] }
        if (!refusalOf(position, changed)) expect.fail(`${step.technique}: ${side} ${candidate}`)
      }
    }
  })

  test('refuses a step that is missing any one truth', () => {
    for (const { position, step } of trials) {
      for (const missing of step.because) {
        const because = step.because.filter((truth) => truth !== missing)
        expect(refusalOf(position, { ...step, because })).toMatch(/^the cited truths do not decide/)
      }
    }
  })

  test('refuses a spare truth, first, last or repeated', () => {
    for (const { position, step, open } of trials) {
      const { because } = step
      const spare = open.find((truth) => !because.includes(truth))!
      for (const padded of [
        [spare, ...because],
        [...because, spare],
        [...because, because[0]],
      ]) {
        expect(refusalOf(position, { ...step, because: padded })).toMatch(
          /is cited but not needed$/,
        )
      }
    }
  })

  test('refuses a truth that a placed digit meets', () => {
    for (const { position, step } of trials) {
      const met = cellTruth(position.size, position.digits.findIndex(Boolean))
      const because = [...step.because, met]
      expect(refusalOf(position, { ...step, because })).toBe(`${met} is already met`)
    }
  })

  test('refuses more than 40 truths', () => {
    const roomy = trials.filter(({ open }) => open.length > MAX_TRUTHS)
    expect(roomy.length).toBeGreaterThan(0)
    for (const { position, step, open } of roomy) {
      const because = [...new Set([...step.because, ...open])].slice(0, 41)
      expect(refusalOf(position, { ...step, because })).toBe('it cites more than 40 truths')
    }
  })
})

test('whether truths can all be met agrees with trying every choice', () => {
  const verdicts = range(300).map((seed) => {
    const random = seeded(seed)
    const position = Position.of(randomMarks([2, 2], seed).puzzle)
    const { layout } = position
    const truths = shuffled([...openTruths(position).values()], random).slice(0, 1 + random(7))
    const sets = truths.map((truth) => candidatesOf(position, truth))
    const [assumed] = shuffled(position.candidatesIn(range(16)), random)
    const choices = sets.reduce<Candidate[][]>(
      (heads, set) => heads.flatMap((head) => set.map((option) => [...head, option])),
      [[assumed]],
    )
    const expected = choices.some((all) =>
      all.every((a) => all.every((b) => !excludes(layout, a, b))),
    )
    expect(canAllBeMet(layout, sets, { place: assumed })).toBe(expected)
    return expected
  })
  expect(new Set(verdicts).size).toBe(2)
})

/** A locked set of the first cells of a row, whose digits leave the next cell. */
function lockedSet(box: BoxShape, count: number): [Position, Step] {
  const puzzle = emptyPuzzle(box)
  const [cells, digits] = [range(count), range(count).map((bit) => bit + 1)]
  const all = range(puzzle.size).map((bit) => bit + 1)
  const candidates = puzzle.givens.map((_, cell) => (cell < count ? digits : all))
  const step: Step = {
    technique: 'any',
    rating: 1,
    pattern: { kind: 'naked-subset', cells, digits, houses: [0] },
    because: cells.map((cell) => cellTruth(puzzle.size, cell)),
    place: [],
    eliminate: digits.map((digit) => [count, digit]),
  }
  return [Position.of({ ...puzzle, candidates }), step]
}

test.each<[BoxShape, number]>([
  [[4, 4], 11],
  [[5, 5], 24],
])('counting proves a large locked set in few nodes (%j, %i cells)', (box, count) => {
  // Trying every order of just 11 cells takes ten million nodes for each conclusion.
  expect(stepFault(...lockedSet(box, count), {}, 200_000)).toBeUndefined()
})

test('a step that outruns its budget is undecided, and not accepted or called wrong', () => {
  expect(stepFault(...lockedSet([4, 4], 11), {}, 1000)).toEqual({ code: 'undecided' })
})

test('counting never refutes truths that can all be met', () => {
  const counts = { refuted: 0, met: 0 }
  for (const seed of range(400)) {
    const random = seeded(seed)
    const { puzzle, solution } = randomKillerMarks([2, 3], seed)
    const position = Position.of(puzzle)
    const open = shuffled([...openTruths(position).values()], random).slice(0, 2 + random(30))
    const sets = open.map((truth) => candidatesOf(position, truth))
    expect(isOvercrowded(position.layout, sets), `with the solution ${solution}`).toBe(false)

    const thinned = sets.map((set) => shuffled(set, random).slice(0, 2))
    const canBeMet = canAllBeMet(position.layout, thinned, { eliminate: [-1, 0] })
    const isRefuted = isOvercrowded(position.layout, thinned)
    expect(isRefuted && canBeMet).toBe(false)
    counts.refuted += Number(isRefuted)
    counts.met += Number(canBeMet)
  }
  expect(Math.min(counts.refuted, counts.met)).toBeGreaterThan(10)
})
