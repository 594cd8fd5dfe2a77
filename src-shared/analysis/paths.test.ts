import { describe, expect, test } from 'vitest'
import { explain } from '../explain/explain'
import { boundBy } from '../logic/paths/bound'
import { innerSteps, isKeyStep } from '../model/path'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import { BOTH_DIAGONALS } from '../model/rules/diagonal'
import type { Step } from '../model/step'
import { search } from '../search/search'
import { randomKiller } from '../testing/killers'
import { crowdedMarks } from '../testing/nets'
import { puzzleOf, randomPuzzle } from '../testing/puzzles'
import { spareSteps } from '../testing/spare'
import { expectTrueTo } from '../testing/steps'
import { randomVariant } from '../testing/variants'
import { outlooksIn } from './outlook'
import { collect } from './path'
import { firstStep, neededPath, shortPath, wholePath } from './paths'

const TWO_STEPS = puzzleOf(
  '...658.....4......12............96.7...3..5....2.8...3..19..8..3.6.....4....473..',
)
/** Its tridagon has two guardians, and chains from them finish it. */
const GUARDED = puzzleOf(
  '.79.54...6.......445..8..69.658...7.8..9.5........785..9.....3.5.4..6187.8.47..95',
)

const keySteps = (...request: Parameters<typeof wholePath>): Step[] =>
  wholePath(...request).steps.filter(isKeyStep)
const everyLevel = (steps: readonly Step[]): Step[] =>
  steps.flatMap((step) => [step, ...everyLevel(innerSteps(step))])

const KINDS: [string, (seed: number) => Puzzle][] = [
  ['6x6 pencil marks', (seed) => crowdedMarks([2, 3], seed).puzzle],
  ['9x9', (seed) => randomPuzzle([3, 3], seed).puzzle],
  ['10x10', (seed) => randomPuzzle([2, 5], seed).puzzle],
  ['Killer', (seed) => randomKiller([2, 3], seed, { largest: 5 }).puzzle],
  ['jigsaw', (seed) => randomVariant({ size: 7, isJigsaw: true }, seed).puzzle],
  ['diagonal', (seed) => randomVariant({ size: 8, rules: BOTH_DIAGONALS }, seed).puzzle],
]

describe.each(KINDS)('%s', (_, puzzleAt) => {
  const hard: Puzzle[] = []
  for (let seed = 1; seed < 40 && hard.length < 2; seed++) {
    const puzzle = puzzleAt(seed)
    if (search(puzzle).count === 1 && keySteps('every', puzzle).length > 1) hard.push(puzzle)
  }

  test.each(['needed', 'short'] as const)(
    'the %s path solves it, and has no key step to spare',
    (kind) => {
      expect(hard).toHaveLength(2)
      for (const puzzle of hard) {
        const [solution] = search(puzzle).solutions
        const { grid, steps } = wholePath(kind, puzzle)
        expect(grid).toEqual([...solution])
        for (const step of steps) expectTrueTo(solution, step)
        expect(spareSteps(puzzle, steps)).toEqual([])
        if (kind === 'short')
          expect(steps.every(boundBy(wholePath('every', puzzle).steps))).toBe(true)
      }
    },
  )
})

