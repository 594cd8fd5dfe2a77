import { describe, expect, test } from 'vitest'
import { explain } from '../explain/explain'
import { explainSupposition } from '../explain/supposition'
import { plainText } from '../explain/words'
import type { Supposition } from '../model/consequences'
import { Position } from '../model/position'
import { emptyPuzzle } from '../model/puzzle'
import { stepFault } from '../proof/check'
import { randomKiller } from '../testing/killers'
import { puzzleOf, randomPuzzle, type Sample, seeded, shuffled } from '../testing/puzzles'
import { randomVariant } from '../testing/variants'
import { afterBasics } from './review'
import { applyRoutine } from './routine'
import { whatIf } from './what-if'

const SAMPLES: [string, (seed: number) => Sample][] = [
  ['a 4x4', (seed) => randomPuzzle([2, 2], seed)],
  ['a 9x9', (seed) => randomPuzzle([3, 3], seed)],
  ['a Killer', (seed) => randomKiller([2, 3], seed)],
  ['a jigsaw', (seed) => randomVariant({ size: 7, isJigsaw: true }, seed)],
  ['a Windoku', (seed) => randomVariant({ size: 9, rules: [{ kind: 'windoku' }] }, seed)],
]

const someCandidates = (position: Position, seed: number) =>
  shuffled(position.candidatesIn([...position.digits.keys()]), seeded(seed)).slice(0, 15)

describe.each(SAMPLES)('in %s', (_, sample) => {
  test('only a false candidate is refuted, by a net with no single to spare', () => {
    let refuted = 0
    for (const seed of [1, 2, 3]) {
      const { puzzle, solution } = sample(seed)
      const position = Position.of(puzzle)
      for (const [cell, digit] of someCandidates(position, seed)) {
        const { followed, refutation } = whatIf(puzzle, [cell, digit]) as Supposition
        const lines = explainSupposition(followed, position, 'numbers').argument!()
        expect(lines).toHaveLength(followed.steps.length + (refutation ? 2 : 1))
        if (solution[cell] === digit) expect(followed.fails).toBeUndefined()
        if (!refutation) continue
        refuted++
        expect(refutation.eliminate).toEqual([[cell, digit]])
        expect(stepFault(position, refutation)).toBeUndefined()
        expect(plainText(explain(refutation, position).words)).toMatch(/^Suppose /)
        const [needed] = refutation.cases!
        for (const step of needed.steps) {
          expect(followed.steps).toContain(step)
          const cases = [{ ...needed, steps: needed.steps.filter((each) => each !== step) }]
          expect(stepFault(position, { ...refutation, cases })).toBeDefined()
        }
      }
    }
    expect(refuted).toBeGreaterThan(0)
  })

  test.each(['singles', 'basics'] as const)(
    '%s agree with the solution, and leave none',
    (routine) => {
      for (const seed of [1, 2, 3]) {
        const { puzzle, solution } = sample(seed)
        const result = applyRoutine(puzzle, routine)
        if (result.kind !== 'done') throw new Error(result.reason)
        expect(result.place.filter(([cell, digit]) => solution[cell] !== digit)).toEqual([])
        expect(result.eliminate.filter(([cell, digit]) => solution[cell] === digit)).toEqual([])
        const after = Position.of(puzzle)
        after.apply(result)
        const again = applyRoutine(after.toPuzzle(puzzle), routine)
        expect(again).toEqual({ kind: 'done', place: [], eliminate: [] })
      }
    },
  )

  test('basics follow a wrong digit, and never fill the grid with it', () => {
    for (const seed of [1, 2, 3]) {
      const { puzzle, solution } = sample(seed)
      const position = Position.of(puzzle)
      for (const place of someCandidates(position, seed)) {
        if (solution[place[0]] === place[1]) continue
        const wrong = position.assuming({ place })
        const result = applyRoutine(wrong.toPuzzle(puzzle), 'basics')
        if (result.kind === 'done') wrong.apply(result)
        expect(result.kind === 'done' && wrong.isFull).toBe(false)
      }
    }
  })
})

test('a supposition that breaks nothing proves nothing, however false it may be', () => {
  const puzzle = emptyPuzzle([3, 3])
  const answer = whatIf(puzzle, [0, 5]) as Supposition
  expect(answer).toEqual({
    kind: 'supposition',
    followed: { assume: { place: [0, 5] }, steps: [] },
  })
  const { words } = explainSupposition(answer.followed, Position.of(puzzle), 'numbers')
  expect(plainText(words)).toBe('Suppose r1c1 is 5. No single follows, and nothing breaks.')
})

test('a cage that cannot be made is a contradiction', () => {
  const puzzle = { ...emptyPuzzle([3, 3]), cages: [{ sum: 10, cells: [0, 1] }] }
  expect((whatIf(puzzle, [0, 5]) as Supposition).followed).toMatchObject({ steps: [], fails: 'k1' })
  expect((whatIf(puzzle, [0, 3]) as Supposition).followed.steps[0].place).toEqual([[1, 7]])
})

test('a position that fails by itself refutes no candidate', () => {
  const puzzle = puzzleOf(`12345678.${'.'.repeat(8)}9${'.'.repeat(63)}`)
  expect(whatIf(puzzle, [80, 1])).toEqual({
    kind: 'contradiction',
    reason: 'As it stands, r1c9 has no digit left.',
  })
})

test('a single keeps the reason that opened it, and so needs no later one', () => {
  const line = '937658.....4.9.73.12.7349....3..96.7...37.5....2.8...3..19638..3.68.5..4....473..'
  const { refutation } = whatIf(afterBasics(puzzleOf(line)), [38, 8]) as Supposition
  expect(refutation?.cases?.[0].steps).toHaveLength(5)
})
