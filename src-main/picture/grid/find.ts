import { SIZES } from '../../../src-shared/model/geometry'
import { type Cv, type Mat, type Mats, withMats } from '../opencv'
import { BOXES, latticeIn, openSides, scoreOf } from './lattice'
import { LineMap } from './line-map'
import { cornersOf, fittedMesh, type Mesh, meshOf, pointAt } from './mesh'
import { LEAST_CELL, outlinesIn } from './outlines'
import {
  areaOf,
  between,
  centreOf,
  contains,
  homography,
  isNear,
  ordered,
  projected,
  type Quad,
  rectangle,
  sidesOf,
} from './quad'

interface Find {
  readonly mesh: Mesh
  readonly corners: Quad
  /** Where to look next: its corners, moved out where its lines run on. */
  readonly next: Quad
  /** Whether its lines run on past it. */
  readonly isOpen: boolean
  readonly score: number
  readonly clarity: number
}

const LEAST_CLARITY = 0.48
/** A find as clear as this needs no second opinion. */
const CLEAR = 0.65
/** Outlines that are tried, and two more for each Sudoku found. It bounds the time of a refusal. */
const MOST_TRIES = 7
const MOST_LOOKS = 6
/** How far around an outline its grid may reach, as a share of its side. */
const MARGIN = 0.16

/**
 * The lattices of a grey picture, the clearest and largest first. They need not be Sudokus: the caller
 * adds to `taken` the corners of each that is, and none that overlaps those follows.
 */
export function* meshesIn(
  cv: Cv,
  grey: Mat,
  taken: readonly Quad[],
  sizes: readonly number[] = SIZES,
): Generator<Mesh, void> {
  const given: Find[] = []
  let unclear: Find[] = []
  let tries = 0
  const isFree = ({ corners }: Find): boolean =>
    !taken.some((other) => overlap(other, corners)) &&
    !given.some((other) => isNear(other.corners, corners, 0.05))
  for (const outline of outlinesIn(cv, grey)) {
    if (taken.some((corners) => contains(corners, centreOf(outline)))) continue
    if (tries++ >= MOST_TRIES + 2 * taken.length + unclear.length / 2) break
    const find = findAround(cv, grey, outline, sizes)
    if (!find || find.clarity < LEAST_CLARITY || !isFree(find)) continue
    const rivals = unclear.filter(({ corners }) => overlap(corners, find.corners))
    // Lines run on past a part of a grid, and past a lattice that straddles two.
    const isWhole = !find.isOpen || (find.mesh.size === 9 && isNear(find.corners, outline, 0.05))
    const isClear = isWhole && find.clarity >= CLEAR
    if (!isClear && rivals.some(({ score }) => score >= find.score)) continue
    unclear = unclear.filter((it) => !rivals.includes(it))
    if (!isClear) {
      unclear.push(find)
      continue
    }
    // A paper's small, clear grid is yesterday's solution, so a much larger one goes first.
    const larger = unclear.filter(({ corners }) => areaOf(corners) > 1.5 * areaOf(find.corners))
    for (const each of [...larger.filter(({ mesh }) => mesh.size === 9), find]) {
      if (!isFree(each)) continue
      given.push(each)
      yield each.mesh
    }
  }
  for (const find of unclear.sort((a, b) => areaOf(b.corners) - areaOf(a.corners))) {
    if (isFree(find)) yield find.mesh
  }
}

/** Whether two share more than an edge. */
function overlap(a: Quad, b: Quad): boolean {
  const reaches = (one: Quad, other: Quad): boolean =>
    one.some((corner) => contains(other, between(corner, centreOf(one), 0.2)))
  return reaches(a, b) || reaches(b, a)
}

/** The grid that a person has outlined: along its lines where they are there, and evenly if not. */
export function meshWithin(cv: Cv, grey: Mat, corners: Quad, size?: number): Mesh {
  const outline = ordered(corners)
  const find = findAround(cv, grey, outline, size ? [size] : SIZES)
  const isClear = find && find.clarity >= LEAST_CLARITY
  const cells = size ?? (isClear ? find.mesh.size : 9)
  if (isClear && isNear(find.corners, outline, 0.6 / cells)) return find.mesh
  return withMats(cv, (mats) => {
    const { nodes } = meshOf(cells, (row, column) => [column, row])
    return {
      size: cells,
      nodes: projected(mats, nodes, homography(mats, rectangle(0, 0, cells, cells), outline)),
    }
  })
}

