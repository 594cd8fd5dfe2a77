import { distance, type Circle, type Point } from './metrics'

/** Something that an arrow should keep clear of, and how much it matters. */
export interface Obstacle extends Circle {
  readonly weight: number
}

export interface Arrow {
  readonly shaft: string
  readonly head: string
  /** Where it leaves, arrives and passes: what the next arrow should keep clear of. */
  readonly waypoints: readonly Point[]
}

/** How far the middle of a curve may swing aside, in disc radii. Straight comes first. */
const SWINGS = [0, 1.2, -1.2, 2, -2, 3, -3, 4.2, -4.2]
/** How far its bulge may lean toward one end. */
const LEANS = [0, 0.9, -0.9]

/** Each curve by how far aside its two control points stand, with what that costs in neatness. */
const CURVES = SWINGS.flatMap((swing) =>
  (swing ? LEANS : [0]).map((lean) => ({
    first: (swing * (1 + lean)) / 0.75,
    second: (swing * (1 - lean)) / 0.75,
    swing,
    cost: Math.abs(swing) * 0.4 + Math.abs(lean) * 0.6,
  })),
)

const FORBIDDEN = 100

/** In disc radii from centre to centre. It lets diagonal neighbours in a cell be joined directly. */
const LEAST_STRAIGHT = 2.8

function toward(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to)
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
}

/** An arrow between two discs that bends round what is not its own. */
export function arrowBetween(
  from: Circle,
  to: Circle,
  obstacles: readonly Obstacle[],
  side: number,
): Arrow {
  const length = distance(from, to)
  const radius = (from.radius + to.radius) / 2
  const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length }
  const pointAt = (ahead: number, aside: number): Point => ({
    x: from.x + along.x * ahead - along.y * aside * radius,
    y: from.y + along.y * ahead + along.x * aside * radius,
  })
  const inTheWay: { t: number; aside: number; reach: number; weight: number }[] = []
  const besideEnds: { aside: number; reach: number; weight: number }[] = []
  const areNeighbours = length < radius * LEAST_STRAIGHT
  for (const { x, y, radius: reach, weight } of obstacles) {
    const t = ((x - from.x) * along.x + (y - from.y) * along.y) / length
    const aside = (y - from.y) * along.x - (x - from.x) * along.y
    if (Math.abs(aside) >= 6 * radius + reach) continue
    if (t > 0.001 && t < 0.999) inTheWay.push({ t, aside, reach, weight })
    // An arch leaves its discs sideways, and so also meets what lies beside them.
    if (areNeighbours && Math.abs(t - 0.5) * length < length / 2 + reach) {
      besideEnds.push({ aside, reach, weight })
    }
  }
  let [best, least] = [CURVES[0], Infinity]
  for (const curve of CURVES) {
    const { first, second, swing } = curve
    let { cost } = curve
    if (cost >= least) continue
    const { x, y } = pointAt(length / 2, swing)
    // An arrow that runs along the frame is lost in it.
    if (swing && Math.min(x, y, side - x, side - y) < radius / 2) cost += FORBIDDEN
    // Neighbouring discs leave no room for a straight arrow.
    if (areNeighbours && swing === 0) cost += FORBIDDEN
    for (const { t, aside, reach, weight } of inTheWay) {
      const passes = 3 * t * (1 - t) * ((1 - t) * first + t * second) * radius
      if (Math.abs(aside - passes) < reach) cost += weight
    }
    for (const { aside, reach, weight } of besideEnds) {
      if (Math.abs(aside - Math.sign(swing) * 1.7 * radius) < reach) cost += weight
    }
    if (cost < least) [best, least] = [curve, cost]
  }
  const { first, second, swing } = best
  // Between neighbours the controls part, so that the arrow is an arch and not a hairpin.
  const isArch = swing !== 0 && areNeighbours
  // Nor may a control lie within the head, or the shaft would double back.
  const inset = isArch ? 0 : swing ? length / 3 : length / 2
  const lift = isArch ? Math.sign(swing) * 1.2 : 0
  const [out, back] = [pointAt(inset, first + lift), pointAt(length - inset, second + lift)]

  const start = toward(from, out, from.radius)
  const tip = toward(to, back, to.radius)
  const headLength = Math.min(radius * 0.8, swing ? Infinity : (length - 2 * radius) * 0.6)
  const neck = toward(to, back, to.radius + headLength)
  const barb = { x: (neck.y - tip.y) * 0.45, y: (tip.x - neck.x) * 0.45 }
  return {
    waypoints: [
      toward(from, out, 1.7 * radius),
      pointAt(length / 2, swing),
      toward(to, back, 1.7 * radius),
    ],
    shaft: `M${start.x} ${start.y}C${out.x} ${out.y} ${back.x} ${back.y} ${neck.x} ${neck.y}`,
    head: `M${tip.x} ${tip.y}L${neck.x + barb.x} ${neck.y + barb.y}L${neck.x - barb.x} ${neck.y - barb.y}Z`,
  }
}

/** Arrows that also keep clear of each other. The longest go first, as a short one turns easily. */
export function routed<Link extends { readonly ends: readonly [Circle, Circle] }>(
  links: readonly Link[],
  obstacles: readonly Obstacle[],
  side: number,
): (Link & Arrow)[] {
  const all = [...obstacles]
  return links
    .toSorted((a, b) => distance(...b.ends) - distance(...a.ends))
    .map((link) => {
      const arrow = arrowBetween(...link.ends, all, side)
      all.push(
        ...arrow.waypoints.map((at) => ({ ...at, radius: link.ends[0].radius * 0.7, weight: 2 })),
      )
      return { ...link, ...arrow }
    })
}

/** The two points, one from each list, that lie nearest each other. */
export function nearestPair(as: readonly Circle[], bs: readonly Circle[]): [Circle, Circle] {
  return as
    .flatMap((a) => bs.map((b): [Circle, Circle] => [a, b]))
    .reduce((best, pair) => (distance(...pair) < distance(...best) ? pair : best))
}
