/** `10,000`. */
export const withCommas = (count: number): string => count.toLocaleString('en')

/** `1 puzzle`, `10,000 puzzles`. */
export const counted = (count: number, noun: string): string =>
  `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`

/** `Dec 25, 2026, 7:30 PM`, in the user's language. */
export const dateOf = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })

/** The words of anything that was thrown. */
export const messageOf = (thrown: unknown): string =>
  thrown instanceof Error ? thrown.message : String(thrown)
