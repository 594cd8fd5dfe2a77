import type { ChainNode, StrongLink } from '../../../model/patterns/chains'
import { chainCode, type Term, termOf } from '../../eureka'
import { setLinkCode } from '../../nodes'
import type { Scene } from '../../scene'
import { spots } from '../../shapes'

/** `(5)r1c2 = (5-3)r1c8 = (3)r4c8 - (3=7)r4c1`. A lemma's link carries its name: `=L1=`. */
export function eureka(links: readonly StrongLink[], scene: Scene): string {
  const term = ({ cells, digit }: ChainNode): Term => termOf(scene, spots(cells, digit))
  return chainCode(
    links.flatMap(({ from, to, within }) =>
      within.kind === 'set'
        ? ['-', { code: setLinkCode(within.set, [from.digit], [to.digit], scene) }]
        : ['-', term(from), within.kind === 'lemma' ? `=${within.lemma}=` : '=', term(to)],
    ),
  )
}
