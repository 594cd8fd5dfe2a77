import type { Corners, Spot } from '../../src-shared/model/picture'

/** Of the picture's shorter side. */
const DEFAULT_SHARE = 0.8

/** A square in the middle of a picture. */
export function defaultCorners({ width, height }: { width: number; height: number }): Corners {
  const half = (Math.min(width, height) * DEFAULT_SHARE) / 2
  const at = (x: number, y: number): Spot => [0.5 + (x * half) / width, 0.5 + (y * half) / height]
  return [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)]
}

const withinPicture = (spot: Spot): Spot => {
  const [x, y] = spot.map((share) => Math.min(Math.max(share, 0), 1))
  return [x, y]
}

export function withCorner(corners: Corners, index: number, spot: Spot): Corners {
  const [a, b, c, d] = corners.with(index, withinPicture(spot))
  return [a, b, c, d]
}

/** The same corners, clockwise from the first. Undefined if they cannot be those of a grid. */
export function clockwise(corners: Corners): Corners | undefined {
  const turns = corners.map(([x, y], i) => {
    const [[x1, y1], [x2, y2]] = [corners[(i + 1) % 4], corners[(i + 2) % 4]]
    return (x1 - x) * (y2 - y1) - (y1 - y) * (x2 - x1)
  })
  const [a, b, c, d] = corners
  if (turns.every((turn) => turn > 0)) return corners
  return turns.every((turn) => turn < 0) ? [a, d, c, b] : undefined
}

/** By where it lies in the picture, which may be turned: `Top left`. */
export function cornerName(corners: Corners, index: number): string {
  const sums = corners.map(([x, y]) => x + y)
  const topLeft = sums.indexOf(Math.min(...sums))
  return ['Top left', 'Top right', 'Bottom right', 'Bottom left'][(index - topLeft + 4) % 4]
}
