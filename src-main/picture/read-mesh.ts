import { range } from '../../src-shared/model/geometry'
import type { Raster } from '../../src-shared/model/picture'
import { filledDigits } from '../../src-shared/model/puzzle'
import { interpret, type Interpretation } from '../../src-shared/picture/interpret'
import { glanceAt } from './cells/examine'
import { type Character, withText } from './cells/text'
import { type Mesh, meshOf, pointAt, turned } from './grid/mesh'
import { BORDER, CELL, straightened } from './grid/straighten'
import { type Cv, type Mat, rasterOf, withMats } from './opencv'

export interface MeshReading {
  /** As it was read: upright, and perhaps moved. */
  readonly mesh: Mesh
  readonly interpretation: Interpretation
  readonly straightened: Raster
}

/** Reads the cells of a mesh, whichever way up they are. */
export async function readMesh(
  cv: Cv,
  picture: Mat,
  found: Mesh,
  characters: readonly Character[],
): Promise<MeshReading> {
  const { size } = found
  const straighten = (mesh: Mesh): [bordered: Raster, bare: Raster] =>
    withMats(cv, (mats) => {
      const bordered = straightened(mats, picture, mesh)
      const inner = mats.hold(bordered.roi(new cv.Rect(BORDER, BORDER, size * CELL, size * CELL)))
      return [rasterOf(bordered), rasterOf(mats.made((to) => inner.copyTo(to)))]
    })
  let mesh = found
  let [bordered, bare] = straighten(mesh)
  let glance = await glanceAt(bordered, size)
  if (glance.turns > 0) {
    mesh = range(glance.turns).reduce((before) => turned(before), mesh)
    ;[bordered, bare] = straighten(mesh)
    glance = await glanceAt(bordered, size)
  }
  const evidence = withText(await glance.examine(), mesh, characters)
  return { mesh, interpretation: interpret(evidence), straightened: bare }
}

/**
 * A frame or a row of buttons can pass for a line of cells. So where an unsound puzzle has an empty
 * edge, these are its mesh moved off that edge.
 */
export function movedMeshes({ mesh, interpretation }: MeshReading): Mesh[] {
  const { puzzle, warning } = interpretation.reading
  const { size } = mesh
  const digits = filledDigits(puzzle)
  if (!warning || puzzle.cages || digits.filter(Boolean).length < 1.5 * size) return []
  const edges = [
    { down: 1, across: 0, cell: (i: number) => i },
    { down: -1, across: 0, cell: (i: number) => size * (size - 1) + i },
    { down: 0, across: 1, cell: (i: number) => size * i },
    { down: 0, across: -1, cell: (i: number) => size * i + size - 1 },
  ]
  return edges
    .filter(({ cell }) => range(size).every((i) => !digits[cell(i)]))
    .map(({ down, across }) =>
      meshOf(size, (row, column) => pointAt(mesh, row + down, column + across)),
    )
}
