// What follows from a chain whose links all hold.

import { digitsOf, unionOf } from '../../model/mask'
import type { Conclusions } from '../../model/step'
import type { WrittenNode } from '../../model/written'
import type { Options } from '../counting'
import { judgeWeak } from './links'
import {
  among,
  beyond,
  clausesOf,
  common,
  consequencesOf,
  isEmpty,
  optionsOf,
  together,
} from './statement'
import type { Consequence, LinkVerdict, Setting } from './verdict'

/**
 * If the start of a strong link is false, the end of every later one is true. So what a start and a
 * later end both give follows, and in a loop what any start and any end do. The whole chain comes
 * first, and then each part of it that gives something more.
 */
export function consequencesOfChain(
  setting: Setting,
  links: readonly LinkVerdict[],
): Consequence[] {
  const strong = links.filter(({ isStrong }) => isStrong)
  const { length } = strong
  const closing =
    length > 1 ? judgeWeak(setting, [strong[length - 1].to, strong[0].from]) : undefined
  const isLoop = closing !== undefined && 'by' in closing
  /** The two sides of the weak link after each strong one. */
  const rivals = strong.map((link, i) => {
    const reason = i < length - 1 ? links[links.indexOf(link) + 1].reason : isLoop && closing
    return reason && reason.by === 'rivals' ? reason.sides : undefined
  })
  const starts = strong.map((link, i) => givenBy(setting, link, link.from, rivals[i]?.[0]))
  const ends = strong.map((link, i) => givenBy(setting, link, link.to, rivals.at(i - 1)?.[1]))
  if (isLoop) return [{ ...common(together(starts), together(ends)), isLoop }]

  const found: Consequence[] = []
  for (let gap = length - 1; gap >= 0; gap--) {
    for (let i = 0; i + gap < length; i++) {
      const [first, last] = [strong[i], strong[i + gap]]
      const both = gap
        ? common(starts[i], ends[i + gap])
        : common(givenBy(setting, first, first.from), givenBy(setting, first, first.to))
      const more = isEmpty(both) ? both : beyond(both, together(found))
      if (found.length > 0 && isEmpty(more)) continue
      found.push({ ...more, ends: [links.indexOf(first), links.indexOf(last) + 1] })
    }
  }
  return found
}

/**
 * What one end of a strong link gives when it is true. Where that is because the chain has `taken` a
 * digit from an almost locked set, the set holds all its other digits, whether or not they are written.
 */
function givenBy(
  { position, budget }: Setting,
  { reason }: LinkVerdict,
  node: WrittenNode,
  taken?: Options,
): Conclusions {
  const clauses = clausesOf(position, node)
  if (taken && reason?.by === 'set') {
    const { layout, candidates } = position
    const { cells } = reason
    const left = digitsOf(unionOf(cells.map((cell) => candidates[cell])))
      .map((digit) => optionsOf(position, { cells, digits: [digit] }))
      .filter((places) => !places.every(among(taken)))
    const allDiffer = cells.every((a) => cells.every((b) => a === b || layout.sees(a, b)))
    if (allDiffer && left.length === cells.length) clauses.push(...left)
  }
  return consequencesOf(position, clauses, budget)
}
