import type { Mat, Mats } from '../opencv'

/** Where a picture has long upright edges. Level ones are those of its transpose. */
export class LineMap {
  /** Pixels across the lines, and along them. */
  readonly across: number
  readonly along: number
  /** Running totals down each column, so that any stretch of it is one subtraction. */
  private readonly strengths: Float32Array
  private readonly presences: Float32Array

  /** An edge counts only within the mask `inside`, and where it runs on for `length` pixels, as those of digits do not. */
  constructor(mats: Mats, grey: Mat, inside: Mat, length: number) {
    const { cv } = mats
    const slope = mats.made((to) => cv.Sobel(grey, to, cv.CV_16S, 1, 0))
    cv.blur(slope, slope, new cv.Size(1, 11))
    const edges = mats.made((to) => cv.convertScaleAbs(slope, to, 1, 0))
    cv.bitwise_and(edges, inside, edges)
    // Widened, an edge stays whole where it leans.
    const wide = mats.made((to) => cv.dilate(edges, to, mats.hold(cv.Mat.ones(1, 5, cv.CV_8U))))
    const upright = mats.hold(cv.Mat.ones(Math.round(length) | 1, 1, cv.CV_8U))
    const lines = mats.made((to) => cv.morphologyEx(wide, to, cv.MORPH_OPEN, upright)).data
    const { cols, rows } = grey
    ;[this.across, this.along] = [cols, rows]
    const sample = Uint8Array.from({ length: lines.length / 101 }, (_, i) => lines[i * 101]).sort()
    const [usual, strong] = [0.5, 0.99].map((share) => sample[Math.floor(share * sample.length)])
    const noise = 2 + 1.5 * usual + 0.03 * strong
    const presence = Float32Array.from({ length: 256 }, (_, s) => s ** 2 / (s ** 2 + noise ** 2))
    this.strengths = new Float32Array(cols * (rows + 1))
    this.presences = new Float32Array(cols * (rows + 1))
    for (let at = 0; at < lines.length; at++) {
      this.strengths[at + cols] = this.strengths[at] + lines[at]
      this.presences[at + cols] = this.presences[at] + presence[lines[at]]
    }
  }

  /** From 0 to 1: how much of a stretch of the column `at` is a line, however faint. */
  presence(at: number, from: number, to: number): number {
    return this.mean(this.presences, at, from, to)
  }

  strength(at: number, from: number, to: number): number {
    return this.mean(this.strengths, at, from, to)
  }

  /** The most presence within `reach` of `at`. */
  presenceNear(at: number, reach: number, from: number, to: number): number {
    let most = 0
    for (let x = at - reach; x <= at + reach; x++) most = Math.max(most, this.presence(x, from, to))
    return most
  }

  private mean(totals: Float32Array, at: number, from: number, to: number): number {
    const [x, first, last] = [
      Math.round(at),
      Math.max(0, Math.round(from)),
      Math.min(this.along, Math.round(to)),
    ]
    if (x < 0 || x >= this.across || last <= first) return 0
    return (totals[last * this.across + x] - totals[first * this.across + x]) / (to - from)
  }
}
