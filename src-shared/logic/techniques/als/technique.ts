import type { Position } from '../../../model/position'
import type { Finding, Technique } from '../../technique'
import { tightFirst } from '../../trim'

/** Sets overlap in many ways, so each technique keeps to the instances that say something new. */
export const alsTechnique = (
  findings: (position: Position) => Iterable<Finding>,
  info: Omit<Technique, 'family' | 'find'>,
): Technique => ({
  ...info,
  family: 'als',
  mayBeLoose: true,
  find: (position) => tightFirst(position, findings(position)),
})
