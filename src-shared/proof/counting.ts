import { keyOf } from '../model/candidate'
import { type Layout, perLayout } from '../model/layout'
import type { Candidate, Cell } from '../model/vocabulary'

/** Candidates of which at least one must hold. */
export type Options = readonly Candidate[]

/** Puts candidates in numbered groups, so that those of one group exclude each other. */
type Grouping = (candidate: Candidate) => number

/**
 * The pigeonhole principle, by Hall's theorem. Sets with no candidate in common each need one of
 * their own, and no two of those can be in the same group. So each set must be matched with a
 * different group. This refutes a subset or a fish of any size, where trying every order could not.
 */
export function isOvercrowded(layout: Layout, sets: readonly Options[]): boolean {
  const apart = disjointAmong(sets)
  return groupingsOf(layout).some(
    (groupOf) => !canMatch(apart.map((set) => set.map((option) => groupOf(option)))),
  )
}

function disjointAmong(sets: readonly Options[]): Options[] {
  const used = new Set<number>()
  return sets
    .toSorted((a, b) => a.length - b.length)
    .filter((set) => {
      const keys = set.map((option) => keyOf(...option))
      if (keys.some((key) => used.has(key))) return false
      for (const key of keys) used.add(key)
      return true
    })
}

/** By cell; by digit and row, and so on for each sort of house; and by digit and cage or the like. */
const groupingsOf = perLayout((layout): readonly Grouping[] => {
  const { houses, cellCount } = layout.geometry
  const nouns = [...new Set(houses.map(({ noun }) => noun))]
  const byDigitIn = (areas: readonly { cells: readonly Cell[] }[]): Grouping => {
    // A cell that lies in none of the areas is an area by itself.
    const areaOf = Array.from({ length: cellCount }, (_, cell) => cell)
    areas.forEach(({ cells }, area) => cells.forEach((cell) => (areaOf[cell] = cellCount + area)))
    return ([cell, digit]) => keyOf(areaOf[cell], digit)
  }
  return [
    ([cell]) => cell,
    ...nouns.map((noun) => byDigitIn(houses.filter((house) => house.noun === noun))),
    byDigitIn(layout.exclusions.filter(({ clash }) => !clash)),
  ]
})

/** Kuhn's augmenting paths. The checker has its own, so that it shares no fault with the solvers. */
function canMatch(choices: readonly (readonly number[])[]): boolean {
  const holders = new Map<number, number>()
  const augment = (set: number, tried: Set<number>): boolean =>
    choices[set].some((group) => {
      if (tried.has(group)) return false
      tried.add(group)
      const holder = holders.get(group)
      if (holder !== undefined && !augment(holder, tried)) return false
      holders.set(group, set)
      return true
    })
  return choices.every((_, set) => augment(set, new Set()))
}
