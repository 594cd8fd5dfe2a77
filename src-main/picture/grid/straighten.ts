import type { Mat, Mats } from '../opencv'
import { cornersOf, type Mesh, meshOf, pointAt } from './mesh'
import { areaOf } from './quad'

/** In pixels: a cell of a straightened grid, and what is kept around the grid. */
export const CELL = 60
export const BORDER = 12

/** The grid alone, with square cells. */
export function straightened(mats: Mats, picture: Mat, mesh: Mesh): Mat {
  const { cv } = mats
  const side = mesh.size * CELL + 2 * BORDER
  // The map is worked out at every sixth pixel, from three outside the result, and interpolated.
  const step = 6
  const steps = side / step + 1
  const cellsAt = (index: number): number => ((index - 0.5) * step - BORDER) / CELL
  const { nodes } = meshOf(steps, (row, column) => pointAt(mesh, cellsAt(row), cellsAt(column)))

  const [[left, right], [top, bottom]] = [picture.cols, picture.rows].map((limit, axis) => {
    const sorted = Float32Array.from(nodes, (node) => node[axis]).sort()
    const first = Math.max(0, Math.min(limit - 1, Math.floor(sorted[0])))
    return [first, Math.max(first + 1, Math.min(limit, Math.ceil(sorted[sorted.length - 1])))]
  })
  const part = mats.hold(picture.roi(new cv.Rect(left, top, right - left, bottom - top)))
  // Remapping skips pixels, so a much larger grid is shrunk first.
  const scale = (mesh.size * CELL) / Math.sqrt(Math.abs(areaOf(cornersOf(mesh))))
  const source = mats.scaledDown(part, scale < 0.7 ? scale * 1.2 : 1)
  const places = nodes.flatMap(([x, y]) => [
    ((x - left + 0.5) * source.cols) / part.cols - 0.5,
    ((y - top + 0.5) * source.rows) / part.rows - 0.5,
  ])
  const coarse = mats.hold(cv.matFromArray(steps + 1, steps + 1, cv.CV_32FC2, places))
  const fine = mats.made((to) =>
    cv.resize(coarse, to, new cv.Size(0, 0), step, step, cv.INTER_LINEAR),
  )
  const map = mats.hold(fine.roi(new cv.Rect(step, step, side, side)))
  return mats.made((to) =>
    cv.remap(source, to, map, mats.hold(new cv.Mat()), cv.INTER_LINEAR, cv.BORDER_REPLICATE),
  )
}
