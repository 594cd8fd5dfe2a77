import type { Entry } from '../model/entry'
import { listOf } from '../model/notation'
import { quoted } from './format'
import { Reader } from './reader'

export const NO_PUZZLE = 'holds no puzzle in any format that Ergo Sudoku reads'

const MOST_NAMED = 8

/** What to tell the user about fields of an entry that were not read, if there are any. */
export function ignoredNotice(entry: Entry): string | undefined {
  const fields = 'puzzle' in entry ? entry.ignored : undefined
  if (!fields) return undefined
  const more = fields.length > MOST_NAMED ? [`${fields.length - MOST_NAMED} more`] : []
  const names = listOf([...fields.slice(0, MOST_NAMED).map(quoted), ...more])
  return `${fields.length > 1 ? `the fields ${names} are` : `the field ${names} is`} ignored`
}

/** Every puzzle of a text, and every place where one could not be read. Blank text has none. */
export function readText(text: string): Entry[] {
  const reader = new Reader()
  for (const line of text.replace(/^\uFEFF/, '').split(/\r\n?|\n/)) reader.push(line)
  reader.end()
  const entries: Entry[] = []
  for (let read = reader.read(); read; read = reader.read()) {
    for (const entry of read) entries.push(entry)
  }
  return entries.length > 0 || !text.trim()
    ? entries
    : [{ line: 1, error: `the text ${NO_PUZZLE}` }]
}
