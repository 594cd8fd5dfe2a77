import { hasDialog } from '../ui/modal'

/** Whether a key is free for the board: no field or dialog has it, and nothing has used it. */
export const isForBoard = (event: KeyboardEvent): boolean =>
  !event.defaultPrevented &&
  !hasDialog() &&
  !(event.target as Element).matches('input:not([type=checkbox]), textarea, select')

export const focusBoard = (): void => document.getElementById('board')?.focus()
