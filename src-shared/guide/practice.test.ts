import { describe, expect, test } from 'vitest'
import { isHarder } from '../analysis/need'
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import { nextStep } from '../logic/solve'
import { range } from '../model/geometry'
import { puzzleKey } from '../model/identity'
import { digitsOf } from '../model/mask'
import { Position } from '../model/position'
import { cluesOf, type Puzzle } from '../model/puzzle'
import { search } from '../search/search'
import { disguised } from './disguise'
import { parseExampleCode } from './example-code'
import { instanceIn } from './examples'
import { needsOf } from './need'
import { codesOf, isPlainestFor } from './positions'
import { practiceFor, puzzleFor } from './practice'
import { MAY_COME_WITH, practiceCodesOf, puzzleStockOf } from './stock'

/** What no disguise changes: for each digit, its givens, and how many candidates its cells have. */
function invariantOf(puzzle: Puzzle): string {
  const { candidates } = Position.of(puzzle)
  const lists = Array.from(candidates, digitsOf)
  const digits = range(puzzle.size).map((i) => {
    const counts = lists.filter((list) => list.includes(i + 1)).map(({ length }) => length)
    return `${puzzle.givens.filter((given) => given === i + 1).length}:${counts.sort()}`
  })
  return `${digits.sort()} ${puzzle.cages?.map(({ cells }) => cells.length).sort()}`
}

test.each(['x-wing', 'killer-pair'])('the invariant sees through a disguise of %s', (id) => {
  const puzzle = parseExampleCode(codesOf(id)[0])
  expect(invariantOf(disguised(puzzle, 11))).toBe(invariantOf(puzzle))
})

describe.each(TEACHING_LADDER)('$id', (technique) => {
  const { id, family } = technique
  const positions = practiceCodesOf(id).map(parseExampleCode)

  test('is the simplest step in each of its practice positions', () => {
    const remedy = 'See "The stock" in docs/learning.md'
    expect(positions.length, remedy).toBeGreaterThanOrEqual(3)
    for (const puzzle of positions) {
      expect(search(puzzle, 2).count).toBe(1)
      expect(isPlainestFor(technique, puzzle)).toBe(true)
      const { step, simpler } = instanceIn(puzzle, id)!
      expect(step.technique).toBe(id)
      expect(simpler).toBeOneOf([undefined, ...(MAY_COME_WITH.get(id) ?? [])])
      if (family !== 'singles') continue
      const position = Position.of(puzzle)
      expect(position.candidates).toEqual(position.unmarked().candidates)
    }
  })

  test('has no position that is a disguise of another, or of an example', () => {
    const all = [...codesOf(id).map(parseExampleCode), ...positions]
    expect(new Set(all.map(invariantOf)).size).toBe(all.length)
  })

  const stock = puzzleStockOf(id)
  if (!stock) return
  test('is needed by each of its puzzles', () => {
    for (const puzzle of stock.codes.map(parseExampleCode).map(cluesOf)) {
      expect(search(puzzle, 2).count).toBe(1)
      expect(needsOf(puzzle).get(id)).toBe(stock.need)
    }
  })
})

test.each(['hidden-single', 'x-wing', 'cage-limits', 'law-of-leftovers'])(
  'the practice of %s goes on past its stock, with no position twice',
  (id) => {
    const keys = new Set<string>()
    const count = 2 * practiceCodesOf(id).length + 1
    for (let turn = 0, i = 0; i < count; i++) {
      const practice = practiceFor(id, turn)
      expect(nextStep(Position.of(practice.puzzle), TEACHING_LADDER, {})?.technique).toBe(id)
      keys.add(puzzleKey(practice.puzzle))
      turn = practice.turn + 1
    }
    expect(keys.size).toBe(count)
  },
)

test.each(['full-house', 'x-wing', 'rule-of-45', 'common-peers'])(
  'each puzzle for %s is new and unplayed, and needs nothing harder',
  (id) => {
    const keys = new Set<string>()
    const count = puzzleStockOf(id)!.codes.length + 2
    for (let turn = 0, i = 0; i < count; i++) {
      const { puzzle, turn: given } = puzzleFor(id, turn)
      expect([puzzle.values, puzzle.candidates]).toEqual([undefined, undefined])
      expect(needsOf(puzzle).get(id)).toBe('hardest')
      keys.add(puzzleKey(puzzle))
      turn = given + 1
    }
    expect(keys.size).toBe(count)
  },
)

test.each([
  ['swordfish', 'x-wing', true],
  ['naked-quad', 'x-wing', true],
  ['hidden-pair', 'x-wing', false],
  ['cage-permutations', 'rule-of-45', false],
  ['split-cage', 'rule-of-45', true],
])('%s is harder than %s: %s', (other, than, expected) => {
  expect(isHarder(other, than)).toBe(expected)
})

test('an unknown technique is refused by name', () => {
  expect(() => practiceFor('constructor', 0)).toThrow('no practice for "constructor"')
  expect(() => puzzleFor('constructor', 0)).toThrow('no puzzle that needs "constructor"')
})
