import type { Puzzle } from '../model/puzzle'
import { withRules } from '../model/rules/normalise'
import { patches } from './cages'
import { plainDigits } from './cells'

const PAIR = /(?<![\w.])([\d.]{81})[\s,;:|"]{1,4}([\dA-Ia-i]{81})(?![\w.])/

/** A 9x9's givens and then a region for each cell, with the rest of the line. */
export function parseJigsawLine(line: string): { puzzle: Puzzle; rest: string } | undefined {
  const [pair, cells, labels] = (line.length > 162 && PAIR.exec(line)) || []
  // A solution, which is what usually comes second, has no two neighbours alike.
  if (!pair || (labels[0] !== labels[1] && labels[0] !== labels[9])) return undefined
  const areas = patches(9, (a, b) => labels[a] === labels[b])
  const givens = plainDigits(cells, 9)
  if (!givens || areas.some(({ length }) => length !== 9)) return undefined
  const regions = givens.map((_, cell) => areas.findIndex((area) => area.includes(cell)))
  const puzzle = withRules<Puzzle>({ size: 9, box: [3, 3], givens }, { regions })
  return { puzzle, rest: line.replace(pair, ' ') }
}
