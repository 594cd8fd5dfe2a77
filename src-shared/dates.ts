/** `Dec 25, 2026, 7:30 PM`, in the user's language. */
export const dateOf = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
