import { expect, it } from 'vitest'
import { entryDigits, isLoop, withLargerNode, withNode, withSet } from './chain-edits'

const node = (digit: number, ...cells: number[]) => ({ digits: [digit], cells })
const CHAIN = [node(5, 0, 1), node(5, 8), node(5, 17), node(5, 9)]

it('a node is added, and taken back when it is chosen again', () => {
  const longer = withNode(CHAIN, node(2, 9))
  expect(longer).toEqual([...CHAIN, node(2, 9)])
  expect(withNode(longer, node(2, 9))).toEqual(CHAIN)
})

it('one candidate of the first node closes a loop on all of it, and opens it again', () => {
  const loop = withNode(CHAIN, node(5, 1))
  expect(loop).toEqual([...CHAIN, node(5, 0, 1)])
  expect([isLoop(CHAIN), isLoop(loop)]).toEqual([false, true])
  expect(withNode(loop, node(5, 1))).toEqual(CHAIN)
})

it.each([
  [[], node(5, 1), [node(5, 1)]],
  [[node(5, 2)], node(5, 1), [node(5, 1, 2)]],
  [[node(5, 1, 2)], node(5, 1), [node(5, 2)]],
  [[node(5, 1)], node(5, 1), []],
  [[node(5, 1, 2)], node(3, 1), [{ digits: [3, 5], cells: [1, 2] }]],
])('case %# of adding to the last node', (nodes, more, expected) => {
  expect(withLargerNode(nodes, more)).toEqual(expected)
})

it('a set follows a weak link on the last digit, if it has that digit', () => {
  expect(entryDigits(CHAIN, [2, 5, 7])).toEqual([5])
  expect(entryDigits(CHAIN, [2, 3, 7])).toBeUndefined()
  expect(entryDigits([], [2, 5, 7])).toBeUndefined()
  expect(withSet(CHAIN, [10, 11], [5], 2)).toEqual([...CHAIN, node(5, 10, 11), node(2, 10, 11)])
})

it('a set takes in the last node where a strong link is due', () => {
  expect(withSet([node(5, 10)], [10, 11], [5], 2)).toEqual([node(5, 10, 11), node(2, 10, 11)])
})
