import type { Extent, TextAhead } from '../format'
import { inMib } from '../limits'

/** Where a value ends in a line: after so many characters, in a later line, or not as it should. */
export type Ending = number | 'later' | 'broken'

export interface Gathered extends Extent {
  readonly text: string
  /** Worded to follow "that": `never ends`. */
  readonly fault?: string
}

/** One JSON value or XML element, however many lines it takes. `ending` sees each line once. */
export function gather(
  source: TextAhead,
  limit: number,
  ending: (line: string, at: number) => Ending,
): Gathered {
  const parts: string[] = []
  let length = 0
  for (let at = 0; ; at++) {
    const line = source.line(at)
    const room = limit - length
    const end = line === undefined ? 'broken' : ending(line.slice(0, room), at)
    if (line === undefined || end === 'broken') {
      return { text: '', lines: Math.max(at, 1), fault: 'is cut short' }
    }
    if (end !== 'later') {
      return { text: [...parts, line.slice(0, end)].join('\n'), lines: at, column: end }
    }
    length += line.length + 1
    if (length > limit) {
      return { text: '', lines: at + 1, fault: `is over the limit of ${inMib(limit)}` }
    }
    parts.push(line)
  }
}
