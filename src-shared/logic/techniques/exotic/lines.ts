import type { House } from '../../../model/geometry'

/** Calls `visit` with each choice of `least` to `most` lines, until it returns false. */
export function eachChoice(
  lines: readonly House[],
  least: number,
  most: number,
  visit: (chosen: readonly House[]) => boolean,
): void {
  const chosen: House[] = []
  const extend = (from: number, count: number): boolean => {
    if (chosen.length === count) return visit(chosen)
    for (let index = from; index < lines.length; index++) {
      chosen.push(lines[index])
      const goesOn = extend(index + 1, count)
      chosen.pop()
      if (!goesOn) return false
    }
    return true
  }
  for (let count = least; count <= most && extend(0, count); count++);
}
