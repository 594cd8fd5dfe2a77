// How a technique's practice looks, so that it is practised as it is met in play.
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

/** Whether its pattern lies in the candidates of one digit, which practice then highlights. */
export const followsOneDigit = ({ id, family }: Pick<TechniqueInfo, 'id' | 'family'>): boolean =>
  family === 'fish' || family === 'turbots' || ONE_DIGIT.includes(id)
