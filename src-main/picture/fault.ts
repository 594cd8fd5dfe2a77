import { inMib } from '../../src-shared/formats/limits'
import { messageOf } from '../../src-shared/text'

export const TRY_A_SCREENSHOT = 'take a screenshot of the grid, and open that'

/** Why a picture or a PDF is refused, worded to follow its name: `is a damaged PDF`. */
export class PictureFault extends Error {}

export const tooManyBytes = (limit: number): PictureFault =>
  new PictureFault(
    `is over the limit of ${inMib(limit)} for a picture or a PDF: save a smaller copy, or only the pages with puzzles`,
  )

export const readerFailed = (error: unknown): PictureFault =>
  new PictureFault(`made the picture reader fail (${messageOf(error)}): ${TRY_A_SCREENSHOT}`)

/** How work on another thread ended. */
export type Answer<Result> = { readonly result: Result } | { readonly fault: string }

/** Nothing is left to throw, as OpenCV would print it and put its own words in its place. */
export const answerOf = <Result>(work: Promise<Result>): Promise<Answer<Result>> =>
  work.then(
    (result) => ({ result }),
    (error: unknown) => ({
      fault: (error instanceof PictureFault ? error : readerFailed(error)).message,
    }),
  )
