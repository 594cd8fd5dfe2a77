import { countBits, digitsOf } from '../../../model/mask'
import type { Position } from '../../../model/position'
import { cellTruth, houseTruth } from '../../../model/truth'
import type { Candidate, Cell, Mask } from '../../../model/vocabulary'
import { MAX_TRUTHS } from '../../../proof/check'
import { conjugatesBothWays } from '../../conjugates'
import type { Finding } from '../../technique'

/** The cells that have two candidates, grouped by those two. */
function bivaluesIn({ candidates }: Position): Map<Mask, Cell[]> {
  const alike = new Map<Mask, Cell[]>()
  for (let cell = 0; cell < candidates.length; cell++) {
    const pair = candidates[cell]
    if (countBits(pair) !== 2) continue
    const known = alike.get(pair)
    if (known) known.push(cell)
    else alike.set(pair, [cell])
  }
  return alike
}

export function* wWings(position: Position): Generator<Finding> {
  for (const cells of bivaluesIn(position).values()) {
    for (const [i, first] of cells.entries()) {
      for (const second of cells.slice(i + 1)) {
        if (!position.layout.sees(first, second)) yield* wWingsOn(position, [first, second])
      }
    }
  }
}

function* wWingsOn(position: Position, pincers: readonly [Cell, Cell]): Generator<Finding> {
  const { layout, geometry, size } = position
  const digits = digitsOf(position.candidates[pincers[0]])
  for (const [digit, linkDigit] of [digits, digits.toReversed()]) {
    const eliminate = position.seenByAll(pincers, digit)
    if (eliminate.length === 0) continue
    const link = conjugatesBothWays(position, linkDigit).find(({ cells }) =>
      cells.every((cell, end) => layout.sees(cell, pincers[end])),
    )
    if (!link) continue
    yield {
      eliminate,
      pattern: { kind: 'w-wing', pincers, digit, linkDigit, link },
      because: [
        ...pincers.map((cell) => cellTruth(size, cell)),
        houseTruth(geometry.houses[link.house], linkDigit),
      ],
    }
  }
}

/** Chains of four or more such cells, an even number, shortest first. */
export function remotePairs(position: Position): Finding[] {
  const found: Finding[] = []
  for (const alike of bivaluesIn(position).values()) {
    if (alike.length < 4) continue
    for (const cells of alike.flatMap((start) => shortestChains(position, alike, start))) {
      const { length } = cells
      if (length < 4 || length % 2 || length > MAX_TRUTHS || cells[0] > cells[length - 1]) continue
      const eliminate = seenByBothHalves(position, cells)
      if (eliminate.length === 0) continue
      found.push({
        eliminate,
        pattern: { kind: 'remote-pairs', cells },
        because: cells.map((cell) => cellTruth(position.size, cell)),
      })
    }
  }
  return found.sort((a, b) => a.because.length - b.because.length)
}

function shortestChains({ layout }: Position, alike: readonly Cell[], start: Cell): Cell[][] {
  const chains = new Map([[start, [start]]])
  for (const [end, chain] of chains) {
    for (const next of alike) {
      if (!chains.has(next) && layout.sees(end, next)) chains.set(next, [...chain, next])
    }
  }
  return [...chains.values()]
}

/** The pair's candidates in cells that see both an odd and an even cell of the chain. */
function seenByBothHalves(position: Position, chain: readonly Cell[]): Candidate[] {
  const [odd, even] = [0, 1].map(
    (half) =>
      new Set(chain.flatMap((cell, i) => (i % 2 === half ? position.layout.peers[cell] : []))),
  )
  const cells = [...odd].filter((cell) => even.has(cell) && !chain.includes(cell))
  return position.candidatesIn(cells, position.candidates[chain[0]])
}
