import { type BoxShape, cellsByLabel, defaultBox, shapeFault } from '../../model/geometry'
import { cellName } from '../../model/notation'
import { emptyPuzzle, type Puzzle } from '../../model/puzzle'
import { hasRectangularBoxes } from '../../model/rules/boxes'
import { BOTH_DIAGONALS } from '../../model/rules/diagonal'
import { withRules } from '../../model/rules/normalise'
import { cageOf } from '../cages'
import { parseCells } from '../cells'
import {
  type BlockFormat,
  type CodeFormat,
  isPuzzle,
  lacksRule,
  nextText,
  type PuzzleOrFault,
  refusal,
  single,
} from '../format'

/** Each cell is its cage's sum times this, plus a number that tells cages of one sum apart. */
const IDS = 256

/**
 * `3x3::k:`, or `3x3:d:k:` with both diagonals, and a number for each cell. Givens, which the form
 * lacks, may follow as `givens=`.
 */
export const killerString: CodeFormat = {
  pattern:
    /(?<!\d)(\d\d?)x(\d\d?):\s*(\w*):\s*k:((?:[\d\s]*:)*(?:\d+(?![\w.]))?)(?:\s*givens=([\w.]+))?/,
  decode([, rows, columns, flags, list, givens]) {
    if (flags && flags !== 'd') return lacksRule(`the variant "${flags.slice(0, 10)}"`)
    const box: BoxShape = [Number(rows), Number(columns)]
    const fault = shapeFault(box[0] * box[1], box)
    if (fault) return refusal(fault)
    const codes = list.replace(/\s/g, '').split(':').filter(Boolean).map(Number)
    const puzzle = givens ? parseCells(givens) : emptyPuzzle(box)
    if (!isPuzzle(puzzle)) return puzzle
    const size = box[0] * box[1]
    if (codes.length !== size * size) {
      return `has ${codes.length} cells, but a ${size}x${size} Killer has ${size * size}`
    }
    const summed = [...cellsByLabel(codes)].filter(([code]) => code >= IDS)
    const cages = summed.map(([code, cells]) => cageOf(cells, Math.floor(code / IDS)))
    return withRules(
      { size, box, givens: puzzle.givens, cages },
      { rules: flags ? BOTH_DIAGONALS : [] },
    )
  },
}

/** The same string, broken into lines by a forum. */
export const foldedKiller: BlockFormat = (source) => {
  let text = source.line(0)?.trim() ?? ''
  const [start, rows, columns] = /^(\d)x(\d):\w?:k:/.exec(text) ?? []
  if (!start) return undefined
  let lines = 1
  while (text.split(':').length <= (Number(rows) * Number(columns)) ** 2 + 3 && lines < 100) {
    const next = nextText(source, lines)
    if (!next || !/^[\d :]{1,5000}$/.test(next.text) || !next.text.includes(':')) break
    text += next.text
    lines = next.at + 1
  }
  const match = lines > 1 && killerString.pattern.exec(text)
  return match ? single(killerString.decode(match), lines) : undefined
}

/** The string for a puzzle's cages. It has no place for a cage without a sum, or for regions. */
export function makeKillerString(puzzle: Puzzle): string {
  const { size, givens, rules = [], cages = [] } = puzzle
  const box = (hasRectangularBoxes(puzzle) ? undefined : defaultBox(size)) ?? puzzle.box
  const isX = BOTH_DIAGONALS.every(({ direction }) =>
    rules.some((rule) => rule.kind === 'diagonal' && rule.direction === direction),
  )
  const codes = givens.map((_, cell) => cell % IDS)
  const used = new Set<number>()
  for (const { sum, cells } of cages) {
    if (sum === undefined) continue
    let id = Math.min(...cells) % IDS
    for (let tries = 0; used.has(sum * IDS + id) && tries < IDS; tries++) id = (id + 1) % IDS
    used.add(sum * IDS + id)
    for (const cell of cells) codes[cell] = sum * IDS + id
  }
  return `${box.join('x')}:${isX ? 'd' : ''}:k:${codes.join(':')}:`
}

/**
 * SumoCue's own form: `=n` starts a cage with sum n, `+n` joins the nth cage, and `Jn` after either
 * is the cell's region. `D` adds the diagonals.
 */
export const sumoCue: CodeFormat = {
  pattern: /SumoCueV1(D?)((?:[=+]\d+(?:J\d+)?)*)/,
  decode([, diagonals, list]) {
    const entries = list.match(/[=+]\d+(J\d+)?/g) ?? []
    if (entries.length !== 81) return `has ${entries.length} cells, but a 9x9 grid has 81`
    const isJigsaw = list.includes('J')
    const bare = isJigsaw ? entries.findIndex((entry) => !entry.includes('J')) : -1
    if (bare >= 0) return refusal(`${cellName(9, bare)} has no region, though other cells have`)
    const regions = isJigsaw ? entries.map((entry) => Number(entry.split('J')[1])) : undefined
    const puzzle = cluesIn(entries)
    return isPuzzle(puzzle)
      ? withRules(puzzle, { regions, rules: diagonals ? BOTH_DIAGONALS : [] })
      : puzzle
  },
}

function cluesIn(entries: readonly string[]): PuzzleOrFault {
  const empty = emptyPuzzle([3, 3])
  const numbers = entries.map((entry) => parseInt(entry.slice(1)))
  // A puzzle without cages is stored as one with a cage for each cell, whose sum is its given or 0.
  if (entries.every((entry) => entry[0] === '=')) return { ...empty, givens: numbers }
  const sums: number[] = []
  const labels = numbers.map((number, cell) =>
    entries[cell][0] === '=' ? sums.push(number) - 1 : number,
  )
  const unknown = labels.find((label) => label >= sums.length)
  if (unknown !== undefined) return refusal(`a cell joins cage ${unknown}, which nothing starts`)
  const cages = [...cellsByLabel(labels)].map(([label, cells]) => cageOf(cells, sums[label]))
  return { ...empty, cages: cages.filter(({ sum, cells }) => sum || cells.length > 1) }
}
