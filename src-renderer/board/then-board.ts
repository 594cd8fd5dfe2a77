import { focusBoard } from './selection.svelte'

/** A button's action, after which the keys go back to the board. */
export const thenBoard = (action: () => unknown) => (): void => {
  action()
  focusBoard()
}
