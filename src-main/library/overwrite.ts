import { dialog, type BrowserWindow } from 'electron'
import { counted, withCommas } from '../../src-shared/counts'
import { Declined } from '../file-dialogs'
import type { ShelfFile } from './shelf'

/** What a new file keeps of the one that it replaces. */
export interface Replacement {
  /** How many of the old file's puzzles it holds. */
  readonly kept: number
  /** A sentence on what its format cannot hold of those. */
  readonly formatWarning?: string
}

/** What is lost if a file of the open collection is replaced, a sentence each. */
export function lossesOfReplacing(
  { count, errorCount, isComplete }: ShelfFile,
  { kept, formatWarning }: Replacement,
): string[] {
  const puzzles = count - errorCount
  const all = `${isComplete ? '' : 'at least '}${counted(puzzles, 'puzzle')}`
  const dropped =
    kept > 0
      ? `${withCommas(puzzles - kept)} of its ${all} would be lost.`
      : `It holds ${all}, which would be lost.`
  return [
    kept < puzzles && dropped,
    errorCount > 0 &&
      `${withCommas(errorCount)} unreadable ${errorCount > 1 ? 'entries' : 'entry'} would be lost.`,
    formatWarning,
    'Comments, solutions, ratings and any other text beside its puzzles are not carried over.',
  ].filter((sentence) => typeof sentence === 'string')
}

/** The system's dialog has only asked whether to replace a file. This says what that would cost. */
export async function confirmReplacing(
  window: BrowserWindow,
  file: ShelfFile,
  replacement: Replacement,
): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: 'Replace the open collection?',
    message: `The open collection comes from ${file.name}. Replace it?`,
    detail: lossesOfReplacing(file, replacement).join('\n'),
    buttons: ['Cancel', 'Replace'],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  })
  if (response !== 1) throw new Declined()
}
