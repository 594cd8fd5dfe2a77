/** Work over a whole collection. It yields every so often, so that its thread can do other things. */
export type SlicedTask<Result> = Generator<void, Result>

const SLICE_LENGTH = 16_384

/** Visits the numbers from 0 up to, but not including, `count`. */
export function* each(count: number, visit: (index: number) => void): SlicedTask<void> {
  for (let from = 0; from < count; from += SLICE_LENGTH) {
    const end = Math.min(from + SLICE_LENGTH, count)
    for (let index = from; index < end; index++) visit(index)
    yield
  }
}
