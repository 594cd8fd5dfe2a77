import { expect, test } from 'vitest'
import { COMMANDS, keysOf, SELECT_ALL } from '../../src-shared/commands'
import { SYMBOL_SETS } from '../../src-shared/model/symbols'
import { acceleratorOf, markKeysOf } from './keys'

const stroke = (held: string, key: string, code: string) => ({
  key,
  code,
  ctrlKey: held.includes('Ctrl'),
  metaKey: held.includes('Cmd'),
  shiftKey: held.includes('Shift'),
  altKey: /Alt\b/.test(held),
  getModifierState: (name: string) => name === 'AltGraph' && held.includes('AltGr'),
})

test.each([
  ['US', 'Ctrl Shift', 'Z', 'KeyZ', 'CmdOrCtrl+Shift+Z'],
  ['US', 'Shift', '?', 'Slash', '?'],
  ['US', 'Shift', 'ArrowRight', 'ArrowRight', 'Shift+Right'],
  ['US', 'Shift', ' ', 'Space', 'Shift+Space'],
  ['US', 'Shift', '+', 'Equal', 'Plus'],
  ['Russian', 'Ctrl', 'я', 'KeyZ', 'CmdOrCtrl+Z'],
  ['Russian', 'Ctrl Shift', 'Я', 'KeyZ', 'CmdOrCtrl+Shift+Z'],
  ['Russian', 'Ctrl', 'х', 'BracketLeft', 'CmdOrCtrl+['],
  ['Russian', 'Ctrl', 'б', 'Comma', 'CmdOrCtrl+,'],
  ['Russian', '', 'ч', 'KeyX', 'X'],
  ['Russian', '', 'ю', 'Period', 'ю'],
  ['Greek', 'Ctrl', 'γ', 'KeyG', 'CmdOrCtrl+G'],
  ['Greek', '', ';', 'KeyQ', 'Q'],
  ['Greek', 'Shift', ':', 'KeyQ', 'Shift+Q'],
  ['Hebrew', 'Cmd', 'ה', 'KeyV', 'CmdOrCtrl+V'],
  ['an input method', '', 'Process', 'KeyC', 'C'],
  ['German', 'Ctrl', 'z', 'KeyY', 'CmdOrCtrl+Z'],
  ['German', 'Ctrl Shift', '/', 'Digit7', 'CmdOrCtrl+/'],
  ['German', 'Ctrl AltGr', '[', 'Digit8', 'CmdOrCtrl+['],
  ['German', 'Ctrl Alt AltGr', '[', 'Digit8', '['],
  ['German', 'AltGr', '€', 'KeyE', 'CmdOrCtrl+Alt+E'],
  ['Brazilian', 'AltGr', '?', 'KeyW', '?'],
  ['French', 'Ctrl', ',', 'KeyM', 'CmdOrCtrl+,'],
  ['Bépo', '', 'à', 'KeyZ', 'à'],
  ['Dvorak', 'Ctrl', ';', 'KeyZ', 'CmdOrCtrl+;'],
  ['macOS', 'Cmd Alt', 'ç', 'KeyC', 'CmdOrCtrl+Alt+C'],
  ['macOS', 'Cmd Alt', 'Dead', 'KeyE', 'CmdOrCtrl+Alt+E'],
])('%s: %s %s on %s', (_, held, key, code, accelerator) => {
  expect(acceleratorOf(stroke(held, key, code))).toBe(accelerator)
})

test('every command has a key without a sign that some keyboard puts behind AltGr', () => {
  const hard = COMMANDS.filter(({ keys }) => keys?.every((key) => /[[\]{}\\|/?@#~`^]$/.test(key)))
  expect(hard).toEqual([])
})

test.each(SYMBOL_SETS)(
  'in %s no mark’s key is a command’s, and no two commands share one',
  (symbols) => {
    for (const size of [10, 16, 25]) {
      const marks = markKeysOf(size, symbols)
      const keys = [...COMMANDS, SELECT_ALL].flatMap((command) => keysOf(command, marks))
      const marking = [...marks].flatMap((key) => [key, `Shift+${key}`, `CmdOrCtrl+${key}`])
      expect(keys.filter((key) => marking.includes(key))).toEqual([])
      expect(new Set(keys).size).toBe(keys.length)
    }
  },
)
