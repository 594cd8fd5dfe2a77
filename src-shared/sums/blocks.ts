// The houses that the rule of 45 adds up, and that the Law of Leftovers compares.
import { sideNeighbours } from '../model/adjacency'
import { type Geometry, type House, range } from '../model/geometry'

/** Neighbouring houses that share no cell, so that they hold each digit as many times as they are. */
export type HouseBlock = readonly House[]

/** Every run of up to `most` neighbouring lines, by its first line and then its length. */
export const runsOf = (lines: readonly House[], most: number): HouseBlock[] =>
  range(lines.length).flatMap((first) =>
    range(Math.min(most, lines.length - first)).map((more) => lines.slice(first, first + more + 1)),
  )

/** The boxes that touch a box from its left or right, and those that do from above or below. */
function neighboursOf(
  geometry: Geometry,
  { id, cells }: House,
): { beside: House[]; above: House[] } {
  const { boxes, size } = geometry
  const boxesAt = (isAcross: boolean): House[] => {
    const near = cells.flatMap((cell) =>
      sideNeighbours(size, cell).filter((side) => (Math.abs(side - cell) === 1) === isAcross),
    )
    return boxes.filter((box) => box.id !== id && near.some((cell) => box.cells.includes(cell)))
  }
  return { beside: boxesAt(true), above: boxesAt(false) }
}

/** Every set of up to `most` boxes that are joined by their sides, smallest first. */
export function patchesOf(geometry: Geometry, most: number): HouseBlock[] {
  const { boxes } = geometry
  const touching = boxes.map((box) => Object.values(neighboursOf(geometry, box)).flat())
  const patches = new Map(boxes.map((box) => [String(box.id), [box]]))
  for (const patch of patches.values()) {
    if (patch.length === most) continue
    for (const box of boxes) {
      if (patch.includes(box) || !patch.some(({ index }) => touching[index].includes(box))) continue
      const grown = [...patch, box].sort((a, b) => a.id - b.id)
      patches.set(grown.map(({ id }) => id).join(), grown)
    }
  }
  return [...patches.values()]
}

/** Fewer patches than those: each box alone, with one neighbour, or with two round a corner. */
export const cornersOf = (geometry: Geometry): HouseBlock[] =>
  geometry.boxes.flatMap((box) => {
    const { beside, above } = neighboursOf(geometry, box)
    const later = [...new Set([...beside, ...above])].filter(({ id }) => id > box.id)
    const corners = beside.flatMap((a) => above.flatMap((b) => (a === b ? [] : [[box, a, b]])))
    return [[box], ...later.map((other) => [box, other]), ...corners]
  })

/** Runs of up to `lines` rows and of columns, some patches of boxes, and each other house by itself. */
export const houseBlocks = (
  geometry: Geometry,
  lines: number,
  patches: readonly HouseBlock[],
): HouseBlock[] => [
  ...runsOf(geometry.rows, lines),
  ...runsOf(geometry.columns, lines),
  ...patches,
  ...geometry.extras.map((house) => [house]),
]
