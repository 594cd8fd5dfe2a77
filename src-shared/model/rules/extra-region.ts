import * as v from 'valibot'
import { ascending, cellsFault, numberedHouses } from '../geometry'
import { cellName } from '../notation'
import type { Cell, Fault } from '../vocabulary'
import { CellsSchema } from './clue'
import { type Exchange, issCells } from './exchange'
import type { RegisteredRule } from './registration'

/** Cells in which no digit repeats. With as many cells as there are digits, it is a house. */
export interface ExtraRegion {
  readonly kind: 'extra-region'
  readonly cells: readonly Cell[]
}

function regionFault(size: number, { cells }: ExtraRegion, index: number): Fault {
  const name = `extra region ${index + 1}`
  const misplaced = cellsFault(size, name, cells)
  if (misplaced) return misplaced
  const twice = cells.find((cell, i) => cells.indexOf(cell) < i)
  if (twice !== undefined) return `${name} lists ${cellName(size, twice)} twice`
  if (cells.length <= size) return undefined
  return `${name} has ${cells.length} cells, but there are only ${size} different digits`
}

export const extraRegionOf = (cells: readonly Cell[]): ExtraRegion => ({
  kind: 'extra-region',
  cells,
})

const exchange: Exchange<ExtraRegion> = {
  names: [
    {
      pattern:
        /^(extra(region|house|group)|alldifferent)|^(asterisk|girandola|cent(er|re)dot|argyle)$/,
      name: 'extra regions',
      example: [extraRegionOf([0, 10, 20])],
    },
  ],
  fpuzzles: {
    read: (source) =>
      source.take('extraregion', (clue) =>
        [clue.cells()].filter(({ length }) => length > 0).map(extraRegionOf),
      ),
    write: (rules) => rules.map(({ cells }) => ['extraregion', { cells }]),
  },
  iss: issCells('AllDifferent', 'extra-region'),
}

export const extraRegion: RegisteredRule<ExtraRegion> = {
  exchange,
  schema: v.object({ kind: v.literal('extra-region'), cells: CellsSchema }),
  canonical: ({ kind, cells }) => ({ kind, cells: ascending(cells) }),
  fault: (rules, { size }) => rules.map((rule, i) => regionFault(size, rule, i)).find(Boolean),
  compile(rules, { size }) {
    const regions = numberedHouses(
      { kind: 'extra', noun: 'extra region', letter: 'e' },
      rules.map(({ cells }) => cells),
    )
    return {
      houses: regions.filter(({ cells }) => cells.length === size),
      exclusions: regions.filter(({ cells }) => cells.length < size),
    }
  },
  forms: [
    {
      id: 'extra-region',
      label: 'Extra region',
      site: 'cells',
      make: extraRegionOf,
    },
  ],
  name: (rules) => (rules.length > 1 ? 'Extra Regions' : 'Extra Region'),
  sentence: (rules) =>
    rules.length > 1
      ? 'No digit repeats in an extra region, shown shaded or hatched.'
      : 'No digit repeats in the shaded extra region.',
  shapes: (rules) => rules.map(({ cells }) => ({ kind: 'area', cells })),
}
