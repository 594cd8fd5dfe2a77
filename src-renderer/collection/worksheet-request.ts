import type { TechniqueId } from '../../src-shared/model/technique'
import { runCommand } from '../services/commands'

/** A worksheet from the list, on the technique that its puzzles were chosen for. */
export interface WorksheetRequest {
  readonly technique?: TechniqueId
  /** How many to take from the top of the list. Without it, a page of them. */
  readonly count?: number
}

let pending: WorksheetRequest | undefined

export function openWorksheet(request: WorksheetRequest): void {
  pending = request
  runCommand('make-worksheet')
}

/** For the dialog as it opens. There is none if it was opened from the menu. */
export function takeWorksheetRequest(): WorksheetRequest | undefined {
  const request = pending
  pending = undefined
  return request
}
