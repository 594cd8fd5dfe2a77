import { range } from '../../../model/geometry'
import { digitBit, digitsOf, lowestDigit } from '../../../model/mask'
import type { Position } from '../../../model/position'
import { parseTruth } from '../../../model/truth'
import type { Truth } from '../../../model/vocabulary'
import { nextStep } from '../../solve'
import type { Ladder } from '../../technique'
import { withoutSpareTruths } from '../../trim'
import { fishTechniques } from '../fish'
import { hiddenTriple, nakedTriple } from '../subsets'
import { turbotTechniques } from '../turbots'
import { wingTechniques } from '../wings'
import type { Absence, NetGrid, NetRule } from './rule'

/** The patterns of two or three truths that a player sees at a glance. */
const SMALL_PATTERNS: Ladder = [
  nakedTriple,
  hiddenTriple,
  ...fishTechniques,
  ...turbotTechniques,
  ...wingTechniques,
]
  .filter(({ rating }) => rating <= 4.4)
  .sort((a, b) => a.rating - b.rating)

/** Triples, small fish, turbots and wings, by their ordinary techniques on a copy of the grid. */
export const patternRule = (start: Position): NetRule => ({
  groups: [range(start.geometry.cellCount)],
  wake(_, grid) {
    const position = positionOn(start, grid)
    const step = nextStep(position, SMALL_PATTERNS, {})
    return (
      step && {
        eliminate: step.eliminate,
        needs: () => step.because.flatMap((truth) => absencesIn(position, truth)),
        step: (at, eliminate) => withoutSpareTruths(at, { ...step, eliminate }),
      }
    )
  },
})

function positionOn(start: Position, grid: NetGrid): Position {
  const position = start.clone()
  for (let cell = 0; cell < start.digits.length; cell++) {
    const mask = grid.candidates(cell)
    if (mask === 0 && !start.digits[cell]) position.place(cell, lowestDigit(grid.options(cell)))
    for (const digit of digitsOf(position.candidates[cell] & ~mask)) position.eliminate(cell, digit)
  }
  return position
}

/** Every option that a truth lacks. */
function absencesIn(position: Position, name: Truth): Absence[] {
  const truth = parseTruth(position, name)
  if (truth?.kind === 'cell') return [[truth.cell, ~position.candidates[truth.cell]]]
  if (truth?.kind !== 'house') return []
  return truth.house.cells
    .filter((cell) => !position.has(cell, truth.digit))
    .map((cell) => [cell, digitBit(truth.digit)])
}
