// What follows from a chain whose links all hold.

import type { DrawnNode } from '../../model/argument'
import { digitsOf, unionOf } from '../../model/mask'
import type { Conclusions } from '../../model/step'
import type { WrittenNode } from '../../model/written'
import type { Options } from '../counting'
import { judgeWeak } from './links'
import {
  among,
  beyond,
  clausesOf,
  clausesOfPart,
  common,
  consequencesOf,
  isEmpty,
  optionsOf,
  together,
} from './statement'
import type { Consequence, LinkVerdict, Setting } from './verdict'

/** One end of a strong link, and what it gives when it is true. */
interface End {
  readonly node: WrittenNode
  readonly asWritten: Conclusions
  /** With the locked set, if there is one. */
  readonly gives: Conclusions
  readonly lockedSet?: DrawnNode
}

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
  const starts = strong.map((link, i) => endOf(setting, link, link.from, rivals[i]?.[0]))
  const ends = strong.map((link, i) => endOf(setting, link, link.to, rivals.at(i - 1)?.[1]))
  if (isLoop) {
    const all = common(givenByAll(starts), givenByAll(ends))
    return [{ ...all, isLoop, lockedSets: lockedSetsFor(all, [starts, ends]) }]
  }

  const found: Consequence[] = []
  for (let gap = length - 1; gap >= 0; gap--) {
    for (let i = 0; i + gap < length; i++) {
      const [start, end] = [starts[i], ends[i + gap]]
      const both = gap ? common(start.gives, end.gives) : common(start.asWritten, end.asWritten)
      const more = isEmpty(both) ? both : beyond(both, together(found))
      if (found.length > 0 && isEmpty(more)) continue
      found.push({
        ...more,
        ends: [links.indexOf(strong[i]), links.indexOf(strong[i + gap]) + 1],
        lockedSets: lockedSetsFor(more, [[start], [end]]),
      })
    }
  }
  return found
}

/**
 * Where an end is true because the chain has `taken` a digit from an almost locked set, the set holds
 * all its other digits, whether or not they are written.
 */
function endOf(
  { position, budget }: Setting,
  { reason }: LinkVerdict,
  node: WrittenNode,
  taken?: Options,
): End {
  const clauses = clausesOf(position, node)
  const asWritten = consequencesOf(position, clauses, budget)
  const plain = { node, asWritten, gives: asWritten }
  if (!taken || reason?.by !== 'set') return plain
  const { layout, candidates } = position
  const { cells } = reason
  const digits = digitsOf(unionOf(cells.map((cell) => candidates[cell]))).filter(
    (digit) => !optionsOf(position, { cells, digits: [digit] }).every(among(taken)),
  )
  const allDiffer = cells.every((a) => cells.every((b) => a === b || layout.sees(a, b)))
  if (!allDiffer || digits.length !== cells.length) return plain
  const lockedSet = { cells, digits }
  const all = [...clauses, ...clausesOfPart(position, lockedSet)]
  return { node, asWritten, gives: consequencesOf(position, all, budget), lockedSet }
}

const givenByAll = (side: readonly End[]): Conclusions => together(side.map(({ gives }) => gives))

/** The locked sets without which one of the sides would not give all that was found. */
const lockedSetsFor = (
  found: Conclusions,
  sides: readonly (readonly End[])[],
): Map<WrittenNode, DrawnNode> =>
  new Map(
    sides.flatMap((side) => {
      const rest = beyond(found, together(side.map(({ asWritten }) => asWritten)))
      return side.flatMap(({ node, gives, lockedSet }) =>
        lockedSet && !isEmpty(common(rest, gives)) ? [[node, lockedSet] as const] : [],
      )
    }),
  )
