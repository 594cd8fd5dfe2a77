import { ALPHABETS, type SymbolSet } from '../../src-shared/model/symbols'
import type { Digit } from '../../src-shared/model/vocabulary'
import { hasAltGr, latinKey, type Keystroke } from '../services/keys'

export interface Typed {
  /** 0 asks for an empty cell. */
  readonly digit: Digit
  /** It is the second key of a number such as 12, and stands in place of what the first typed. */
  readonly amends: boolean
  /** Another key could still make it a longer number. */
  readonly isOpen: boolean
}

/** A second numeral within this long of the first continues the number. */
const CONTINUE_MS = 900

/** The numeral on a key, whatever Shift, Num Lock or the keyboard's language make of it. */
export function numeralOf(keystroke: Keystroke): number | undefined {
  if (hasAltGr(keystroke)) return undefined
  const { code, key } = keystroke
  const numeral = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0]
  return numeral === undefined ? undefined : Number(numeral)
}

/** Turns keys into digits, for every size and set of symbols. */
export class DigitReader {
  private open: { digit: Digit; at: number; target: unknown } | undefined

  /** `target` is what is being typed into: a number continues only while that stays the same. */
  read(
    keystroke: Keystroke & { timeStamp: number },
    size: number,
    symbols: SymbolSet,
    target: unknown,
  ): Typed | undefined {
    const numeral = numeralOf(keystroke)
    const character = numeral?.toString() ?? latinKey(keystroke)
    if (character.length !== 1 || hasAltGr(keystroke)) return undefined
    const first = this.open
    this.open = undefined
    // 0 empties a cell, but with Shift its key is a sign, such as = on a German keyboard.
    const isSign = numeral === 0 && keystroke.shiftKey && keystroke.key !== '0'

    if (numeral !== undefined && symbols === 'numbers') {
      const continues =
        first && first.target === target && keystroke.timeStamp - first.at < CONTINUE_MS
      const longer = continues ? first.digit * 10 + numeral : Infinity
      if (longer <= size) return { digit: longer, amends: true, isOpen: false }
      const isOpen = numeral > 0 && numeral * 10 <= size
      if (isOpen) this.open = { digit: numeral, at: keystroke.timeStamp, target }
      return numeral <= size && !isSign ? { digit: numeral, amends: false, isOpen } : undefined
    }
    const digit = symbols === 'numbers' ? 0 : ALPHABETS[symbols].indexOf(character) + 1
    const isDigit = digit > 0 && digit <= size
    if (!isDigit && (isSign || !'0.'.includes(character))) return undefined
    return { digit: isDigit ? digit : 0, amends: false, isOpen: false }
  }
}
