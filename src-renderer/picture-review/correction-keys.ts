import { commandOf } from '../../src-shared/commands'
import { ARROWS } from '../board/arrow-keys'
import { DigitReader, numeralOf } from '../board/typing'
import { acceleratorOf, type Keystroke, latinKey } from '../services/keys'
import type { Corrections } from './corrections.svelte'

type TimedKeystroke = Keystroke & { readonly timeStamp: number }

/** Turns keys into corrections. */
export class CorrectionKeys {
  private readonly digitReader = new DigitReader()

  constructor(
    private readonly corrections: Corrections,
    private readonly goToSum: () => void,
  ) {}

  /** Whether the key was used. */
  press(keystroke: TimedKeystroke): boolean {
    if (this.pressDigit(keystroke)) return true
    const action = this.actionOf(keystroke)
    action?.()
    return action !== undefined
  }

  private pressDigit(keystroke: TimedKeystroke): boolean {
    const { corrections } = this
    const { transcript, symbols, cursor } = corrections
    const { altKey, ctrlKey, metaKey, shiftKey } = keystroke
    // Ctrl+0 and the like belong to the menus.
    const isCommand = ctrlKey || metaKey
    if (altKey) return false
    const typed = this.digitReader.read(keystroke, transcript.puzzle.size, symbols, cursor)
    if (!typed || (isCommand && typed.digit === 0)) return false
    const isMark = isCommand || shiftKey || corrections.isMarking
    corrections.write(typed.digit, { isMark, amends: typed.amends })
    return true
  }

  private actionOf(keystroke: Keystroke): (() => void) | undefined {
    const { corrections } = this
    const accelerator = acceleratorOf(keystroke)
    if (commandOf('undo').keys?.includes(accelerator)) return () => corrections.undo()
    if (commandOf('redo').keys?.includes(accelerator)) return () => corrections.redo()
    if (keystroke.ctrlKey || keystroke.metaKey || numeralOf(keystroke) !== undefined) return
    const move = ARROWS[keystroke.key]
    if (move) return () => corrections.move(...move)
    // Where letters are digits they never get this far, and need Alt.
    const actions: Partial<Record<string, () => void>> = {
      Backspace: () => corrections.write(0),
      Delete: () => corrections.write(0),
      ' ': () => corrections.accept(),
      N: () => corrections.goToNext(),
      G: () => (corrections.isGiven = !corrections.isGiven),
      S: this.goToSum,
      Z: () => (corrections.isMarking = false),
      X: () => (corrections.isMarking = true),
      C: () => (corrections.isMarking = true),
    }
    return actions[latinKey(keystroke)]
  }
}
