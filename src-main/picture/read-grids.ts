import type { Corners, GridReading, Raster, Spot } from '../../src-shared/model/picture'
import type { Character } from './cells/text'
import { meshesIn, meshWithin } from './grid/find'
import { cornersOf, type Mesh, pointAt } from './grid/mesh'
import type { Point, Quad } from './grid/quad'
import { type Cv, loadOpenCv, type Mat, Mats } from './opencv'
import { type MeshReading, movedMeshes, readMesh } from './read-mesh'

/** A character of a PDF's text, by the box around its ink. */
export interface Glyph {
  readonly text: string
  readonly topLeft: Spot
  readonly bottomRight: Spot
}

export interface GridRequest {
  /** Whether to read every grid, in reading order, and not only the largest. */
  readonly all?: boolean
  /** Where a person says that the grid is. They may start at any corner. */
  readonly corners?: Corners
  /** The size that a person says it has. */
  readonly size?: number
  /** A page's text, which is trusted over its pixels in a grid that holds any. */
  readonly glyphs?: readonly Glyph[]
}

export interface StraightenedGrid {
  readonly reading: GridReading
  /** The grid alone, square and upright, with its cells evenly spaced out to the edges. */
  readonly straightened: Raster
}

/** The longest sides, in pixels, at which cells are read, and at which one grid or all are looked for. */
const READ_AT = 2600
const FIND_ONE_AT = 1300
const FIND_ALL_AT = 1800

const CUT_OFF =
  'The grid may run off the picture: if so, take it again with all four corners showing.'

/** The Sudokus of a picture. Given corners, there is always one. */
export async function readGrids(
  raster: Raster,
  request: GridRequest = {},
): Promise<StraightenedGrid[]> {
  const { all, corners, size, glyphs = [] } = request
  const cv = await loadOpenCv()
  const mats = new Mats(cv)
  try {
    // OpenCV shrinks by a whole factor much sooner than by any other.
    const factor = Math.ceil(Math.max(raster.width, raster.height) / READ_AT)
    const picture = mats.scaledDown(mats.of(raster), 1 / factor)
    const longest = Math.max(picture.cols, picture.rows)
    const findAt = all
      ? FIND_ALL_AT
      : Math.min(FIND_ONE_AT, longest >= 1900 ? longest / 2 : longest)
    const grey = mats.scaledDown(
      mats.made((to) => cv.cvtColor(picture, to, cv.COLOR_RGBA2GRAY)),
      findAt / longest,
    )
    const enlarged = (mesh: Mesh): Mesh => ({
      ...mesh,
      nodes: mesh.nodes.map((node) => pointIn(picture, spotIn(grey, node))),
    })
    const characters = glyphs.map(({ text, topLeft, bottomRight }) => ({
      text,
      topLeft: pointIn(picture, topLeft),
      bottomRight: pointIn(picture, bottomRight),
    }))
    if (corners) {
      const outline = corners.map((spot) => pointIn(grey, spot))
      const mesh = enlarged(meshWithin(cv, grey, outline, size))
      return [gridOf(picture, await readMesh(cv, picture, mesh, characters))]
    }

    const grids: StraightenedGrid[] = []
    const taken: Quad[] = []
    for (const mesh of meshesIn(cv, grey, taken, size ? [size] : undefined)) {
      const read = await bestReading(cv, picture, enlarged(mesh), characters)
      if (!read.interpretation.isSudoku) continue
      grids.push(gridOf(picture, read))
      taken.push(cornersOf(mesh))
      if (!all) break
    }
    return inReadingOrder(grids)
  } finally {
    mats.free()
  }
}

// OpenCV counts from the middle of the first pixel.
const pointIn = ({ cols, rows }: Mat, [x, y]: Spot): Point => [x * cols - 0.5, y * rows - 0.5]
const spotIn = ({ cols, rows }: Mat, [x, y]: Point): Spot => [(x + 0.5) / cols, (y + 0.5) / rows]

async function bestReading(
  cv: Cv,
  picture: Mat,
  mesh: Mesh,
  characters: readonly Character[],
): Promise<MeshReading> {
  const first = await readMesh(cv, picture, mesh, characters)
  for (const moved of movedMeshes(first)) {
    const other = await readMesh(cv, picture, moved, characters)
    if (!other.interpretation.reading.warning) return other
  }
  return first
}

function gridOf(
  picture: Mat,
  { mesh, interpretation, straightened }: MeshReading,
): StraightenedGrid {
  const [a, b, c, d] = cornersOf(mesh).map((corner) => spotIn(picture, corner))
  const { reading } = interpretation
  // A 9x9 that is cut off looks like a smaller grid at the picture's edge.
  const room = mesh.size === 9 ? -0.3 : 1
  const outer = [-room, mesh.size + room]
  const isCut = outer.some((down) =>
    outer.some((across) =>
      spotIn(picture, pointAt(mesh, down, across)).some((at) => at < 0 || at > 1),
    ),
  )
  const warning = reading.warning && isCut ? `${CUT_OFF} ${reading.warning}` : reading.warning
  return {
    reading: { ...reading, ...(warning && { warning }), corners: [a, b, c, d] },
    straightened,
  }
}

/** By rows, in which grids that share some of their height count as level. */
function inReadingOrder(grids: readonly StraightenedGrid[]): StraightenedGrid[] {
  const boxes = grids.map((grid) => {
    const { corners } = grid.reading
    // A scan may lie on its side, so across and down are those of the grid.
    const [xs, ys] = [corners[1], corners[3]].map((end) => {
      const [dx, dy] = [end[0] - corners[0][0], end[1] - corners[0][1]]
      return corners.map(([x, y]) =>
        Math.abs(dx) > Math.abs(dy) ? x * Math.sign(dx) : y * Math.sign(dy),
      )
    })
    return { grid, left: Math.min(...xs), top: Math.min(...ys), bottom: Math.max(...ys) }
  })
  const rows: (typeof boxes)[] = []
  for (const box of boxes.sort((a, b) => a.top - b.top)) {
    const row = rows.at(-1)
    if (row && box.top < (row[0].top + row[0].bottom) / 2) row.push(box)
    else rows.push([box])
  }
  return rows.flatMap((row) => row.sort((a, b) => a.left - b.left).map(({ grid }) => grid))
}
