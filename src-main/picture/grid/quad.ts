import type { Mat, Mats } from '../opencv'

/** In pixels, from the picture's top left corner. */
export type Point = readonly [x: number, y: number]

/** Clockwise, as a picture shows it. */
export type Quad = readonly Point[]

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1])

export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
]

/** Twice the area of a triangle, and negative if it runs anticlockwise. */
const turn = (a: Point, b: Point, c: Point): number =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

export const areaOf = ([a, b, c, d]: Quad): number => (turn(a, b, c) + turn(a, c, d)) / 2

export const centreOf = ([a, b, c, d]: Quad): Point =>
  between(between(a, c, 0.5), between(b, d, 0.5), 0.5)

export const sidesOf = (quad: Quad): number[] =>
  quad.map((corner, i) => distance(corner, quad[(i + 1) % 4]))

export const contains = (quad: Quad, point: Point): boolean =>
  quad.every((corner, i) => turn(corner, quad[(i + 1) % 4], point) >= 0)

/** Whether each corner is within `share` of a side of the other's. */
export const isNear = (a: Quad, b: Quad, share: number): boolean =>
  a.every((corner, i) => distance(corner, b[i]) < share * Math.sqrt(areaOf(b)))

export const rectangle = (left: number, top: number, right: number, bottom: number): Quad => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
]

/** The same corners clockwise, from the one that is nearest the top left. */
export function ordered(corners: Quad): Quad {
  const [x, y] = centreOf(corners)
  const bearing = (point: Point): number => Math.atan2(point[1] - y, point[0] - x)
  return corners.toSorted((a, b) => bearing(a) - bearing(b))
}

/** Bounds a convex polygon: each time, the edge whose neighbours meet in the least area goes. */
export function enclosingQuad(polygon: readonly Point[]): Quad | undefined {
  const points = [...polygon]
  while (points.length > 4) {
    let best: { edge: number; apex: Point; added: number } | undefined
    for (const edge of points.keys()) {
      const [a, b, c, d] = [-1, 0, 1, 2].map(
        (step) => points[(edge + step + points.length) % points.length],
      )
      const share = turn(a, c, d) / (turn(a, c, d) - turn(b, c, d))
      if (!(share >= 1 && share < Infinity)) continue
      const apex = between(a, b, share)
      const added = Math.abs(turn(b, apex, c))
      if (!best || added < best.added) best = { edge, apex, added }
    }
    if (!best) return undefined
    points[best.edge] = best.apex
    points.splice((best.edge + 1) % points.length, 1)
  }
  return points.length === 4 ? ordered(points) : undefined
}

/** The homography that takes one quad to another. */
export function homography(mats: Mats, from: Quad, to: Quad): Mat {
  const { cv } = mats
  const [a, b] = [from, to].map((quad) =>
    mats.hold(cv.matFromArray(4, 1, cv.CV_32FC2, quad.flat())),
  )
  return mats.hold(cv.getPerspectiveTransform(a, b))
}

export function projected(mats: Mats, points: readonly Point[], by: Mat): Point[] {
  const { cv } = mats
  const from = mats.hold(cv.matFromArray(points.length, 1, cv.CV_32FC2, points.flat()))
  const { data32F } = mats.made((to) => cv.perspectiveTransform(from, to, by))
  return points.map((_, i) => [data32F[2 * i], data32F[2 * i + 1]])
}
