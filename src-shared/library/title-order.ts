import { each, type SlicedTask } from './sliced-task'

/** As people sort: "No. 9" before "No. 10", whatever the case or the accents. */
export const compareNames: (a: string, b: string) => number = new Intl.Collator('en', {
  numeric: true,
  sensitivity: 'base',
}).compare

const COMPARISONS_A_SLICE = 4096

/** Each title's place in alphabetical order. A merge sort, as the built-in one cannot be paused. */
export function* titleRanks(titles: readonly (string | undefined)[]): SlicedTask<Uint32Array> {
  const titled = new Uint32Array(titles.length)
  let count = 0
  yield* each(titles.length, (index) => titles[index] && (titled[count++] = index))
  const isInOrder = (a: number, b: number): boolean =>
    compareNames(titles[a] ?? '', titles[b] ?? '') <= 0

  let [from, to] = [titled, new Uint32Array(count)]
  for (let width = 1; width < count; width *= 2) {
    for (let start = 0; start < count; start += 2 * width) {
      const [middle, end] = [Math.min(start + width, count), Math.min(start + 2 * width, count)]
      for (let left = start, right = middle, at = start; at < end; at++) {
        const isLeft = right === end || (left < middle && isInOrder(from[left], from[right]))
        to[at] = from[isLeft ? left++ : right++]
        if (at % COMPARISONS_A_SLICE === 0) yield
      }
    }
    ;[from, to] = [to, from]
  }
  // Entries without a title come last.
  const ranks = new Uint32Array(titles.length).fill(count)
  yield* each(count, (rank) => (ranks[from[rank]] = rank))
  return ranks
}
