import type { Entry } from '../../src-shared/model/entry'
import type { Corners, Raster } from '../../src-shared/model/picture'
import type { StraightenedGrid } from './read-grids'

export interface ReviewRequest {
  /** Of a PDF, from 1. */
  page?: number
  corners?: Corners
  size?: number
}

export interface PictureReview {
  /** Upright, and at most 1,400 pixels a side. */
  picture: Raster
  /** Absent if none was found. */
  grid?: StraightenedGrid
}

export interface PageEntries {
  readonly entries: readonly Entry[]
  /** Absent unless the file is a PDF. */
  readonly pageCount?: number
}

/** What the thread is asked. Each task brings its file, so that any thread can answer it. */
export type PictureTask = { readonly bytes: Uint8Array } & (
  | { readonly kind: 'read'; readonly page: number }
  | { readonly kind: 'review'; readonly request: ReviewRequest }
)
