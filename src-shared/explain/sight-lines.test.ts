import { expect, test } from 'vitest'
import { netAgainst, netTechniques } from '../logic/techniques/nets'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import { marked, stepsOf } from '../testing/patterns'
import { explain } from './explain'
import { plainText } from './words'

const disjoint = (notes: string): Puzzle => ({
  ...marked(notes),
  rules: [{ kind: 'disjoint-groups' }],
})

/** The pivot sees r4c4 only as both are first in their boxes. */
const WING = disjoint('r1c1=12 r1c5=13 r4c4=23')

test('a step names and shades a house by which its cells see each other', () => {
  const position = Position.of(WING)
  const [step] = stepsOf('xy-wing', WING)
  const { words, shapes } = explain(step, position)
  expect(plainText(words)).toMatchInlineSnapshot(
    `"r1c1 is 1 or 2: a 1 there makes r1c5 a 3, and a 2 there makes r4c4 a 3. One of those two cells is always 3, so 3 leaves r1c4, r1c7, r2c4, r3c4, r4c2, r4c5, r4c8, r5c5 and r6c5, which see both. r1c1, r1c7 and r4c4 see each other by disjoint group 1, and r1c5, r4c2 and r4c8 by disjoint group 2."`,
  )
  const shaded = shapes.flatMap((shape) =>
    shape.kind === 'house' ? position.geometry.houses[shape.house].code : [],
  )
  expect(shaded.sort()).toEqual(['g1', 'g2'])
})

test('so does a line of a net', () => {
  const position = Position.of(WING)
  const net = netAgainst(position, [31, 3], netTechniques)!
  const lines = explain(net, position).argument!().map(({ words }) => plainText(words))
  expect(lines.join(' ')).toMatch(/the 2 in r4c4 \(by disjoint group 1\)/)
})

test('lines and boxes go without saying', () => {
  const puzzle = disjoint('r1c1=12 r1c5=13 r5c1=23')
  const step = stepsOf('xy-wing', puzzle)[0]
  const plain = { ...step, eliminate: [[40, 3] as const] }
  expect(plainText(explain(plain, Position.of(puzzle)).words)).toMatch(
    /3 leaves r5c5, which sees both\.$/,
  )
})
