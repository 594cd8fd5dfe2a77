import type { Puzzle } from '../model/puzzle'

/** Numbers namesakes, as in "Pasted puzzle (2)". The last keeps its title, as the oldest of a list of games. */
export function withDistinctTitles(puzzles: readonly Puzzle[]): Puzzle[] {
  const taken = new Set(puzzles.map(({ title }) => title))
  const given = new Set<string>()
  const titled = puzzles.toReversed().map((puzzle) => {
    const own = puzzle.title ?? 'Untitled'
    let title = own
    for (let n = 2; given.has(title) || (title !== puzzle.title && taken.has(title)); n++) {
      title = `${own} (${n})`
    }
    given.add(title)
    return { ...puzzle, title }
  })
  return titled.reverse()
}
