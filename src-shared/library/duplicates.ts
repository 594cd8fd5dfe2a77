import { each, type SlicedTask } from './sliced-task'

/** Which entries are the same as others. */
export interface Duplicates {
  /** The first entry that is the same as each: itself, unless it repeats an earlier one. */
  readonly original: Uint32Array
  readonly hasDuplicate: Uint8Array
}

/** Matches entries by their keys: `width` well-mixed words each, or zeros to match nothing. */
export function* duplicatesByKey(keys: Uint32Array, width: number): SlicedTask<Duplicates> {
  const count = keys.length / width
  const original = new Uint32Array(count)
  const hasDuplicate = new Uint8Array(count)
  const isSame = (a: number, b: number): boolean => {
    for (let word = 0; word < width; word++) {
      if (keys[a * width + word] !== keys[b * width + word]) return false
    }
    return true
  }
  // An open-addressed table of indexes, counted from 1. A Map would take ten times the memory.
  const table = new Uint32Array(count * 2 + 1)
  yield* each(count, (index) => {
    original[index] = index
    if (keys[index * width] === 0) return
    let slot = keys[index * width] % table.length
    while (table[slot] && !isSame(table[slot] - 1, index)) slot = (slot + 1) % table.length
    if (table[slot] === 0) return void (table[slot] = index + 1)
    original[index] = table[slot] - 1
    hasDuplicate[index] = hasDuplicate[original[index]] = 1
  })
  return { original, hasDuplicate }
}
