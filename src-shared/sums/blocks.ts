// The houses that the rule of 45 adds up, and that the Law of Leftovers compares.
import { boxOf, range, type Geometry, type House } from '../model/geometry'

/** Neighbouring houses that share no cell, so that they hold each digit as many times as they are. */
export type HouseBlock = readonly House[]

/** Every run of up to `most` neighbouring lines, by its first line and then its length. */
export const runsOf = (lines: readonly House[], most: number): HouseBlock[] =>
  range(lines.length).flatMap((first) =>
    range(Math.min(most, lines.length - first)).map((more) => lines.slice(first, first + more + 1)),
  )

/** Every set of up to `most` boxes that are joined by their sides, smallest first. */
function patchesOf(geometry: Geometry, most: number): HouseBlock[] {
  const { boxes, size, cellCount } = geometry
  const touching = new Set<string>()
  for (const cell of range(boxes.length > 0 ? cellCount : 0)) {
    const next = [cell % size < size - 1 ? cell + 1 : cell, cell + size].filter(
      (c) => c < cellCount,
    )
    for (const other of next) {
      const ids = [boxOf(geometry, cell), boxOf(geometry, other)]
      touching.add(ids.join()).add(ids.reverse().join())
    }
  }
  const patches = new Map(boxes.map((box) => [String(box.id), [box]]))
  for (const patch of patches.values()) {
    if (patch.length === most) continue
    for (const box of boxes) {
      if (patch.includes(box) || !patch.some(({ id }) => touching.has(`${id},${box.id}`))) continue
      const grown = [...patch, box].sort((a, b) => a.id - b.id)
      patches.set(grown.map(({ id }) => id).join(), grown)
    }
  }
  return [...patches.values()]
}

/** Runs of rows, runs of columns, patches of boxes, and each other house by itself. */
export const houseBlocks = (
  geometry: Geometry,
  most: { readonly lines: number; readonly boxes: number },
): HouseBlock[] => [
  ...runsOf(geometry.rows, most.lines),
  ...runsOf(geometry.columns, most.lines),
  ...patchesOf(geometry, most.boxes),
  ...geometry.extras.map((house) => [house]),
]
