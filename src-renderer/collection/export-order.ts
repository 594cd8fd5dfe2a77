import type { ExportOrder } from '../../src-shared/contract/library'
import type { ExportFormat } from '../../src-shared/formats/write'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { runJob } from '../services/ipc'

/** The formats are much code, which launch can do without. */
export const loadWriters = (): Promise<typeof import('../../src-shared/formats/write')> =>
  import('../../src-shared/formats/write')

/** An order, with the solution if the format takes it and a short search finds just one. */
export async function orderFor(
  format: ExportFormat,
  puzzle?: Puzzle,
  signal: AbortSignal = new AbortController().signal,
): Promise<ExportOrder> {
  const { wantedSolved } = await loadWriters()
  const wanted = puzzle && wantedSolved(format, puzzle)
  const found = wanted && (await runJob('solveBriefly', wanted, signal))
  return { format, puzzle, solution: found?.solutions === 1 ? found.solution : undefined }
}
