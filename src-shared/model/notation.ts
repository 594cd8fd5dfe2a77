import type { Candidate, Cell } from './vocabulary'

/** `r3c4`. */
export const cellName = (size: number, cell: Cell): string =>
  `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`

/** `5 in r3c4`. */
export const candidateName = (size: number, [cell, digit]: Candidate): string =>
  `${digit} in ${cellName(size, cell)}`

/** Cells as players shorten them: `r3c45,r7c1`. Above 9x9 that would be ambiguous. */
export function cellsCode(size: number, cells: readonly Cell[]): string {
  const sorted = [...new Set(cells)].sort((a, b) => a - b)
  if (size > 9) return sorted.map((cell) => cellName(size, cell)).join(',')
  const columnsOfRow = new Map<number, string>()
  for (const cell of sorted) {
    const row = Math.floor(cell / size) + 1
    columnsOfRow.set(row, `${columnsOfRow.get(row) ?? ''}${(cell % size) + 1}`)
  }
  const rowsOfColumns = new Map<string, string>()
  for (const [row, columns] of columnsOfRow) {
    rowsOfColumns.set(columns, `${rowsOfColumns.get(columns) ?? ''}${row}`)
  }
  return [...rowsOfColumns].map(([columns, rows]) => `r${rows}c${columns}`).join(',')
}

/** `a`, `a and b`, `a, b and c`. */
export function listOf(items: readonly (string | number)[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('')
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`
}

const NUMBER_WORDS = 'no one two three four five six seven eight nine ten'.split(' ')

export const numberWord = (count: number): string => NUMBER_WORDS[count] ?? String(count)

/** Text as the start of a sentence. A cell's name keeps its small letter. */
export const capitalised = (text: string): string =>
  text.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase())
