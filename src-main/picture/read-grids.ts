import type { Corners, GridReading, Raster, Spot } from '../../src-shared/model/picture'
import { interpret } from '../../src-shared/picture/interpret'
import { glanceAt } from './cells/examine'
import { withText } from './cells/text'
import { meshesIn, meshWithin } from './grid/find'
import { cornersOf, type Mesh, turned } from './grid/mesh'
import type { Point } from './grid/quad'
import { BORDER, CELL, straightened } from './grid/straighten'
import { loadOpenCv, type Mat, Mats, rasterOf, withMats } from './opencv'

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

/** Lattices that turn out to be no Sudoku, before the search ends. */
const MOST_REJECTED = 4

/** The Sudokus of a picture. Given corners, there is always one. */
export async function readGrids(
  raster: Raster,
  request: GridRequest = {},
): Promise<StraightenedGrid[]> {
  const { all, corners, size } = request
  const cv = await loadOpenCv()
  const mats = new Mats(cv)
  try {
    // OpenCV shrinks by a whole factor much sooner than by any other.
    const picture = mats.scaledDown(
      mats.of(raster),
      1 / Math.ceil(Math.max(raster.width, raster.height) / READ_AT),
    )
    const fullGrey = mats.made((to) => cv.cvtColor(picture, to, cv.COLOR_RGBA2GRAY))
    const grey = mats.scaledDown(
      fullGrey,
      (all ? FIND_ALL_AT : FIND_ONE_AT) / Math.max(picture.cols, picture.rows),
    )
    const meshes = corners
      ? [
          meshWithin(
            cv,
            grey,
            corners.map((spot) => pointIn(grey, spot)),
            size,
          ),
        ]
      : meshesIn(cv, grey, size ? [size] : undefined)

    const grids: StraightenedGrid[] = []
    let rejected = 0
    for (const found of meshes) {
      const nodes = found.nodes.map((node) => pointIn(picture, spotIn(grey, node)))
      const { isSudoku, ...grid } = await readGrid(
        picture,
        { ...found, nodes },
        request.glyphs ?? [],
      )
      if (isSudoku || corners) grids.push(grid)
      else rejected++
      if (
        all ? rejected > MOST_REJECTED + grids.length : grids.length > 0 || rejected > MOST_REJECTED
      )
        break
    }
    return inReadingOrder(grids)
  } finally {
    mats.free()
  }
}

// OpenCV counts from the middle of the first pixel.
const pointIn = ({ cols, rows }: Mat, [x, y]: Spot): Point => [x * cols - 0.5, y * rows - 0.5]
const spotIn = ({ cols, rows }: Mat, [x, y]: Point): Spot => [(x + 0.5) / cols, (y + 0.5) / rows]

async function readGrid(
  picture: Mat,
  found: Mesh,
  glyphs: readonly Glyph[],
): Promise<StraightenedGrid & { isSudoku: boolean }> {
  const cv = await loadOpenCv()
  const straighten = (mesh: Mesh): [bordered: Raster, bare: Raster] =>
    withMats(cv, (mats) => {
      const bordered = straightened(mats, picture, mesh)
      const inner = mats.hold(
        bordered.roi(new cv.Rect(BORDER, BORDER, mesh.size * CELL, mesh.size * CELL)),
      )
      return [rasterOf(bordered), rasterOf(mats.made((to) => inner.copyTo(to)))]
    })
  let mesh = found
  let [bordered, bare] = straighten(mesh)
  let glance = await glanceAt(bordered, mesh.size)
  if (glance.turns > 0) {
    for (let turn = 0; turn < glance.turns; turn++) mesh = turned(mesh)
    ;[bordered, bare] = straighten(mesh)
    glance = await glanceAt(bordered, mesh.size)
  }
  const characters = glyphs.map(({ text, topLeft, bottomRight }) => ({
    text,
    topLeft: pointIn(picture, topLeft),
    bottomRight: pointIn(picture, bottomRight),
  }))
  const evidence = withText(await glance.examine(), mesh, characters)
  const { isSudoku, ...reading } = interpret(evidence)
  const [a, b, c, d] = cornersOf(mesh).map((corner) => spotIn(picture, corner))
  return { isSudoku, reading: { ...reading, corners: [a, b, c, d] }, straightened: bare }
}

/** By rows, in which grids that share some of their height count as level. */
function inReadingOrder(grids: readonly StraightenedGrid[]): StraightenedGrid[] {
  const boxes = grids.map((grid) => {
    const [xs, ys] = [0, 1].map((axis) => grid.reading.corners.map((corner) => corner[axis]))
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
