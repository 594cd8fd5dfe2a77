const WORD = '(?:[A-Z]?[a-z]{1,10}|#?\\d{1,8})'
/** A first word in the letters A to H alone could list candidates. */
const SHORT_TITLE = new RegExp(
  `^(?![A-H][a-h]+\\b)[A-Z][a-z]{3,10}(?: (?:${WORD}|\\(${WORD}\\)|-)){0,7}:?$`,
)

/**
 * Whether a line is a few words and numbers, as in `Grid 01` or `Puzzle #12 (hard)`. Such a line
 * holds no row, puzzle or code, and a file of grids may have one above each.
 */
export const isShortTitle = (line: string): boolean => SHORT_TITLE.test(line)
