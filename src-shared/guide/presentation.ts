// How a technique's practice looks, so that it is practised as it is met in play.
import type { Routine } from '../model/consequences'
import { isBasic } from '../model/path'
import type { TechniqueId, TechniqueInfo } from '../model/technique'

const UNMARKED: readonly TechniqueId[] = [
  'full-house',
  'hidden-single',
  'naked-single',
  'cage-last-cell',
]

const ONE_DIGIT: readonly TechniqueId[] = [
  ...['pointing', 'claiming', 'common-peers', 'simple-colouring', 'multi-colouring'],
  ...['x-chain', 'broken-wing', 'nishio'],
]

/** Whether it is seen from the filled cells alone, and so is shown and practised without candidates. */
export const needsNoMarks = (id: TechniqueId): boolean => UNMARKED.includes(id)

/** Whether its cell is plain to see, so that naming its digit would be the answer and no clue. */
export const asksForDigit = (id: TechniqueId): boolean => needsNoMarks(id) && id !== 'hidden-single'

/** What Play can do for the player on the way to a technique, without taking the technique itself. */
export function routineBefore(id: TechniqueId): Routine | undefined {
  if (needsNoMarks(id)) return undefined
  return isBasic(id) ? 'singles' : 'basics'
}

/** Whether its pattern lies in the candidates of one digit, which practice then highlights. */
export const followsOneDigit = ({ id, family }: Pick<TechniqueInfo, 'id' | 'family'>): boolean =>
  family === 'fish' || family === 'turbots' || ONE_DIGIT.includes(id)