/** An outline may be askew, or around part of a grid. So what it shows is looked at again from there. */
function findAround(cv: Cv, grey: Mat, outline: Quad, sizes: readonly number[]): Find | undefined {
  let best: Find | undefined
  for (let look = 0, quad = outline; look < MOST_LOOKS; look++) {
    const find = withMats(cv, (mats) => findSquarely(mats, grey, quad, sizes))
    // A second look at the same place is the squarer, and one at a wider place must find more.
    if (!find || (best && find.score < (best.isOpen ? 1.1 : 0.9) * best.score)) break
    const isBetter = !best || find.score > 1.1 * best.score
    best = find
    const isSettled = find.clarity > 0.85 && isNear(find.next, quad, 0.12)
    if (
      isSettled ||
      !isBetter ||
      find.clarity < 0.85 * LEAST_CLARITY ||
      isNear(find.next, quad, 0.04)
    )
      break
    quad = find.next
  }
  return best
}

function findSquarely(
  mats: Mats,
  grey: Mat,
  outline: Quad,
  sizes: readonly number[],
): Find | undefined {
  const { cv } = mats
  const [top, right, bottom, left] = sidesOf(outline)
  const side = Math.sqrt(Math.abs(areaOf(outline)))
  if (!(side > 1)) return undefined
  const scale = Math.min(640, Math.max(400, side)) / side
  const [width, height] = [top + bottom, left + right].map((both) =>
    Math.min(1600, (both / 2) * scale),
  )
  const margin = MARGIN * side * scale
  const frame = rectangle(margin, margin, margin + width, margin + height)
  const extent = new cv.Size(Math.round(width + 2 * margin), Math.round(height + 2 * margin))
  // A warp skips pixels when it shrinks, and with them thin lines.
  const source = scale < 0.7 ? mats.made((to) => cv.blur(grey, to, new cv.Size(3, 3))) : grey
  const warp = homography(mats, outline, frame)
  const level = mats.made((to) =>
    cv.warpPerspective(source, to, warp, extent, cv.INTER_LINEAR, cv.BORDER_REPLICATE),
  )
  // What lies past the picture's edge is no part of it.
  const white = mats.hold(new cv.Mat(grey.rows, grey.cols, cv.CV_8U, new cv.Scalar(255)))
  const inside = mats.made((to) => cv.warpPerspective(white, to, warp, extent, cv.INTER_NEAREST))
  const transposed = (mat: Mat): Mat => mats.made((to) => cv.transpose(mat, to))
  const length = Math.min(width, height) / 10
  const maps = [
    new LineMap(mats, level, inside, length),
    new LineMap(mats, transposed(level), transposed(inside), length),
  ]
  const lattice = latticeIn(maps, sizes.includes(9) ? [...sizes, BOXES] : sizes, LEAST_CELL * scale)
  if (!lattice) return undefined
  const fitted = fittedMesh(mats, maps, lattice)
  const { size, nodes } =
    lattice.size === BOXES
      ? meshOf(9, (row, column) => pointAt(fitted, row / 3, column / 3))
      : fitted
  const mesh = { size, nodes: projected(mats, nodes, homography(mats, frame, outline)) }
  const [corners, { clarity }] = [cornersOf(mesh), lattice]
  const open = openSides(maps, lattice)
  const [above, after, below, before] = open.map((isOpen) => (isOpen ? 0.5 : 0))
  const wider = rectangle(-before, -above, 1 + after, 1 + below)
  const next = projected(mats, wider, homography(mats, rectangle(0, 0, 1, 1), corners))
  return {
    mesh,
    corners,
    next,
    isOpen: open.includes(true),
    clarity,
    score: scoreOf(lattice.size, Math.sqrt(areaOf(corners)), clarity),
  }
}
