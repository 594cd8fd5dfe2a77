import { ALPHABETS, type SymbolSet } from '../../src-shared/model/symbols'

export type Keystroke = Pick<KeyboardEvent, 'key' | 'code'> &
  Partial<Pick<KeyboardEvent, 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey' | 'getModifierState'>>

const isMac = globalThis.navigator?.platform.startsWith('Mac') ?? false

const KEY_NAMES: Readonly<Record<string, string>> = { ' ': 'Space', '+': 'Plus' }

/** The signs that commands use, by the keys that bear them on a US keyboard. */
const US_SIGNS: Readonly<Partial<Record<string, string>>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
  Slash: '/',
}

/** Where Greek and Hebrew keyboards have a sign for want of a letter. */
const SIGNS_FOR_LETTERS = /^(KeyQ[;:/]|KeyW')$/

export const hasAltGr = (keystroke: Keystroke): boolean =>
  keystroke.getModifierState?.('AltGraph') ?? false

/**
 * A key as a Latin keyboard names it. A layout that types Latin letters is believed, so that Z is Z
 * in Germany too. On any other, such as Russian or Greek, the physical key stands in.
 */
export function latinKey(keystroke: Keystroke): string {
  const { key, code, ctrlKey, metaKey, altKey } = keystroke
  const letter = /^Key([A-Z])$/.exec(code)?.[1]
  const isAscii = /^[ -~]+$/.test(key) && key !== 'Dead' && key !== 'Process'
  if (isAscii && !SIGNS_FOR_LETTERS.test(code + key))
    return key.length > 1 ? key : key.toUpperCase()
  if (ctrlKey || metaKey || altKey || hasAltGr(keystroke)) return letter ?? US_SIGNS[code] ?? key
  return letter && !/^\p{Script=Latin}$/u.test(key) ? letter : key
}

/** A keystroke in Electron's notation: `CmdOrCtrl+Shift+Z`. */
export function acceleratorOf(keystroke: Keystroke): string {
  const key = latinKey(keystroke)
  // Which signs need Shift or AltGr depends on the keyboard, so there neither counts.
  const isSign = /^[^\w ]$/.test(keystroke.key) && key === keystroke.key
  let { ctrlKey, altKey } = keystroke
  // Windows takes Ctrl+Alt and AltGr for each other.
  if (hasAltGr(keystroke)) [ctrlKey, altKey] = isSign ? [ctrlKey && !altKey, false] : [true, true]
  return [
    (ctrlKey || keystroke.metaKey) && 'CmdOrCtrl',
    altKey && 'Alt',
    keystroke.shiftKey && !isSign && 'Shift',
    KEY_NAMES[key] ?? key.replace('Arrow', ''),
  ]
    .filter(Boolean)
    .join('+')
}

/** The keys that type a digit, or a part of one. */
export function markKeysOf(size: number, symbols: SymbolSet): string {
  if (symbols !== 'numbers') return ALPHABETS[symbols].slice(0, size)
  return '1234567890'.slice(0, size)
}

const KEY_LABELS: Readonly<Record<string, string>> = {
  CmdOrCtrl: isMac ? '⌘' : 'Ctrl',
  Alt: isMac ? '⌥' : 'Alt',
  Left: '←',
  Right: '→',
  Up: '↑',
  Down: '↓',
  Plus: '+',
}

/** An accelerator as it is printed on the keys. */
export const keyLabel = (accelerator: string): string =>
  accelerator
    .split('+')
    .map((part) => KEY_LABELS[part] ?? part)
    .join('+')

type Modifiers = Pick<Keystroke, 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>

/** With Ctrl, ⌘ or Alt, a key types nothing. */
export const isShortcut = ({ ctrlKey, metaKey, altKey }: Modifiers): boolean =>
  Boolean(ctrlKey || metaKey || altKey)

/** With Shift, Ctrl or ⌘, a click or a key adds to what is chosen. */
export const isAdditive = ({ shiftKey, ctrlKey, metaKey }: Modifiers): boolean =>
  Boolean(shiftKey || ctrlKey || metaKey)

export const isEraseKey = (key: string): boolean => key === 'Backspace' || key === 'Delete'
