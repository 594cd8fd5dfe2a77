import * as v from 'valibot'
import { numberedHouses, range } from '../geometry'
import { numberWord } from '../notation'
import type { Cell } from '../vocabulary'
import { type Exchange, issFlag } from './exchange'
import { extraRegionOf } from './extra-region'
import type { RegisteredRule } from './registration'

/** Square windows, one line apart and one line in from the edge: four of them on a 9x9. */
interface Windoku {
  readonly kind: 'windoku'
}

/**
 * The windows' cells, and those of the houses that they imply. The rows that a band of windows lies
 * on hold each digit once more than its windows do, so their other cells are a house too. So are the
 * like in the columns, and then the cells that are left. There are none unless the size is a square.
 */
export function windowsOf(size: number): { shown: Cell[][]; hidden: Cell[][] } {
  const side = Math.sqrt(size)
  if (!Number.isInteger(side)) return { shown: [], hidden: [] }
  const bands = range(side - 1).map((band) => range(side).map((i) => band * (side + 1) + 1 + i))
  const gaps = range(side).map((gap) => gap * (side + 1))
  const crossings = (rows: number[][], columns: number[][]): Cell[][] =>
    rows.flatMap((some) =>
      columns.map((others) => some.flatMap((row) => others.map((column) => row * size + column))),
    )
  return {
    shown: crossings(bands, bands),
    hidden: [...crossings(bands, [gaps]), ...crossings([gaps], [...bands, gaps])],
  }
}

const RULE: Windoku = { kind: 'windoku' }

const exchange: Exchange<Windoku> = {
  names: [{ pattern: /^windoku|^(hyper|nrc)$/, name: 'Windoku', example: [RULE] }],
  // f-puzzles has only the windows, as extra regions. `withRules` knows them again.
  fpuzzles: {
    read: () => [],
    write: (_, { size }) => windowsOf(size).shown.map((cells) => ['extraregion', { cells }]),
  },
  iss: issFlag('Windoku', RULE),
  restated: (_, { size }) => windowsOf(size).shown.map(extraRegionOf),
}

export const windoku: RegisteredRule<Windoku> = {
  exchange,
  schema: v.object({ kind: v.literal('windoku') }),
  fault: (_, { size }) =>
    windowsOf(size).shown.length > 0
      ? undefined
      : `Windoku needs a 4x4, 9x9, 16x16 or 25x25 grid, and this one is ${size}x${size}`,
  compile(_, { size }) {
    const { shown, hidden } = windowsOf(size)
    const implied = numberedHouses({ kind: 'extra', noun: 'hidden window', letter: 'h' }, hidden)
    return {
      houses: [
        ...numberedHouses({ kind: 'extra', noun: 'window', letter: 'w' }, shown),
        ...implied.map((house) => ({ ...house, isImplied: true })),
      ],
    }
  },
  forms: [{ id: 'windoku', label: 'Windoku', site: 'grid', make: () => RULE }],
  name: () => 'Windoku',
  sentence(_, { size }) {
    const { shown, hidden } = windowsOf(size)
    const windows = shown.length > 1 ? 'Each shaded window' : 'The shaded window'
    return `${windows} holds every digit once. Rows 2 to ${Math.sqrt(size) + 1} hold each digit once more than the shading on them does, so their unshaded cells hold every digit once too. Such cells, in rows or in columns, and those left over, make ${numberWord(hidden.length)} hidden windows.`
  },
  shapes: (_, { size }) => windowsOf(size).shown.map((cells) => ({ kind: 'area', cells })),
}
