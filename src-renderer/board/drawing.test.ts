import { describe, expect, test } from 'vitest'
import { range } from '../../src-shared/model/geometry'
import { seeded } from '../../src-shared/testing/puzzles'
import { arrowBetween, routed, type Arrow } from './arrows'
import { circlesFor } from './magnify'
import { distance, Metrics, type Point } from './metrics'
import { cornerJoins, outline } from './outline'
import { cageTints } from './tints'

describe('spots', () => {
  test.each(range(26).slice(4))(
    'a Killer mark stays inside its cell and below the sum at size %i',
    (size) => {
      const metrics = new Metrics(size, true)
      const spots = range(size).map((i) => metrics.spot([0, i + 1]))
      expect(new Set(spots.map(({ x, y }) => `${x},${y}`)).size).toBe(size)
      for (const { x, y } of spots) {
        expect(y - metrics.markSize / 2).toBeGreaterThan(24)
        expect(Math.max(x, y) + metrics.markSize / 2).toBeLessThan(94)
      }
    },
  )
})

describe('outlines', () => {
  test('one cell is a square', () => {
    expect(outline(4, [5], 10)).toBe('M110 110L190 110L190 190L110 190Z')
  })

  test('an L turns through its inner corner', () => {
    expect(outline(4, [0, 4, 5], 10)).toContain('L90 10L90 110L190 110')
  })

  test('a ring has two loops, and the ends of two rows are not joined', () => {
    expect(outline(4, [0, 1, 2, 4, 6, 8, 9, 10], 10).match(/Z/g)).toHaveLength(2)
    expect(outline(4, [3, 4], 10).match(/Z/g)).toHaveLength(2)
  })

  test('a band on a diagonal is a square for each cell, though they meet at their corners', () => {
    expect(outline(4, [0, 5], 0)).toBe('M0 0L100 0L100 100L0 100ZM100 100L200 100L200 200L100 200Z')
    expect(outline(4, [1, 4], 0)).toBe('M100 0L200 0L200 100L100 100ZM0 100L100 100L100 200L0 200Z')
  })

  test('a band covers the area of its cells and no more, whatever their shape', () => {
    const random = seeded(1)
    for (let round = 0; round < 200; round++) {
      const cells = range(25).filter(() => random(2))
      // The shoelace formula, by which a hole counts against its loop.
      const terms = outline(5, cells, 0)
        .split('Z')
        .slice(0, -1)
        .flatMap((loop) => {
          const points = loop
            .slice(1)
            .split('L')
            .map((point) => point.split(' ').map(Number))
          return points.map(([x, y], i) => points.at(i - 1)![0] * y - points.at(i - 1)![1] * x)
        })
      expect(terms.reduce((a, b) => a + b, 0) / 2).toBe(cells.length * 100 * 100)
    }
  })

  test('only cells that meet at a corner alone get a join', () => {
    expect(cornerJoins(4, [0, 5], 10)).toBe('M90 90l20 20')
    expect(cornerJoins(4, [0, 1, 5], 10)).toBe('')
  })

  test('cages that share a side differ in tint', () => {
    const cages = [[0, 1], [2, 3], [4, 5, 6], [7]].map((cells) => ({ cells }))
    expect(cageTints(4, cages)).toEqual([0, 1, 2, 0])
  })
})

describe('arrows', () => {
  const [from, to] = [100, 500].map((x) => ({ x, y: 200, radius: 15 }))

  /** Points all along the shaft. */
  function traced({ shaft }: Arrow): Point[] {
    const [x0, y0, x1, y1, x2, y2, x3, y3] = shaft.split(/[MC ]/).slice(1).map(Number)
    const blend = (t: number, a: number, b: number, c: number, d: number) =>
      (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t ** 3 * d
    return range(101).map((i) => ({
      x: blend(i / 100, x0, x1, x2, x3),
      y: blend(i / 100, y0, y1, y2, y3),
    }))
  }

  test('run straight when nothing is in the way', () => {
    for (const { y } of traced(arrowBetween(from, to, [], 900))) expect(y).toBeCloseTo(200)
  })

  test.each([
    ['a candidate', 300, 15],
    ['a large digit', 300, 27],
    ['a large digit near one end', 170, 27],
  ])('bend round %s', (_, x, radius) => {
    const obstacle = { x, y: 200, radius, weight: 3 }
    const gaps = traced(arrowBetween(from, to, [obstacle], 900)).map((at) => distance(at, obstacle))
    expect(Math.min(...gaps)).toBeGreaterThan(radius * 0.85)
  })

  test('do not lie on top of each other', () => {
    const [there, back] = routed([{ ends: [from, to] }, { ends: [to, from] }], [], 900)
    expect(distance(traced(there)[50], traced(back)[50])).toBeGreaterThan(10)
  })

  test.each([-1, 1])('arch away from an arrow that arrives at their side (%i)', (side) => {
    const arriving = { x: from.x - 4, y: 200 + side * 25, radius: 10, weight: 2 }
    const arch = arrowBetween(from, { ...from, x: from.x + 32 }, [arriving], 900)
    expect(Math.sign(traced(arch)[50].y - 200)).toBe(-side)
  })

  test('stay on the board', () => {
    const [left, right] = [from, to].map((end) => ({ ...end, y: 20 }))
    const arrow = arrowBetween(left, right, [{ x: 300, y: 25, radius: 40, weight: 3 }], 900)
    expect(Math.min(...traced(arrow).map(({ y }) => y))).toBeGreaterThan(0)
  })
})

describe('discs on a 25x25', () => {
  const metrics = new Metrics(25, false)

  test.each([
    [[1], 27],
    [[17, 22], 24],
    [[1, 2, 3], 16],
  ])('the digits %j grow to a radius of %i, apart and in their cell', (digits, least) => {
    const circles = circlesFor(
      metrics,
      digits.map((digit) => [0, digit]),
      27.5,
    )
    for (const [i, circle] of circles.entries()) {
      const { x, y, radius } = circle
      expect(radius).toBeGreaterThanOrEqual(least)
      expect(Math.min(x, y, 100 - x, 100 - y)).toBeGreaterThan(radius - 0.01)
      for (const other of circles.slice(0, i))
        expect(distance(circle, other)).toBeGreaterThan(1.9 * radius)
    }
  })
})
