import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'

const css = readFileSync(new URL('tokens.css', import.meta.url), 'utf8')

/** `board+shade` is the board, seen through the shade. */
function channels(token: string, theme: number): number[] {
  const [below, above] = token.split('+')
  if (above) {
    const opacity = Number(new RegExp(`--${above}-opacity: ([\\d.]+)`).exec(css)![1])
    const tint = channels(above, theme)
    return channels(below, theme).map((value, i) => value + (tint[i] - value) * opacity)
  }
  const hex = new RegExp(`--${token}: light-dark\\(#(\\w+), #(\\w+)\\)`).exec(css)![theme]
  return hex.match(/../g)!.map((pair) => parseInt(pair, 16) / 255)
}

function luminance(token: string, theme: number) {
  const [red, green, blue] = channels(token, theme).map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  )
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

const on = (backgrounds: string, foregrounds: string) =>
  backgrounds
    .split(' ')
    .flatMap((background) => foregrounds.split(' ').map((foreground) => [foreground, background]))

// Axe cannot judge what is drawn in SVG, so the board's pairs are listed here.
describe.each([
  ['light', 1],
  ['dark', 2],
])('in the %s theme', (_, theme) => {
  test.each([
    ...on('board band-base band-cover', 'text accent mark mark-receded'),
    ...on('surface accent-soft board', 'pattern on off fin success eliminated'),
    ...on('surface board', 'tint-0 tint-1 tint-2 tint-3 tint-4 tint-5'),
    ...['shade', 'rule-line'].flatMap((tint) => [
      ...on(`board+${tint} band-base+${tint} band-cover+${tint}`, 'text mark mark-on-shade'),
      ...on(`board+${tint}`, 'accent'),
    ]),
    ...on('danger-soft', 'danger'),
    ...[0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((i) => on(`highlight-${i}`, 'text accent')),
    ...['pattern', 'off', 'fin', 'eliminated'].map((role) => [role, `${role}-fill`]),
  ])('%s on %s meets WCAG AA', (foreground, background) => {
    const [a, b] = [luminance(foreground, theme) + 0.05, luminance(background, theme) + 0.05]
    expect(Math.max(a / b, b / a)).toBeGreaterThanOrEqual(4.5)
  })
})
