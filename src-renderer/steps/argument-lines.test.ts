import { expect, test } from 'vitest'
import { shapesAt, visibleLines } from './argument-lines'

const mark = (cage: number) => [{ kind: 'cage' as const, cage }]
const line = (name: string, cage?: number, inner?) => ({
  words: [name],
  shapes: cage ? mark(cage) : [],
  inner,
})

const nested = line('net', 2, [line('inside', 3)])
const argument = [
  line('case 1', undefined, [{ ...line('first', 1), focus: mark(9) }, nested, line('last', 4)]),
  line('case 2', undefined, [line('other', 5)]),
]

const drawn = (toggled) =>
  visibleLines(argument, new Set(toggled)).map(
    (each) => `${each.inference.words}: ${shapesAt(each).map(({ cage }) => cage)}`,
  )

test('the board shows the argument so far, and nothing of another case', () => {
  expect(drawn([])).toEqual([
    'case 1: ',
    'first: 9,1',
    'net: 1,2',
    'last: 1,2,4',
    'case 2: ',
    'other: 5',
  ])
})

test('what an unfolded argument draws stays inside it', () => {
  expect(drawn([nested]).slice(3, 5)).toEqual(['inside: 1,3', 'last: 1,2,4'])
})
