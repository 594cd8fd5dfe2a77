import type { PuzzleEntry } from '../model/entry'
import { cellName, listOf } from '../model/notation'
import { counted } from '../text'

const MOST_NAMED = 12

/** Whether an entry was read from a picture, and may not be the puzzle that the picture shows. */
export const isDoubtful = ({ picture }: PuzzleEntry): boolean =>
  picture !== undefined &&
  (picture.doubtful.length > 0 || picture.repairs.length > 0 || picture.warning !== undefined)

export const uncheckedNotice = (count: number): string =>
  `The list has ${counted(count, 'puzzle')} that may have been misread from a picture. Pick each that is marked “Needs checking”, to review it.`

/** What to tell of a doubtful entry whose picture cannot be shown. */
export function doubtsNotice(entry: PuzzleEntry): string | undefined {
  if (!entry.picture || !isDoubtful(entry)) return undefined
  const { doubtful, warning } = entry.picture
  const names = doubtful.slice(0, MOST_NAMED).map((cell) => cellName(entry.puzzle.size, cell))
  if (doubtful.length > MOST_NAMED) names.push(`${doubtful.length - MOST_NAMED} more`)
  return [
    `This puzzle was read from a picture${names.length > 0 ? `, and ${listOf(names)} may be wrong` : ''}.`,
    warning,
    'To compare them, unpack the picture and open it.',
  ]
    .filter(Boolean)
    .join(' ')
}
