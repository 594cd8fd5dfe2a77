import { list, plainText } from '../../src-shared/explain/words'
import type { Level } from '../../src-shared/model/level'
import type { Help } from '../../src-shared/play/game'
import { type Finish, isAided } from '../../src-shared/play/statistics'
import { counted } from '../../src-shared/text'

/** `4:07`, or `1:04:07`. */
export function clockText(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60]
  const padded = (number: number): string => String(number).padStart(2, '0')
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`
}

export const bestText = (best: Finish): string =>
  `${clockText(best.seconds)}${isAided(best) ? ', with help' : ''}`

/** `2 hints and 1 check`, `No hints`, `No hints, but 3 revealed cells`. */
export function helpText({ hints, checks, reveals, tools, looks }: Help): string {
  const counts = { check: checks, 'revealed cell': reveals, 'solver move': tools }
  const others = Object.entries(counts).flatMap(([noun, count]) =>
    count > 0 ? counted(count, noun) : [],
  )
  if (looks > 0) others.push(`${counted(looks, 'look')} at the solver`)
  if (hints > 0) return plainText(list([counted(hints, 'hint'), ...others]))
  return others.length > 0 ? `No hints, but ${plainText(list(others))}` : 'No hints'
}

/** What each level asks of a player, without cages and with them. */
export const LEVEL_NOTES: Readonly<Record<Level['id'], { classic: string; killer?: string }>> = {
  easy: { classic: 'No pencil marks needed' },
  medium: { classic: 'A few pencil marks help', killer: 'Small cages and simple sums' },
  hard: { classic: 'Pairs, triples and wings', killer: 'The rule of 45, over several cells' },
  expert: { classic: 'Rectangles and short chains', killer: 'Large cages and long sums' },
  fiendish: { classic: 'Long chains' },
  extreme: { classic: 'Forcing nets' },
}
