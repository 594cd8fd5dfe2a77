import { range } from '../../../src-shared/model/geometry'
import type { Raster } from '../../../src-shared/model/picture'
import { type CellStyle, type Colour, quantile } from '../../../src-shared/picture/evidence'

/** A cell with a tenth of a cell around it, as its ground and each pixel's distance from that. */
export interface Crop {
  readonly side: number
  readonly ground: Colour
  readonly ink: Float32Array
  readonly peak: number
  pixel(at: number): Colour
}

/** Ink is scaled to its cell's peak, but never so far that print from overleaf looks like a digit. */
const LEAST_SCALE = 0.4
const GAMMA = 0.7

const colourOf = (part: (channel: number) => number): Colour => [part(0), part(1), part(2)]

/** The places of a crop's middle, with `inset` of its side left out all round. */
function middleOf(side: number, inset: number, step = 1): number[] {
  const first = Math.floor(side * inset)
  const lines = range(Math.ceil((side - 2 * first) / step)).map((i) => first + i * step)
  return lines.flatMap((y) => lines.map((x) => y * side + x))
}

/** Cuts crops of one size. Distance from the ground makes dark themes and highlights all alike. */
export function cropper(
  { width, data }: Raster,
  side: number,
): (left: number, top: number) => Crop {
  const middle = middleOf(side, 1 / 6, 2)
  const offsets = Int32Array.from(
    range(side * side),
    (at) => 4 * (Math.floor(at / side) * width + (at % side)),
  )
  const sample = new Uint8Array(middle.length)
  return (left, top) => {
    const origin = 4 * (top * width + left)
    const ground = colourOf((channel) => {
      for (let i = 0; i < middle.length; i++)
        sample[i] = data[origin + offsets[middle[i]] + channel]
      return sample.sort()[sample.length >> 1]
    })
    const ink = new Float32Array(offsets.length)
    let peak = 0
    for (let at = 0; at < ink.length; at++) {
      const from = origin + offsets[at]
      ink[at] = Math.sqrt(
        (data[from] - ground[0]) ** 2 +
          (data[from + 1] - ground[1]) ** 2 +
          (data[from + 2] - ground[2]) ** 2,
      )
      peak = Math.max(peak, ink[at])
    }
    return {
      side,
      ground,
      ink,
      peak,
      pixel: (at) => colourOf((channel) => data[origin + offsets[at] + channel]),
    }
  }
}

/** The peak of a cell with a digit, in this grid. */
export const usualPeak = (crops: readonly Crop[]): number =>
  quantile(
    crops.map(({ peak }) => peak),
    0.85,
  )

/** What the networks take. `scripts/train/capture.py` does the same to what they are trained on. */
export function networkInput(crops: readonly Crop[], gridPeak: number): Float32Array {
  const curve = Float32Array.from(range(256), (level) => (level / 255) ** GAMMA)
  const { length } = crops[0].ink
  const input = new Float32Array(crops.length * length)
  for (const [index, { ink, peak }] of crops.entries()) {
    const scale = 255 / Math.max(peak, LEAST_SCALE * gridPeak, 1)
    for (let at = 0; at < length; at++)
      input[index * length + at] = curve[Math.round(ink[at] * scale)]
  }
  return input
}

export function stylesOf(crops: readonly Crop[]): CellStyle[] {
  const { side } = crops[0]
  const middle = middleOf(side, 0.25)
  return crops.map(({ ground, ink, pixel }) => {
    const peak = middle.reduce((most, at) => Math.max(most, ink[at]), 1)
    const core = middle.filter((at) => ink[at] >= 0.85 * peak).map(pixel)
    // A stroke's area over half its outline is its width.
    let [area, outline] = [0, 1]
    for (const at of middle) {
      area += ink[at]
      outline += Math.hypot(ink[at + 1] - ink[at], ink[at + side] - ink[at])
    }
    const colour =
      core.length > 0
        ? colourOf((channel) =>
            quantile(
              core.map((it) => it[channel]),
              0.5,
            ),
          )
        : ground
    return { ground, ink: colour, stroke: (2 * area) / outline }
  })
}

/** Whether many cells have the very same ground, which paper under any light does not. */
export function isFlat(crops: readonly Crop[]): boolean {
  const grounds = crops.map(({ ground }) => ground.join())
  const commonest = Math.max(
    ...[...new Set(grounds)].map((it) => grounds.filter((other) => other === it).length),
  )
  return commonest >= 0.22 * crops.length
}
