import { digitBit } from '../../src-shared/model/mask'
import { cellName } from '../../src-shared/model/notation'
import type { Position } from '../../src-shared/model/position'
import { symbolOf, type SymbolSet } from '../../src-shared/model/symbols'
import type { Candidate } from '../../src-shared/model/vocabulary'
import { isShortcut } from '../services/keys'
import { notices } from '../services/notices.svelte'
import { isForBoard, selection } from './selection.svelte'
import { DigitReader } from './typing'

const reader = new DigitReader()

/** The candidate that a key names in the cursor's cell. Such a key is used up, and says so if it names none. */
export function typedCandidate(
  event: KeyboardEvent,
  { size, candidates }: Position,
  symbols: SymbolSet,
): Candidate | undefined {
  const { cells, cursor } = selection
  if (cells.length === 0 || !isForBoard(event)) return undefined
  if (isShortcut(event)) return undefined
  const typed = reader.read(event, size, symbols, cells)
  if (!typed?.digit) return undefined
  event.preventDefault()
  if (candidates[cursor] & digitBit(typed.digit)) return [cursor, typed.digit]
  if (!typed.isOpen)
    notices.tell(
      `${symbolOf(symbols, typed.digit)} is not a candidate in ${cellName(size, cursor)}.`,
    )
  return undefined
}
