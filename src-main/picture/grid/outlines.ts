import { range } from '../../../src-shared/model/geometry'
import { type Cv, type Mat, type Mats, withMats } from '../opencv'
import {
  areaOf,
  centreOf,
  contains,
  enclosingQuad,
  isNear,
  type Point,
  type Quad,
  rectangle,
  sidesOf,
} from './quad'

/** In pixels. A smaller grid could not be read. */
const LEAST_SIDE = 70
export const LEAST_CELL = 10
const MOST_OUTLINES = 600
const MOST_WITHOUT_CELLS = 4

/** How far a line stands out from what is around it: faint and dark, firm and dark, and light. */
const CONTRASTS = [3, 12, -3]

/** Where a grid may be, the likeliest and largest first. Each need only lie squarely around most of it. */
export function outlinesIn(cv: Cv, grey: Mat): Quad[] {
  const ranked = withMats(cv, (mats) => {
    const smooth = mats.made((to) => cv.GaussianBlur(grey, to, new cv.Size(3, 3), 0))
    const around = mats.made((to) => cv.blur(grey, to, new cv.Size(25, 25)))
    const none = mats.hold(new cv.Mat())
    const darker = mats.made((to) => cv.subtract(around, smooth, to, none, -1))
    const lighter = mats.made((to) => cv.subtract(smooth, around, to, none, -1))
    const shapes = CONTRASTS.map((contrast) => {
      const from = contrast > 0 ? darker : lighter
      const ink = mats.made((to) =>
        cv.threshold(from, to, Math.abs(contrast), 255, cv.THRESH_BINARY),
      )
      return shapesIn(mats, ink, LEAST_CELL)
    })
    const cells = shapes.map((some) => some.filter(isCellLike).map(({ quad }) => quad))
    const quads = [
      ...shapes.flat().map(({ quad }) => quad),
      ...cells.flatMap((some) => clustersOf(mats, some, grey)),
    ]
    const largest = quads.filter(isGridLike).sort((a, b) => areaOf(b) - areaOf(a))
    return [rectangle(0, 0, grey.cols, grey.rows), ...largest.slice(0, MOST_OUTLINES)].map(
      (quad) => {
        const share = Math.max(...cells.map((some) => shareInCells(quad, some)))
        return { quad, share, rank: areaOf(quad) * (0.02 + share ** 2) }
      },
    )
  })
  // What has no cells in it is nearly always one cell, or a letter.
  const likely = ranked.filter(({ share }, i) => share > 0.15 || i < MOST_WITHOUT_CELLS)
  const distinct: Quad[] = []
  for (const { quad } of likely.sort((a, b) => b.rank - a.rank)) {
    if (!distinct.some((other) => isNear(other, quad, 0.02))) distinct.push(quad)
  }
  return distinct
}

/** About 1 where a grid fills the outline. Its lines take up the rest. */
function shareInCells(outline: Quad, cells: readonly Quad[]): number {
  const area = areaOf(outline)
  const inside = cells.filter(
    (cell) => areaOf(cell) < area / 8 && contains(outline, centreOf(cell)),
  )
  return Math.min(1, inside.reduce((sum, cell) => sum + areaOf(cell), 0) / (0.7 * area))
}

interface Shape {
  readonly quad: Quad
  /** The share of its quad that it covers. */
  readonly fill: number
}

function shapesIn(mats: Mats, mask: Mat, leastSide: number): Shape[] {
  const { cv } = mats
  const contours = mats.hold(new cv.MatVector())
  mats.made((tree) => cv.findContours(mask, contours, tree, cv.RETR_LIST, cv.CHAIN_APPROX_SIMPLE))
  const [hull, simple] = [mats.hold(new cv.Mat()), mats.hold(new cv.Mat())]
  return range(contours.size()).flatMap((index) => {
    const contour = mats.hold(contours.get(index))
    const { width, height } = cv.boundingRect(contour)
    if (Math.min(width, height) < leastSide) return []
    const area = cv.contourArea(contour)
    // Only a grid's own lines are worth the work when they enclose little.
    if (area < 0.4 * width * height && Math.min(width, height) < LEAST_SIDE) return []
    cv.convexHull(contour, hull)
    cv.approxPolyDP(hull, simple, 1 + width / 300, true)
    const { data32S } = simple
    const quad = enclosingQuad(
      range(simple.rows).map((i): Point => [data32S[2 * i], data32S[2 * i + 1]]),
    )
    return quad ? { quad, fill: area / areaOf(quad) } : []
  })
}

function isSquarish(quad: Quad, mostStretch: number): boolean {
  const sides = sidesOf(quad)
  const [shortest, longest] = [Math.min(...sides), Math.max(...sides)]
  return longest < mostStretch * shortest && areaOf(quad) > 0.6 * shortest * longest
}

const isCellLike = ({ quad, fill }: Shape): boolean => fill > 0.82 && isSquarish(quad, 1.7)

const isGridLike = (quad: Quad): boolean => areaOf(quad) > LEAST_SIDE ** 2 && isSquarish(quad, 2.6)

/** Outlines around cells of one size that touch. They find a grid whose lines run into other things. */
function clustersOf(mats: Mats, cells: readonly Quad[], { rows, cols }: Mat): Quad[] {
  const { cv } = mats
  const clusters: Quad[] = []
  for (let side = LEAST_CELL; side < Math.min(rows, cols) / 3; side *= 1.4) {
    const alike = cells.filter(
      (cell) => areaOf(cell) >= side ** 2 && areaOf(cell) < (1.9 * side) ** 2,
    )
    if (alike.length < 8) continue
    const scale = Math.min(1, 11 / side)
    const mask = mats.hold(cv.Mat.zeros(Math.ceil(rows * scale), Math.ceil(cols * scale), cv.CV_8U))
    for (const cell of alike) {
      const corners = cell.flat().map((at) => Math.round(at * scale))
      cv.fillConvexPoly(
        mask,
        mats.hold(cv.matFromArray(4, 1, cv.CV_32SC2, corners)),
        new cv.Scalar(255),
      )
    }
    const gap = mats.hold(cv.Mat.ones(5, 5, cv.CV_8U))
    cv.morphologyEx(mask, mask, cv.MORPH_CLOSE, gap)
    for (const { quad } of shapesIn(mats, mask, 3 * side * scale)) {
      clusters.push(quad.map(([x, y]) => [x / scale, y / scale]))
    }
  }
  return clusters
}
