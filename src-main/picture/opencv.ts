import type OpenCv from '@techstark/opencv-js'
import type { Raster } from '../../src-shared/model/picture'

export type Cv = typeof OpenCv
export type Mat = OpenCv.Mat

let loading: Promise<Cv> | undefined

export function loadOpenCv(): Promise<Cv> {
  return (loading ??= import('@techstark/opencv-js').then(
    ({ default: cv }) =>
      new Promise<Cv>((resolve) => {
        cv.onRuntimeInitialized = () => {
          // Its `then` resolves with itself, which a promise would follow for ever.
          Reflect.deleteProperty(cv, 'then')
          resolve(cv)
        }
      }),
  ))
}

/** The matrices of one piece of work. WebAssembly's memory is not collected, so they end with it. */
export class Mats {
  private readonly held: { delete(): void }[] = []

  constructor(readonly cv: Cv) {}

  hold<T extends { delete(): void }>(item: T): T {
    this.held.push(item)
    return item
  }

  /** The matrix that an OpenCV function writes its result to. */
  made(write: (result: Mat) => void): Mat {
    const result = this.hold(new this.cv.Mat())
    write(result)
    return result
  }

  of({ width, height, data }: Raster): Mat {
    const mat = this.hold(new this.cv.Mat(height, width, this.cv.CV_8UC4))
    mat.data.set(data)
    return mat
  }

  /** The same matrix if the scale is 1 or more. */
  scaledDown(mat: Mat, scale: number): Mat {
    if (scale >= 1) return mat
    const [width, height] = [mat.cols, mat.rows].map((side) =>
      Math.max(1, Math.round(side * scale)),
    )
    const size = new this.cv.Size(width, height)
    return this.made((result) => this.cv.resize(mat, result, size, 0, 0, this.cv.INTER_AREA))
  }

  free(): void {
    for (const item of this.held.splice(0)) item.delete()
  }
}

export function withMats<T>(cv: Cv, work: (mats: Mats) => T): T {
  const mats = new Mats(cv)
  try {
    return work(mats)
  } finally {
    mats.free()
  }
}

export const rasterOf = (mat: Mat): Raster => ({
  width: mat.cols,
  height: mat.rows,
  data: mat.data.slice(),
})

export async function shrunk(raster: Raster, longestSide: number): Promise<Raster> {
  const scale = longestSide / Math.max(raster.width, raster.height)
  if (scale >= 1) return raster
  return withMats(await loadOpenCv(), (mats) => rasterOf(mats.scaledDown(mats.of(raster), scale)))
}
