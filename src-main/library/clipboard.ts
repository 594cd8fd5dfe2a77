import { clipboard } from 'electron'
import { plainestText } from '../../src-shared/formats/plainest'
import { ignoredNotice } from '../../src-shared/formats/read'
import { type ExportFormat, faultOf, lossesOf, WRITERS } from '../../src-shared/formats/write'
import type { WrittenPuzzle } from '../../src-shared/formats/writers/writer'
import { errorSentence } from '../../src-shared/library/error-words'
import { LONGEST_CLIP } from '../../src-shared/library/limits'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { Collection } from './collection'
import type { OpenLibrary } from './open-library'
import { refusalOf } from './reading/scan'

// Every use of the clipboard is awaited, as from Electron 44 it is asynchronous.

/** One puzzle goes on the board and leaves the list alone. Several become the list. */
export async function paste(library: OpenLibrary): Promise<void> {
  const text = await clipboard.readText()
  if (text.length > LONGEST_CLIP) {
    throw new Error('That is too much to paste. Save it as a file, and open that.')
  }
  if (!/\S/.test(text)) throw new Error('The clipboard holds no puzzle.')
  const collection = await Collection.ofText('Pasted', text).catch(({ cause }: Error) => {
    throw refusalOf('The clipboard', cause)
  })
  const isList = (): boolean => collection.count > 1 && collection.count > collection.errorCount
  await collection.until(isList)
  if (isList()) return library.openList(collection, text)
  const [{ entry }] = await collection.rows(0, 1)
  if ('puzzle' in entry) {
    return library.pick({
      puzzle: entry.puzzle,
      label: 'Pasted puzzle',
      notice: ignoredNotice(entry),
    })
  }
  throw new Error(`The clipboard holds no puzzle that can be read. ${errorSentence(entry)}`)
}

export async function copy(puzzle: Puzzle, withMarks: boolean): Promise<void> {
  await clipboard.writeText(plainestText(puzzle, withMarks))
}

/** Gives what the format lost. */
export async function copyAs(format: ExportFormat, puzzle: WrittenPuzzle): Promise<string[]> {
  const fault = faultOf(format, puzzle)
  if (fault) throw new Error(`The puzzle was not copied: ${fault}. Export offers other formats.`)
  await clipboard.writeText(WRITERS[format].write(puzzle).trimEnd())
  return lossesOf(format, puzzle)
}
