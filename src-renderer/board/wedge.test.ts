import { expect, test } from 'vitest'
import { range } from '../../src-shared/model/geometry'
import { CELL } from './metrics'
import { wedge } from './wedge'

const pointsOf = (path: string) =>
  path
    .slice(1, -1)
    .split('L')
    .map((point) => point.split(' ').map(Number))

/** The shoelace formula. */
const areaOf = (points: number[][]) =>
  points.reduce(
    (sum, [x, y], i) => sum + (points.at(i - 1)![0] * y - x * points.at(i - 1)![1]),
    0,
  ) / 2

test.each([1, 2, 3, 4, 5, 6])('%i wedges share out their cell, and stay in it', (count) => {
  const wedges = range(count).map((i) => pointsOf(wedge({ x: 200, y: 200 }, i, count)))
  const shares = wedges.map((points) => areaOf(points) / CELL ** 2)
  expect(shares.reduce((a, b) => a + b)).toBeCloseTo(1)
  expect(Math.min(...shares)).toBeGreaterThan(0.8 / count)
  expect([Math.min(...wedges.flat(2)), Math.max(...wedges.flat(2))]).toEqual([200, 300])
})
