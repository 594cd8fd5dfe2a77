// The checker for a player's own argument. Like that for steps, it knows no technique and no solution.

import type { Position } from '../../model/position'
import type { Conclusions } from '../../model/step'
import type { Written, WrittenProof } from '../../model/written'
import { caughtFault } from '../fault'
import { liveClaims, unprovedClaims, withoutRivals } from './claims'
import { Follower } from './follow'
import { isEmpty, NOTHING, together } from './statement'
import type { Consequence, Setting, Verdict } from './verdict'

export function checkProof(
  setting: Setting,
  proof: WrittenProof,
  claims?: Written['claims'],
): Verdict {
  const follower = new Follower(setting)
  let found: Consequence[] = []
  if (caughtFault(() => (found = follower.proof(proof)))) follower.fail({ code: 'undecided' })
  const { links, grounds, fault } = follower
  if (fault) return { ...NOTHING, links, grounds, fault, consequences: [] }
  return { links, grounds, ...settle(setting.position, found, claims, links.length + 1) }
}

/** Holds the claims to what was found. `link` is the number that a fault in them takes. */
export function settle(
  position: Position,
  found: readonly Consequence[],
  claims: Written['claims'],
  link: number,
): Omit<Verdict, 'links' | 'grounds'> {
  const consequences = found.map((each) => withoutRivals(position, each))
  if (!claims || isEmpty(claims)) return { ...together(consequences), consequences }
  const live = liveClaims(position, claims)
  const refused = (code: 'unproved' | 'stale-claim', claim: Conclusions) => ({
    ...NOTHING,
    consequences,
    fault: { code, claim, link, span: claims.span },
  })
  if (isEmpty(live)) return refused('stale-claim', claims)
  const unproved = unprovedClaims(position, live, together(found))
  if (!isEmpty(unproved)) return refused('unproved', unproved)
  return { ...together([...consequences, live]), consequences }
}
