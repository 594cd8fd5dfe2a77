import { causeOf, type ErrorEntry, placeOf } from '../model/entry'
import { withCommas } from '../text'
import { capitalised } from '../model/notation'

/** Where an unreadable entry is. `file` is left out where the whole list comes from it. */
export function errorPlace({ line, within }: ErrorEntry, file?: string): string {
  const place = placeOf({ line, within: { ...within, file } }, withCommas)
  return file === undefined ? capitalised(place) : place
}

/** The place and the whole cause. An error about a whole file is a sentence already. */
export function errorSentence(entry: ErrorEntry): string {
  const cause = causeOf(entry)
  if (cause === entry.error) return cause
  return `${errorPlace(entry, entry.within?.file)} ${cause}`.replace(/\.?$/, '.')
}
