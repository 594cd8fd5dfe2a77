import { expect, test } from 'vitest'
import { range } from '../model/geometry'
import { seeded } from '../testing/puzzles'
import { sumCombinations, type SumQuestion } from './calculator'

const PLAIN = { size: 9, required: [], barred: [], mayRepeat: false }

/** Every ascending list of digits, tried one by one. */
function listed({ size, cells, sum, required, barred, mayRepeat }: SumQuestion) {
  let lists: number[][] = [[]]
  for (let i = 0; i < cells; i++) {
    lists = lists.flatMap((list) =>
      range(size + 1)
        .slice(Math.max(1, (list.at(-1) ?? 0) + (mayRepeat ? 0 : 1)))
        .map((digit) => [...list, digit]),
    )
  }
  return lists.filter(
    (list) =>
      list.reduce((a, b) => a + b) === sum &&
      required.every((digit) => list.includes(digit)) &&
      !barred.some((digit) => list.includes(digit)),
  )
}

test('it agrees with trying every list, page by page', () => {
  const random = seeded(1)
  let answered = 0
  for (let i = 0; i < 600; i++) {
    const [size, cells] = [4 + random(7), 1 + random(5)]
    const some = () => range(random(3)).map(() => 1 + random(size))
    const sum = range(cells).reduce((total) => total + 1 + random(size), 0)
    const question = { size, cells, sum, required: some(), barred: some(), mayRepeat: i % 2 > 0 }
    const all = listed(question)
    const crossedOut = all.filter(() => random(4) === 0)
    const left = all.filter((list) => !crossedOut.includes(list))
    const held = [...new Set(left.flat())].sort((a, b) => a - b)
    const must = held.filter((digit) => left.every((list) => list.includes(digit)))
    const from = all.length && random(all.length)
    expect(sumCombinations(question, { from, limit: 4, crossedOut })).toEqual({
      count: all.length,
      from,
      combinations: all.slice(from, from + 4),
      left: left.length,
      must,
      may: held.filter((digit) => !must.includes(digit)),
    })
    if (all.length > 1) answered++
  }
  expect(answered).toBeGreaterThan(100)
})

test('a page past the end gives the last', () => {
  const { from, combinations } = sumCombinations(
    { ...PLAIN, cells: 3, sum: 15 },
    { from: 90, limit: 3 },
  )
  expect([from, combinations.map((each) => each.join(''))]).toEqual([6, ['357', '456']])
})

test('it reaches the last of the longest list at 25x25', () => {
  const question = { ...PLAIN, size: 25, cells: 25, sum: 325, mayRepeat: true }
  const last = sumCombinations(question, { from: Number.MAX_SAFE_INTEGER, limit: 1 })
  expect(last.count).toBeGreaterThan(1e11)
  expect(last.combinations).toEqual([Array(25).fill(13)])
})
