import type { Obstacle } from './arrows'
import { CELL, distance, type Circle, type Point } from './metrics'

/** Eighths of a turn from the upper right, where a tag goes if nothing is in its way. */
const TURNS = [0, -2, 2, 4, -1, 1, 3, -3]

/** Where each tag stands: against its disc, on the side where it hides least. */
export function tagCentres(
  tags: readonly { readonly disc: Circle; readonly width: number; readonly height: number }[],
  obstacles: readonly Obstacle[],
  side: number,
): Point[] {
  const all = [...obstacles]
  return tags.map(({ disc, width, height }) => {
    const places = TURNS.map((turn, rank) => {
      const angle = ((turn - 1) * Math.PI) / 4
      const x = disc.x + Math.cos(angle) * (disc.radius + width / 2)
      const y = disc.y + Math.sin(angle) * (disc.radius + height / 2)
      const reach = (width - height) / 2
      const parts = [-reach, 0, reach].map((shift) => ({ x: x + shift, y }))
      const isOutside = Math.min(x, side - x) < width / 2 || Math.min(y, side - y) < height / 2
      const leavesCell = [x / CELL, y / CELL].some(
        (at, axis) => Math.floor(at) !== Math.floor((axis ? disc.y : disc.x) / CELL),
      )
      const hidden = all.reduce((sum, other) => {
        if (distance(other, disc) < 1) return sum
        const gap = Math.min(...parts.map((part) => distance(part, other)))
        return sum + other.weight * Math.max(0, other.radius + height / 2 - gap)
      }, 0)
      return { parts, cost: hidden + rank * 0.1 + (leavesCell ? 2 : 0) + (isOutside ? 1000 : 0) }
    })
    const { parts } = places.reduce((best, place) => (place.cost < best.cost ? place : best))
    all.push(...parts.map((part) => ({ ...part, radius: height / 2, weight: 8 })))
    return parts[1]
  })
}
