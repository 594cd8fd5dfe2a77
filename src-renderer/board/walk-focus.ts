const MOVES: Readonly<Partial<Record<string, number>>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
}

/** For a group of buttons that is one stop for Tab: the arrows go round it, and not to the board. */
export function walkButtons(event: KeyboardEvent): void {
  const move = MOVES[event.key]
  if (!move) return
  event.preventDefault()
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')]
  const at = buttons.findIndex((button) => button === event.target)
  buttons.at((at + move) % buttons.length)?.focus()
}

/** For the rows of a list: ↑ and ↓ move the focus, as far as either end. */
export function walkRows(event: KeyboardEvent): void {
  if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return
  event.preventDefault()
  const { previousElementSibling: above, nextElementSibling: below } = event.target as Element
  const next = event.key === 'ArrowUp' ? above : below
  if (next instanceof HTMLElement) next.focus()
}
