import { describe, expect, it } from 'vitest'
import { classicLayout } from '../model/layout'
import { seeded, shuffled } from '../testing/puzzles'
import { canBeMet, fitOf } from './arrangements'
import { makeEquation, type Equation } from './equation'
import { range } from '../model/geometry'
import { digitsOf, maskOf } from '../model/mask'
import type { Digit, Mask } from '../model/vocabulary'

const layout = classicLayout([3, 3])

/** Every way to fill the cells, by trying them all. */
function everyWay({ cells, added, total }: Equation, masks: readonly Mask[]): Digit[][] {
  let ways: Digit[][] = [[]]
  masks.forEach((mask, i) => {
    ways = ways.flatMap((way) =>
      digitsOf(mask)
        .filter((digit) => way.every((d, j) => d !== digit || !layout.sees(cells[i], cells[j])))
        .map((digit) => [...way, digit]),
    )
  })
  const valueOf = (way: Digit[]) => way.reduce((sum, d, i) => sum + (i < added ? d : -d), 0)
  return ways.filter((way) => valueOf(way) === total)
}

describe('fitOf', () => {
  it.each([
    ['a cage', range(9), 0],
    ['outies that may repeat a digit', range(81), 0],
    ['a difference', range(27), 1],
  ])('keeps just the candidates that have a part in %s', (_, pool, taken) => {
    const random = seeded(1)
    const outcomes = new Set<boolean>()
    for (let round = 0; round < 150; round++) {
      const cells = shuffled(pool, random).slice(0, 2 + random(4))
      const masks = cells.map(() => maskOf(range(1 + random(5)).map(() => 1 + random(9))))
      const total = 5 * (cells.length - 2 * taken) - 4 + random(9)
      const equation = makeEquation(layout, cells.slice(taken), cells.slice(0, taken), total)
      const ways = everyWay(equation, masks)
      const kept = cells.map((_, i) => maskOf(ways.map((way) => way[i])))
      expect(fitOf(equation, masks).kept).toEqual(kept)
      expect(canBeMet(equation, masks)).toBe(ways.length > 0)
      outcomes.add(ways.length > 0)
    }
    expect(outcomes.size).toBe(2)
  })
})
