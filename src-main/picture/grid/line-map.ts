import type { Mat, Mats } from '../opencv'

/** A long edge shows as well in the mean of so many rows, which is far less work. */
const ROWS_AS_ONE = 3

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
    ;[this.across, this.along] = [grey.cols, grey.rows]
    const [cols, rows] = [grey.cols, Math.floor(grey.rows / ROWS_AS_ONE)]
    const squashed = (mat: Mat): Mat => {
      const whole = mats.hold(mat.rowRange(0, rows * ROWS_AS_ONE))
      return mats.made((to) => cv.resize(whole, to, new cv.Size(cols, rows), 0, 0, cv.INTER_AREA))
    }
    const slope = mats.made((to) => cv.Sobel(squashed(grey), to, cv.CV_16S, 1, 0))
    cv.blur(slope, slope, new cv.Size(1, 3))
    const edges = mats.made((to) => cv.convertScaleAbs(slope, to, 1, 0))
    cv.bitwise_and(edges, squashed(inside), edges)
    // Widened, an edge stays whole where it leans.
    const wide = mats.made((to) => cv.dilate(edges, to, mats.hold(cv.Mat.ones(1, 5, cv.CV_8U))))
    const upright = mats.hold(cv.Mat.ones(Math.round(length / ROWS_AS_ONE) | 1, 1, cv.CV_8U))
    const lines = mats.made((to) => cv.morphologyEx(wide, to, cv.MORPH_OPEN, upright)).data
    const sample = Uint8Array.from({ length: lines.length / 37 }, (_, i) => lines[i * 37]).sort()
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
    const x = Math.round(at)
    const start = Math.round(from / ROWS_AS_ONE)
    const end = Math.round(to / ROWS_AS_ONE)
    const first = Math.max(0, start)
    const last = Math.min(Math.floor(this.along / ROWS_AS_ONE), end)
    if (x < 0 || x >= this.across || last <= first) return 0
    return (totals[last * this.across + x] - totals[first * this.across + x]) / (end - start)
  }
}
