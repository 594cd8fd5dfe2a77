import * as v from 'valibot'
import {
  type BoxShape,
  cellsByLabel,
  type Geometry,
  type HouseSpec,
  numberedHouses,
  range,
} from '../geometry'
import { cellName } from '../notation'
import type { Cell } from '../vocabulary'
import type { GridShape, RuleDefinition } from './definition'
import type { RegisteredRule } from './registration'

export const hasRectangularBoxes = ({ box }: Pick<GridShape, 'box'>): boolean => box[0] > 1

/** The cells of each rectangular box, both in reading order. */
export function boxCells([rows, columns]: BoxShape): Cell[][] {
  const size = rows * columns
  return range(size).map((box) =>
    range(size).map((slot) => {
      const row = Math.floor(box / rows) * rows + Math.floor(slot / columns)
      return row * size + (box % rows) * columns + (slot % columns)
    }),
  )
}

export const boxHouses = (box: BoxShape): HouseSpec[] =>
  numberedHouses({ kind: 'box', noun: 'box', plural: 'boxes', letter: 'b' }, boxCells(box))

/** Each cell's region. The numbers only tell regions apart. */
export type Regions = readonly number[]

/** The cells of each region, in the reading order of their first cells. */
export const regionCells = (regions: Regions): Cell[][] => [...cellsByLabel(regions).values()]

/** Each cell's region or box. Without either, it is the cell's row. */
export function regionsOf({ size, box: [rows, columns], regions }: GridShape): Regions {
  return (
    regions ??
    range(size * size).map(
      (cell) => Math.floor(cell / size / rows) * rows + Math.floor((cell % size) / columns),
    )
  )
}

const REGION = { kind: 'box', noun: 'region', letter: 'b' } as const

export const hasJigsawRegions = ({ boxes }: Geometry): boolean => boxes.at(0)?.noun === REGION.noun

/** Regions in place of the boxes. A region's cells need not touch. */
export const jigsaw: RuleDefinition<Regions> = {
  fault([regions], { size }) {
    if (regions.length !== size * size) {
      return `"regions" has ${regions.length} cells, but a ${size}x${size} grid has ${size * size}`
    }
    const stray = regions.findIndex((region) => !Number.isSafeInteger(region) || region < 0)
    if (stray >= 0) {
      return `${cellName(size, stray)} is in region ${regions[stray]}, but regions are numbered from 0`
    }
    const odd = regionCells(regions).find((cells) => cells.length !== size)
    if (!odd) return undefined
    const count = odd.length === 1 ? '1 cell' : `${odd.length} cells`
    return `the region at ${cellName(size, odd[0])} has ${count}, but each must have ${size}`
  },
  compile: ([regions]) => ({
    houses: numberedHouses(REGION, regionCells(regions)),
  }),
  name: () => 'Jigsaw',
  sentence: () => 'Each outlined region holds every digit once, in place of the boxes.',
}

interface NoBoxes {
  readonly kind: 'no-boxes'
}

export const NO_BOXES: NoBoxes = { kind: 'no-boxes' }

export const noBoxes: RegisteredRule<NoBoxes> = {
  // Other programs state this by their regions.
  exchange: {
    names: [
      { pattern: /^(nobox(es)?|latinsquare)$/, name: 'a grid without boxes', example: [NO_BOXES] },
    ],
  },
  schema: v.object({ kind: v.literal('no-boxes') }),
  compile: () => ({}),
  name: () => 'Latin Square',
  sentence: () => 'Each row and column holds every digit once. There are no boxes.',
}
