import fc from 'fast-check'
import { expect, it } from 'vitest'
import { rowsOf, sampleLines } from '../testing/texts'
import { codesIn } from './codes/in-line'
import { Reader, readText, START } from './read'
import { anyRow } from './row'
import { isShortTitle } from './short-title'
import { usualRow } from './usual-row'

const RUNS = { seed: 1, numRuns: 3000 }

const rowLike = fc
  .record({
    signs: fc.constantFrom('123456789', '0123456789', '...159', '1_*-', '12  '),
    picks: fc.array(fc.nat(9), { minLength: 3, maxLength: 12 }),
    gap: fc.constantFrom('', ' ', '  ', ',', ', ', ';', '; ', '\t', '|', ' | '),
    bar: fc.constantFrom('', '', ' ', '|', ' | ', '||', '| |'),
    edges: fc.tuple(...[0, 1].map(() => fc.constantFrom('', '', ' ', '|', '| ', ' |', ',', ', '))),
    isTrimmed: fc.boolean(),
  })
  .map(({ signs, picks, gap, bar, edges, isTrimmed }) => {
    const cells = picks.map((pick, at) => {
      const cell = signs[pick % signs.length]
      return (at === 0 ? '' : (at % 3 === 0 && bar) || gap) + (isTrimmed ? cell.trim() : cell)
    })
    return edges.join(cells.join(''))
  })

it('reads a usual row just as any row is read', () => {
  const usual = fc.sample(rowLike, { ...RUNS, numRuns: 30_000 }).filter((line) => usualRow(line))
  expect(usual.length).toBeGreaterThan(3000)
  expect(usual.map((line) => [line, usualRow(line)])).toEqual(
    usual.map((line) => [line, anyRow(line)]),
  )
})

it.each([
  '530070000',
  '53..7....',
  '53_|_7_|___',
  ' 5 3 . | . 7 . | . . .',
  '| 5  3  . | .  7  . | .  .  . |',
  '5,3,0,0,7,0,0,0,0',
  '5\t3\t\t\t7\t\t\t\t',
  '| 5 | 3 |   |   | 7 |   |   |   |   |',
])('takes %j for a usual row', (line) => {
  expect(usualRow(line)?.cells).toHaveLength(9)
})

it('finds no row and no code in a short title', () => {
  const words = ['Grid', 'Abcd', 'Puzzle', 'abc', 'a', 'x', '1', '12', '#3', '(4)', '-', '12345678']
  const title = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 9 })
  const titles = fc.sample(title, RUNS).map((parts) => parts.join(' '))
  const short = [...titles, 'Abcd abc a a'].filter(isShortTitle)
  expect(short.length).toBeGreaterThan(200)
  expect(short.filter((line) => anyRow(line) || codesIn(line).length > 0)).toEqual([])
})

it('reads the same grids when lines arrive one by one, though each looks at the next', () => {
  const lines = [1, 2, 3, 4].flatMap((seed) => [
    `Grid ${seed}`,
    ...rowsOf(sampleLines([3, 3], seed)[0], ' '),
  ])
  const reader = new Reader()
  const drain = () => {
    const entries = []
    for (let read; (read = reader.read());) entries.push(...read)
    return entries
  }
  const early = lines.flatMap((line) => (reader.push(line), drain()))
  reader.end()
  expect([...early, ...drain()]).toEqual(readText(lines.join('\n')))
})

it('makes titles again from a place that was reached without them', () => {
  const line = `a1 ${sampleLines([3, 3], 1)[0]} 7.2`
  const counter = new Reader(START, true)
  counter.push(line)
  const reader = new Reader(counter.resumePoint)
  reader.push(line)
  reader.end()
  expect(reader.read()).toMatchObject([{ puzzle: { title: 'a1 7.2' } }])
})
