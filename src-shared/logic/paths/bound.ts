import type { Step } from '../../model/step'

/** How much harder than a path's hardest step another step may be, to take the place of several. */
const LEEWAY = 0.5

/** Whether a step is about as hard as a path at most: not much above its hardest, and a net only if it has one. */
export function boundBy(path: readonly Step[]): (step: Pick<Step, 'rating' | 'cases'>) => boolean {
  const tenths = Math.round(
    10 * path.reduce((most, { rating }) => Math.max(most, rating + LEEWAY), 0),
  )
  const hasNet = path.some(({ cases }) => cases)
  return ({ rating, cases }) => Math.round(10 * rating) <= tenths && (hasNet || !cases)
}
