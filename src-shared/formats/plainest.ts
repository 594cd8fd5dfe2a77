import type { Puzzle } from '../model/puzzle'
import { Export, type ExportFormat } from './write'

/** The plainest text that keeps what matters of a puzzle, or of a position. */
export function plainestText(puzzle: Puzzle, withMarks: boolean): string {
  const untitled = { ...puzzle, title: undefined, author: undefined }
  const formats: ExportFormat[] = withMarks
    ? ['marks', 'jsonl']
    : ['line', 'killer', 'marks', 'jsonl']
  for (const format of formats) {
    const output = new Export(format)
    const result = output.add(untitled)
    if ('text' in result && !output.warning) return result.text.trimEnd()
  }
  throw new Error('This puzzle cannot be written as text.')
}
