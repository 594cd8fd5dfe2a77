import * as v from 'valibot'
import { LIMITS } from '../formats/limits'
import { SIZES } from '../model/geometry'
import type { Corners, GridReading, Raster } from '../model/picture'
import type { Puzzle } from '../model/puzzle'
import { wholeNumber } from '../model/schemas'
import { PuzzleSchema, type Schemas } from './schemas'

/** A picture that waits to be reviewed. The page knows it by its id, and never by a path. */
export interface PictureOffer {
  readonly id: number
  /** What to call its puzzle. */
  readonly label: string
}

/** Where a person says that the grid is, and how many cells it has across. */
export interface GridPlace {
  readonly corners: Corners
  readonly size?: number
}

export interface PictureFindings {
  /** All of it, upright. */
  readonly picture: Raster
  /** Absent if none was found. */
  readonly grid?: { readonly reading: GridReading; readonly straightened: Raster }
}

export interface PictureCalls {
  /** For a picture that was pasted or dropped, and has no file. */
  offerPicture(picture: { label: string; bytes: Uint8Array }): void
  /** Offers the picture that the puzzle with this key was read from. False if there is none. */
  offerPictureOf(key: string): boolean
  /** Stops any reading that is under way. */
  readPicture(asked: { id: number; place?: GridPlace }): PictureFindings
  stopReadingPicture(): void
  /** The board now has this puzzle from the picture. */
  confirmPicture(confirmed: { id: number; puzzle: Puzzle }): void
}

const id = wholeNumber()
const fraction = v.pipe(v.number(), v.minValue(-1), v.maxValue(2))
const spot = v.tuple([fraction, fraction])

export const pictureCalls: Schemas<PictureCalls> = {
  offerPicture: v.object({
    label: v.pipe(v.string(), v.maxLength(200)),
    bytes: v.pipe(
      v.instance(Uint8Array),
      v.check(({ length }) => length <= LIMITS.picture, 'it is too large'),
    ),
  }),
  offerPictureOf: v.pipe(v.string(), v.length(16)),
  readPicture: v.object({
    id,
    place: v.optional(
      v.object({ corners: v.tuple([spot, spot, spot, spot]), size: v.optional(v.picklist(SIZES)) }),
    ),
  }),
  stopReadingPicture: v.undefined(),
  confirmPicture: v.object({ id, puzzle: PuzzleSchema }),
}

export interface PictureEvents {
  pictureOffered: PictureOffer
}
