/** Notation of several lines starts on a line of its own, so that its columns line up. */
export const namedNotation = (name: string, notation: string): string =>
  `${name}:${notation.includes('\n') ? '\n' : ' '}${notation}`
