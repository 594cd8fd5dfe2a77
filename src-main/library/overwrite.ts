import { counted, withCommas } from '../../src-shared/text'
import type { ReplaceQuestion } from '../file-dialogs'
import type { CollectionFile } from './collection'

/** What a new file keeps of the one that it replaces. */
export interface Replacement {
  /** How many of the old file's puzzles it holds. */
  readonly kept: number
  /** A sentence on what its format cannot hold of those. */
  readonly formatWarning?: string
}

/** Says what is lost if a file of the open collection is replaced. */
export function questionOnReplacing(
  { name, count, errorCount, isComplete }: CollectionFile,
  { kept, formatWarning }: Replacement,
): ReplaceQuestion {
  const puzzles = count - errorCount
  const all = `${isComplete ? '' : 'at least '}${counted(puzzles, 'puzzle')}`
  const dropped =
    kept > 0
      ? `${withCommas(puzzles - kept)} of its ${all} would be lost.`
      : `It holds ${all}, which would be lost.`
  const losses = [
    kept < puzzles && dropped,
    errorCount > 0 &&
      `${withCommas(errorCount)} unreadable ${errorCount > 1 ? 'entries' : 'entry'} would be lost.`,
    formatWarning,
    'Comments, solutions, ratings and any other text beside its puzzles are not carried over.',
  ]
  return {
    message: `The open collection comes from ${name}. Replace it?`,
    detail: losses.filter(Boolean).join('\n'),
  }
}
