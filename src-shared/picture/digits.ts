import { range } from '../model/geometry'
import { symbolOf, type SymbolSet } from '../model/symbols'
import type { Digit } from '../model/vocabulary'
import { type CellEvidence, type GridEvidence, likeliest, SYMBOLS } from './evidence'

/** Many typefaces draw these alike, and a grid seldom has a use for both. */
const LOOK_ALIKES: Partial<Record<string, string>> = { '1': 'I', I: '1', '0': 'O', O: '0' }

export interface DigitChances {
  readonly symbols: SymbolSet
  /** What each cell looks most like, where 0 is nothing. */
  readonly digits: readonly Digit[]
  /** For each cell, by digit, where 0 is none. What looks like no symbol of the set is missing from them. */
  readonly chances: readonly (readonly number[])[]
}

function chancesIn(cells: readonly CellEvidence[], size: number, symbols: SymbolSet): number[][] {
  const texts = ['', ...range(size).map((i) => symbolOf(symbols, i + 1))]
  const classes = texts.map((text) =>
    [text, LOOK_ALIKES[text]].flatMap((it, i) =>
      it === undefined || (i > 0 && texts.includes(it)) ? [] : SYMBOLS.indexOf(it),
    ),
  )
  return cells.map((cell) =>
    classes.map((some) => some.reduce((sum, at) => sum + cell.symbols[at], 0)),
  )
}

/** The cells as digits of the set of symbols that accounts for most of what was seen. */
export function digitChances({ size, cells }: GridEvidence): DigitChances {
  const sets: SymbolSet[] =
    size > 9 ? ['numbers', 'alphanumeric', 'hex', 'letters'] : ['numbers', 'letters']
  const readings = sets.map((symbols) => {
    const chances = chancesIn(cells, size, symbols)
    // The first of equals wins, which a rounding error must not change.
    return {
      symbols,
      chances,
      fit: Math.round(chances.flat().reduce((sum, chance) => sum + chance)),
    }
  })
  const { symbols, chances } = readings.sort((a, b) => b.fit - a.fit)[0]
  return { symbols, chances, digits: chances.map(likeliest) }
}
