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
