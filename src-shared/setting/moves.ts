// The moves of the local search that fills a pattern. Each starts from a solution.
import type { Random } from '../generate/random'
import { digitBit, digitsOf, isSingle, lowestDigit } from '../model/mask'
import type { Mask } from '../model/vocabulary'
import type { Grid, Pattern } from './pattern'

const EFFORT = 20

const pickDigit = (mask: Mask, random: Random): number | undefined =>
  mask ? random.pick(digitsOf(mask)) : undefined

/** One of the pattern's digits changed, to one that no given rules out. It may leave no solution. */
export function changed(pattern: Pattern, grid: Grid, random: Random): Grid | undefined {
  const { layout, blank, cells } = pattern
  const cell = random.pick(cells)
  const masks = pattern.filledFrom(grid)
  let open = blank[cell] & ~masks[cell]
  for (const peer of layout.peers[cell]) if (isSingle(masks[peer])) open &= ~masks[peer]
  const digit = pickDigit(open, random)
  return digit === undefined ? undefined : grid.with(cell, digit)
}

/**
 * Another solution, in which two digits have traded places in as few cells as they must (a Kempe
 * chain). It needs no search, which on a large grid costs far more than anything else.
 */
export function traded(pattern: Pattern, grid: Grid, random: Random): Grid | undefined {
  const { blank, cells } = pattern
  const start = random.pick(cells)
  const digit = pickDigit(blank[start] & ~digitBit(grid[start]), random)
  if (digit === undefined) return undefined
  const pair = digitBit(digit) | digitBit(grid[start])
  const masks = blank.map((mask, cell) => {
    const own = digitBit(grid[cell])
    return own & pair ? mask & pair : own
  })
  const trial = pattern.propagate(masks.with(start, digitBit(digit)))
  if (!trial) return undefined
  const holds = grid.every(
    (own, cell) =>
      isSingle(trial.masks[cell]) || (trial.narrow(cell, digitBit(own)) && trial.propagate()),
  )
  return holds ? Array.from(trial.masks, lowestDigit) : undefined
}

/** A fresh start: a solution with random digits in a few of the pattern's cells, or else `grid`. */
export function* scattered(pattern: Pattern, grid: Grid, random: Random): Generator<void, Grid> {
  let masks = pattern.blank
  let latest = grid
  for (const cell of random.shuffled(pattern.cells).slice(0, pattern.layout.geometry.size)) {
    const digit = pickDigit(pattern.propagate(masks)?.masks[cell] ?? 0, random)
    if (digit === undefined) break
    const trial = masks.with(cell, digitBit(digit))
    const solution = pattern.search(trial, 1, EFFORT)?.solutions.at(0)
    if (solution) [masks, latest] = [trial, solution]
    yield
  }
  return latest
}
