import { guardiansOf } from '../../../model/guardians'
import type { GuardedPattern } from '../../../model/patterns/guardians'
import type { Position } from '../../../model/position'
import type { Premises, TechniqueInfo } from '../../../model/technique'
import { cellTruth, houseTruth } from '../../../model/truth'
import type { Truth } from '../../../model/vocabulary'
import { conclusionsOfAny, newLemmas } from '../../lemmas'
import { type Finding, patternsOf, type Technique } from '../../technique'
import { SeenConclusions } from '../../trim'
import { bivalueOddagons, brokenWings } from './odd-rings'
import { tridagons } from './tridagons'

function truthsOf({ size, geometry }: Position, pattern: GuardedPattern): Truth[] {
  if (pattern.kind === 'broken-wing') {
    return pattern.houses.map((house) => houseTruth(geometry.houses[house], pattern.digit))
  }
  const cells = pattern.kind === 'tridagon' ? pattern.boxes.flat() : pattern.cells
  return cells.map((cell) => cellTruth(size, cell))
}

/** The patterns that conclude something, and after them those that only prove a lemma. */
function* findings(
  position: Position,
  { keepsLemmas }: Premises,
  patterns: readonly GuardedPattern[],
): Generator<Finding> {
  const concluded = new SeenConclusions()
  const lemmasOnly: Finding[] = []
  for (const pattern of patterns) {
    const oneOf = guardiansOf(position, pattern)
    if (oneOf.length === 0) continue
    const conclusions = conclusionsOfAny(position, oneOf)
    const claim = { kind: 'guardians', of: pattern.kind } as const
    const proves = keepsLemmas ? newLemmas(position, pattern.kind, [{ claim, oneOf }]) : []
    const finding = {
      ...conclusions,
      ...(proves.length > 0 && { proves }),
      pattern,
      because: truthsOf(position, pattern),
    }
    if (concluded.isNew(conclusions)) {
      concluded.note(conclusions)
      yield finding
    } else if (proves.length > 0 && conclusions.eliminate.length === 0) lemmasOnly.push(finding)
  }
  yield* lemmasOnly
}

const technique = (
  info: Omit<TechniqueInfo, 'family'> & { id: GuardedPattern['kind'] },
  search: (position: Position) => readonly GuardedPattern[],
): Technique => ({
  ...info,
  family: 'exotic',
  names: patternsOf(info.id),
  find: (position, premises) => findings(position, premises, search(position)),
})

export const guardianTechniques: readonly Technique[] = [
  {
    ...technique(
      {
        id: 'broken-wing',
        name: 'Broken Wing',
        rating: 7.7,
        idea: 'An odd ring of places for one digit cannot alternate, so one of the other places in its houses is true.',
        lesson:
          'Follow one digit round a ring of five or seven cells, each sharing a house with the next. If those houses had no other places for it, the ring would have to go true, false, true all the way round, which an odd ring cannot. So one of the other places, the guardians, is true, and the digit leaves any cell that sees them all.',
      },
      brokenWings,
    ),
    mayBeLoose: true,
  },
  {
    ...technique(
      {
        id: 'bivalue-oddagon',
        name: 'Bivalue Oddagon',
        rating: 7.7,
        idea: 'An odd ring of cells cannot be filled with just two digits, so one of their other candidates is true.',
        lesson:
          'Look for a ring of five or seven cells that all have the same two candidates, each cell seeing the next. Those two digits would have to take turns round it, which an odd ring does not allow. So one of the cells’ other candidates, the guardians, is true, and whatever they all rule out goes. Unlike a Unique Rectangle, it does not assume one solution.',
      },
      bivalueOddagons,
    ),
    mayBeLoose: true,
  },
  technique(
    {
      id: 'tridagon',
      name: 'Tridagon',
      rating: 8.0,
      requires: ['boxes'],
      idea: 'Twelve cells on diagonals of four boxes cannot be filled from three digits, so one of their other candidates is true.',
      lesson:
        'Look for four boxes in a rectangle, each with the same three digits in three cells on a diagonal, which may wrap round the box. If one diagonal slopes the other way from the rest, the twelve cells cannot be filled from those digits alone. So one of their other candidates, the guardians, is true. A lone guardian is placed, and several make a lemma for chains and nets to start from.',
    },
    tridagons,
  ),
]
