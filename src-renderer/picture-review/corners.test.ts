import { expect, it } from 'vitest'
import { clockwise, cornerName, defaultCorners, withCorner } from './corners'

const SQUARE = defaultCorners({ width: 200, height: 100 })
const [a, b, c, d] = SQUARE

it('starts from a square in the middle, whatever the picture’s shape', () => {
  expect((b[0] - a[0]) * 200).toBeCloseTo((d[1] - a[1]) * 100)
  expect([a[0] + c[0], a[1] + c[1]]).toEqual([1, 1])
})

it('keeps a corner inside the picture', () => {
  expect(withCorner(SQUARE, 1, [1.5, -1])).toEqual([a, [1, 0], c, d])
})

it('puts corners clockwise, and refuses those that cross or fold in', () => {
  expect(clockwise(SQUARE)).toEqual(SQUARE)
  expect(clockwise([a, d, c, b])).toEqual(SQUARE)
  expect(clockwise([a, c, b, d])).toBeUndefined()
  expect(clockwise([[0.6, 0.6], b, c, d])).toBeUndefined()
})

it('names a corner by its place in a picture that is turned', () => {
  expect([0, 3].map((index) => cornerName([b, c, d, a], index))).toEqual(['Top right', 'Top left'])
})
