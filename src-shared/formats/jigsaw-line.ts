import type { Puzzle } from '../model/puzzle'
import { withRules } from '../model/rules/normalise'
import { patches } from './cages'

const LABELS = /^[\s,;:|"]{1,4}([\dA-I]{81})(?![\w.])/i

/** A 9x9 as a jigsaw, if the text after its givens has a region for each cell. */
export function withRegionLabels(
  puzzle: Puzzle,
  after: string,
): { jigsaw: Puzzle; rest: string } | undefined {
  // A solution, which is what usually comes next, has no two neighbours alike.
  const first = after.search(/\w/)
  if (after[first] !== after[first + 1] && after[first] !== after[first + 9]) return undefined
  const [text, labels] = LABELS.exec(after) ?? []
  if (!text) return undefined
  const areas = patches(9, (a, b) => labels[a] === labels[b])
  if (areas.some(({ length }) => length !== 9)) return undefined
  const regions = puzzle.givens.map((_, cell) => areas.findIndex((area) => area.includes(cell)))
  return { jigsaw: withRules(puzzle, { regions }), rest: after.slice(text.length) }
}
