import { withCommas } from '../../text'
import { type BlockFormat, type BlockResult, isPuzzle, type PuzzleOrFault, single } from '../format'
import { LIMITS } from '../limits'
import { parseClassicLine, parseLine, roundingFault } from '../line'

export const blankLine: BlockFormat = (source, { followsLine }) =>
  /^[^\S\t]*$/.test(source.line(0) ?? '') ? skipped(followsLine) : undefined

export const skipped = (followsLine?: boolean): BlockResult =>
  followsLine ? { lines: 1, context: { followsLine: false } } : { lines: 1 }

export const overlongLine: BlockFormat = (source) => {
  const { length } = source.line(0) ?? ''
  if (length <= LIMITS.plainLine) return undefined
  const limit = withCommas(LIMITS.plainLine)
  return single(
    `has ${withCommas(length)} characters, and the limit for a puzzle's line is ${limit}`,
  )
}

export const asLine = (puzzles: readonly PuzzleOrFault[], lines = 1): BlockResult => ({
  lines,
  found: puzzles.map((parsed) => ({ at: 0, parsed })),
  context: { followsLine: true },
})

const ZEROS = '0'.repeat(33)

/** A run of 66 zeros covers one of these stretches. A search for it would stop at every 0. */
function mayHaveLostDigits(line: string): boolean {
  if (line.length < 4 * ZEROS.length) return false
  for (let at = 0; at + ZEROS.length <= line.length; at += ZEROS.length) {
    if (line[at] === '0' && line.startsWith(ZEROS, at)) return true
  }
  return false
}

/** A spreadsheet keeps 15 digits of a number. The rest look like empty cells, but for the solution. */
export const roundedRow: BlockFormat = (source) => {
  const line = source.line(0) ?? ''
  const match = mayHaveLostDigits(line) && /\b(\d{1,15}0{55,66})\W{1,3}[1-9]{15}0{66}\b/.exec(line)
  return match ? asLine([roundingFault(match[1])]) : undefined
}

/** Spares the lines of a large collection the tests for every other format. */
export const classicLine: BlockFormat = (source, { columns, skipsTitles }) => {
  const puzzles = columns ? undefined : parseClassicLine(source.line(0) ?? '', skipsTitles)
  return puzzles && asLine(puzzles)
}

/** One puzzle a line. A damaged one is left for now, as it may be the start of a folded grid. */
export const puzzleLine: BlockFormat = (source, { previous }) => {
  const puzzles = parseLine(source.line(0) ?? '', previous?.symbols)
  return puzzles.some(isPuzzle) ? asLine(puzzles) : undefined
}
