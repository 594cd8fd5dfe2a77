import type { Cell } from '../../src-shared/model/vocabulary'
import { CELL } from './metrics'

/** Clockwise from the top: the way out through each side. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const

function membership(size: number, cells: readonly Cell[]): (x: number, y: number) => boolean {
  const members = new Set(cells)
  return (x, y) => x >= 0 && x < size && members.has(y * size + x)
}

/** An SVG path round some cells, `inset` inside their edge: one closed loop for each boundary. */
export function outline(size: number, cells: readonly Cell[], inset: number): string {
  const has = membership(size, cells)
  const sides = new Map<string, { start: string; next: string }>()
  for (const cell of cells) {
    const x = cell % size
    const y = Math.floor(cell / size)
    for (const [outX, outY] of SIDES) {
      if (has(x + outX, y + outY)) continue
      const end = (way: number, inset: number): string => {
        const [alongX, alongY] = [-outY * way, outX * way]
        // The side stops short at an outer corner, and runs on past the cell at an inner one.
        const overhang = !has(x + alongX, y + alongY)
          ? -inset
          : has(x + alongX + outX, y + alongY + outY)
            ? inset
            : 0
        const [out, along] = [CELL / 2 - inset, CELL / 2 + overhang]
        return `${(x + 0.5) * CELL + outX * out + alongX * along} ${(y + 0.5) * CELL + outY * out + alongY * along}`
      }
      // Sides are matched a little way in, where cells that meet only at a corner are apart.
      sides.set(end(-1, 1), { start: end(-1, inset), next: end(1, 1) })
    }
  }
  let path = ''
  for (const first of sides.keys()) {
    const loop: string[] = []
    for (let key = first, side; (side = sides.get(key)); key = side.next) {
      loop.push(side.start)
      sides.delete(key)
    }
    path += `M${loop.join('L')}Z`
  }
  return path
}

/** Short strokes across the corners at which a cage's cells are joined. */
export function cornerJoins(size: number, cells: readonly Cell[], inset: number): string {
  const has = membership(size, cells)
  let path = ''
  for (const cell of cells) {
    const x = cell % size
    const y = Math.floor(cell / size)
    for (const way of [-1, 1]) {
      if (!has(x + way, y + 1) || has(x + way, y) || has(x, y + 1)) continue
      const cornerX = (x + 0.5 + way / 2) * CELL
      path += `M${cornerX - way * inset} ${(y + 1) * CELL - inset}l${2 * way * inset} ${2 * inset}`
    }
  }
  return path
}
