import type { ExportFormat } from '../../src-shared/formats/write'
import { listOf } from '../../src-shared/model/notation'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { call } from '../services/ipc'
import { notices } from '../services/notices.svelte'
import { loadWriters, orderFor } from './export-order'

/** Copies, and says what the format lost. A loss that changes the puzzle stays on screen. */
export async function copyAs(format: ExportFormat, puzzle: Puzzle): Promise<void> {
  const order = await orderFor(format, puzzle)
  const losses = await call('copyAs', { ...order, puzzle })
  const { isCaption, WRITERS } = await loadWriters()
  const message = [
    `${WRITERS[format].name} copied`,
    order.solution && ', with the solution for its answer check',
    losses.length > 0 && `. It loses the ${listOf(losses)}`,
    '.',
  ]
    .filter(Boolean)
    .join('')
  if (losses.every(isCaption)) notices.tell(message)
  else notices.problem(message)
}
