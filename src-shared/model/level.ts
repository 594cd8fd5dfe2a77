/** Plain words for ratings, each with the highest rating that it covers. */
export const LEVELS = [
  { id: 'easy', name: 'Easy', upTo: 1.5 },
  { id: 'medium', name: 'Medium', upTo: 2.5 },
  { id: 'hard', name: 'Hard', upTo: 4.4 },
  { id: 'expert', name: 'Expert', upTo: 6.9 },
  { id: 'fiendish', name: 'Fiendish', upTo: 8.9 },
  { id: 'extreme', name: 'Extreme', upTo: Infinity },
] as const

export type Level = (typeof LEVELS)[number]

export const levelOf = (rating: number): Level =>
  LEVELS.find((level) => rating <= level.upTo) ?? LEVELS[0]

/** A level's place in `LEVELS`, or -1 for none. */
export const placeOfLevel = (id: Level['id'] | undefined): number =>
  LEVELS.findIndex((level) => level.id === id)

/** The rating that a level's puzzles lie above. It is 0 for the easiest level, and for none. */
export function floorOf(id: Level['id'] | undefined): number {
  const place = placeOfLevel(id)
  return place > 0 ? LEVELS[place - 1].upTo : 0
}
