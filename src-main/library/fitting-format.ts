import { PLAINEST } from '../../src-shared/formats/plainest'
import { type ExportFormat, holds } from '../../src-shared/formats/write'
import { ruleNames } from '../../src-shared/library/rule-index'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { TimeSlicer } from './time-slicer'

/**
 * The preferred format if it holds the puzzles, and else the plainest that does. Where they are only
 * a sample, `mayFollow` names the rules that the rest may have.
 */
export async function fittingFormat(
  puzzles: readonly Puzzle[],
  preferred?: ExportFormat,
  mayFollow: readonly string[] = [],
): Promise<ExportFormat> {
  const seen = new Set(puzzles.flatMap(ruleNames))
  if (mayFollow.some((name) => !seen.has(name))) return 'jsonl'
  const slicer = new TimeSlicer()
  for (const format of preferred ? [preferred, ...PLAINEST] : PLAINEST) {
    let fits = true
    await slicer.visit(puzzles, (puzzle) => void (fits &&= holds(format, puzzle)))
    if (fits) return format
  }
  return 'jsonl'
}
