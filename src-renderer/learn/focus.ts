/** The button that was pressed may go, and the keyboard should not lose its place. */
export function takeLostFocus(button: HTMLElement): void {
  if (document.activeElement === document.body) button.focus()
}