describe('a puzzle that takes nine key steps, easiest first', () => {
  test('has spare ones, which the needed path leaves out', () => {
    const every = wholePath('every', TWO_STEPS).steps
    expect(spareSteps(TWO_STEPS, every).length).toBeGreaterThan(0)
    expect(keySteps('needed', TWO_STEPS).length).toBeLessThan(every.filter(isKeyStep).length)
  })

  test('takes a rectangle and one chain on the short path', () => {
    expect(keySteps('short', TWO_STEPS).map(({ pattern }) => pattern.kind)).toEqual([
      'deadly',
      'chain',
    ])
  })

  test('the search for it tells of its progress', () => {
    const shares = [...shortPath({ puzzle: TWO_STEPS })].map(({ share }) => share)
    expect(shares).toEqual(shares.toSorted((a, b) => a - b))
    expect(shares.at(-1)).toBeGreaterThan(0)
    expect(shares.at(-1)).toBeLessThan(1)
  })

  test('its first step is known before the rest', () => {
    expect(firstStep({ puzzle: TWO_STEPS })).toEqual(neededPath({ puzzle: TWO_STEPS }).next().value)
  })

  test.each(['needed', 'short'] as const)(
    'the %s path keeps to the techniques in use, and gets as far',
    (kind) => {
      const only = ['hidden-single', 'naked-single', 'pointing', 'claiming', 'unique-rectangle-1']
      const { status, grid, steps } = wholePath(kind, TWO_STEPS, only)
      expect(status).toBe('stuck')
      expect(grid).toEqual(wholePath('every', TWO_STEPS, only).grid)
      expect(steps.filter(({ technique }) => !only.includes(technique))).toEqual([])
    },
  )

  test('each open step says what it leads to', () => {
    const { steps } = wholePath('short', TWO_STEPS)
    const position = Position.of(TWO_STEPS)
    const last = steps.findLastIndex(isKeyStep)
    for (const step of steps.slice(0, last)) position.apply(step)
    const open = [
      ...outlooksIn(
        {
          puzzle: position.toPuzzle(TWO_STEPS),
          only: ['grouped-aic', ...steps.map(({ technique }) => technique)],
        },
        50,
      ),
    ]
    const empty = position.digits.filter((digit) => !digit).length
    expect(open.some(({ outlook }) => outlook.finish)).toBe(true)
    expect(open.some(({ outlook }) => !outlook.finish)).toBe(true)
    for (const { outlook } of open)
      expect(outlook.digits === empty).toBe(outlook.finish !== undefined)
  })
})

test.each(['needed', 'short'] as const)(
  'the %s path of a faulty puzzle ends as that of every step does',
  (kind) => {
    for (const grid of ['11.. .... .... ....', '12.. ..3. ..4. ....', '12.. 34.. .... ....']) {
      const { status, reason } = wholePath('every', puzzleOf(grid))
      expect(wholePath(kind, puzzleOf(grid))).toMatchObject({ status, reason })
    }
  },
)

describe('lemmas', () => {
  const isCiting = (name: string) => (step: Step) =>
    step.because.includes(name) || step.cases?.some(({ fails }) => fails === name)

  test.each(['needed', 'short'] as const)(
    'on the %s path are true, numbered in order and all cited',
    (kind) => {
      const [solution] = search(GUARDED).solutions
      const { steps, status } = wholePath(kind, GUARDED)
      const lemmas = steps.flatMap(({ proves = [] }) => proves)
      expect(status).toBe('solved')
      expect(lemmas.length).toBeGreaterThan(0)
      lemmas.forEach(({ name, oneOf }, i) => {
        expect(name).toBe(`L${i + 1}`)
        expect(oneOf.some(([cell, digit]) => solution[cell] === digit)).toBe(true)
        expect(everyLevel(steps).some(isCiting(name))).toBe(true)
      })
    },
  )

  test('never appear on the path of every step', () => {
    for (const step of everyLevel(wholePath('every', GUARDED).steps)) {
      expect(step.proves).toBeUndefined()
      expect(step.because.join()).not.toContain('L')
      expect(step.place.length + step.eliminate.length).toBeGreaterThan(0)
    }
  })

  test('carry over to a path that is asked for part-way, and are cited in words', () => {
    const position = Position.of(GUARDED)
    const { steps } = wholePath('needed', GUARDED)
    for (const step of steps.slice(0, steps.findIndex(({ proves }) => proves) + 1))
      position.apply(step)
    const rest = collect(
      neededPath({ puzzle: position.toPuzzle(GUARDED), lemmas: position.lemmas }),
    ).steps
    const citing = rest.findIndex((step) => everyLevel([step]).some(isCiting('L1')))
    expect(citing).toBeGreaterThanOrEqual(0)
    for (const step of rest.slice(0, citing)) position.apply(step)
    const { words, argument } = explain(rest[citing], position)
    expect(JSON.stringify([words, argument?.()])).toContain('guardians must hold')
  })
})
