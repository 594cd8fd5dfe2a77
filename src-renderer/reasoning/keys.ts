import { selection } from '../board/selection.svelte'
import { DigitReader } from '../board/typing'
import { hasAltGr, latinKey } from '../services/keys'
import { symbolsFor } from '../services/settings.svelte'
import type { ChainInput } from './chain-input.svelte'
import type { Drawing } from './drawing.svelte'
import type { DrawingInput } from './input'

/** Sorts keys into digits and the rest, for a drawing of either kind. */
export class DrawingKeys {
  private readonly digitReader = new DigitReader()
  /** Takes back the last digit typed, should it turn out to have begun a number such as 12. */
  private takeBackDigit = (): void => {}

  constructor(
    private readonly drawing: Drawing,
    private readonly chain: ChainInput,
  ) {}

  /** Whether the key was used. Where letters are digits, Alt gives a letter its other meaning. */
  press(event: KeyboardEvent, input: DrawingInput): boolean {
    if (event.ctrlKey || event.metaKey || hasAltGr(event)) return false
    return (!event.altKey && this.pressDigit(event, input)) || input.key(latinKey(event))
  }

  private pressDigit(event: KeyboardEvent, input: DrawingInput): boolean {
    const { drawing, chain } = this
    const { puzzle } = drawing.player
    const typed = this.digitReader.read(event, puzzle.size, symbolsFor(puzzle), selection.cells)
    if (!typed?.digit) return false
    if (typed.amends) this.takeBackDigit()
    const [{ argument }, { choice }] = [drawing, chain]
    this.takeBackDigit = () => {
      if (drawing.argument !== argument) drawing.undo()
      drawing.remark = ''
      chain.choice = choice
    }
    input.type(typed.digit, event.shiftKey)
    return true
  }
}
