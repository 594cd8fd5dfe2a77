import { digitBit, lowestDigit } from '../model/mask'
import type { Position } from '../model/position'
import type { Constraint } from '../model/rules/definition'
import { cellTruth, houseTruth } from '../model/truth'
import type { Cell, Truth } from '../model/vocabulary'
import { canStillHold } from '../proof/cages'
import { caughtFault, MAX_NODES, ProofBudget } from '../proof/fault'

/**
 * A truth that can no longer be met: a cell with no digit, a digit with no place in a house, or a
 * constraint that cannot be filled. `sound` is an earlier position with none, and saves work.
 */
export function brokenTruth(position: Position, sound?: Position): Truth | undefined {
  const { digits, candidates, geometry, layout, size } = position
  const starved = candidates.findIndex((mask, cell) => !mask && !digits[cell])
  if (starved >= 0) return cellTruth(size, starved)
  for (const house of geometry.houses) {
    const missing = house.cells.reduce(
      (rest, cell) => rest & ~(digits[cell] ? digitBit(digits[cell]) : candidates[cell]),
      geometry.allDigits,
    )
    if (missing) return houseTruth(house, lowestDigit(missing))
  }
  const isChanged = (cell: Cell): boolean => candidates[cell] !== sound?.candidates[cell]
  return layout.constraints.find((each) => each.cells.some(isChanged) && isBroken(position, each))
    ?.code
}

/** One that is too large to decide counts as whole. */
function isBroken(position: Position, constraint: Constraint): boolean {
  let holds = true
  caughtFault(() => {
    holds = canStillHold(position, { kind: 'constraint', constraint }, new ProofBudget(MAX_NODES))
  })
  return !holds
}
