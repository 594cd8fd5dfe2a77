// Jigsaw regions while they are being drawn, when they need not yet be of one size.
import { defaultBox, range, type BoxShape } from '../../../src-shared/model/geometry'
import type { Puzzle } from '../../../src-shared/model/puzzle'
import { boxCells, regionCells, type Regions } from '../../../src-shared/model/rules/boxes'
import { withRules } from '../../../src-shared/model/rules/normalise'
import type { Cell } from '../../../src-shared/model/vocabulary'

function numbered(groups: readonly (readonly Cell[])[]): Regions {
  const regions: number[] = []
  groups.forEach((cells, region) => cells.forEach((cell) => (regions[cell] = region)))
  return regions
}

const regionsOfBoxes = (box: BoxShape): Regions => numbered(boxCells(box))

/** The regions of a new grid of this size. Without boxes they are its rows. */
export const plainRegions = (size: number): Regions => regionsOfBoxes(defaultBox(size) ?? [1, size])

/** Each cell's region or box, numbered from 0 with no gap. */
export function regionsOf({ size, box, regions }: Puzzle): Regions {
  if (!regions) return regionsOfBoxes(box)
  return regions.every((region) => region < size) ? regions : numbered(regionCells(regions))
}

export const regionSizes = (size: number, regions: Regions): number[] =>
  range(size).map((region) => regions.filter((each) => each === region).length)

export const areWhole = (size: number, regions: Regions): boolean =>
  regionSizes(size, regions).every((count) => count === size)

export const withCellsIn = (regions: Regions, cells: readonly Cell[], region: number): Regions =>
  regions.map((old, cell) => (cells.includes(cell) ? region : old))

/** Regions that are rectangles become boxes again. */
export function withRegions(puzzle: Puzzle, regions: Regions): Puzzle {
  const { rules, ...rest } = puzzle
  delete rest.regions
  return withRules(rest, { regions, rules })
}
