import { expect, test } from 'vitest'
import { distance } from './metrics'
import { tagCentres } from './tags'

const tagAt = (x: number, y: number) => ({ disc: { x, y, radius: 15 }, width: 18, height: 18 })

test('a tag stands against its disc, clear of a mark beside it', () => {
  const [free] = tagCentres([tagAt(150, 150)], [], 900)
  const [moved] = tagCentres([tagAt(150, 150)], [{ ...free, radius: 10, weight: 1 }], 900)
  expect(distance(moved, free)).toBeGreaterThanOrEqual(19)
  for (const centre of [free, moved]) expect(distance(centre, { x: 150, y: 150 })).toBeLessThan(25)
})

test('the tags of one disc keep apart, and on the board', () => {
  const [first, second] = tagCentres([tagAt(880, 20), tagAt(880, 20)], [], 900)
  expect(distance(first, second)).toBeGreaterThanOrEqual(18)
  for (const { x, y } of [first, second]) expect(Math.min(900 - x, y)).toBeGreaterThanOrEqual(9)
})
