import { expect, test } from 'vitest'
import { DigitReader } from './typing'

function type(keys: string, size: number, symbols, gap = 100) {
  const digitReader = new DigitReader()
  return [...keys].map((key, i) => {
    const code = /\d/.test(key) ? `Digit${key}` : `Key${key}`
    return digitReader.read({ key, code, timeStamp: i * gap }, size, symbols, 'cell')?.digit
  })
}

test.each([
  ['19', 9, 'numbers', [1, 9]],
  ['50.', 4, 'numbers', [undefined, 0, 0]],
  ['12', 16, 'numbers', [1, 12]],
  ['17', 16, 'numbers', [1, 7]],
  ['2010', 25, 'numbers', [2, 20, 1, 10]],
  ['0fg', 16, 'hex', [1, 16, undefined]],
  ['ap0', 16, 'letters', [1, 16, 0]],
  ['9g', 16, 'alphanumeric', [9, 16]],
])('%s on a grid of %i in %s', (keys, size, symbols, digits) => {
  expect(type(keys, size, symbols)).toEqual(digits)
})

test('a pause starts a new number', () => {
  expect(type('12', 16, 'numbers', 2000)).toEqual([1, 2])
})

test('Shift with a key of the numeric pad is still its numeral', () => {
  const keystroke = { key: 'ArrowLeft', code: 'Numpad4', timeStamp: 0 }
  expect(new DigitReader().read(keystroke, 9, 'numbers', 'cell')?.digit).toBe(4)
})

test.each([
  ['a Russian key is the Latin letter on it', { key: 'у', code: 'KeyE' }, 5],
  ['the German = erases nothing', { key: '=', code: 'Digit0', shiftKey: true }, undefined],
  ['the French 0 does', { key: '0', code: 'Digit0', shiftKey: true }, 0],
  ['AltGr types no digit', { key: '€', code: 'KeyE', getModifierState: () => true }, undefined],
])('%s', (_, keystroke, digit) => {
  const typed = new DigitReader().read({ ...keystroke, timeStamp: 0 }, 16, 'letters', 'cell')
  expect(typed?.digit).toBe(digit)
})
