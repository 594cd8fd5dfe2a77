// What a grid's other cells say of one that may have been written in.
import {
  type CellEvidence,
  colourDistance,
  type GridEvidence,
  likeliest,
  quantile,
  SURE,
  SYMBOLS,
} from './evidence'

const NEIGHBOURS = 5
/** Fewer digits than this do not show how a player writes. */
const LEAST_WRITTEN = 3
/** Ink is faint below this share of a player's usual digit or, with none, of the print. */
const FAINT = { written: 0.3, printed: 0.5 }
/** The factor by which the rest of the grid changes a digit's odds. */
const WEIGHT = 50

const isFilled = ({ symbols }: CellEvidence): boolean => symbols[0] < 0.5
const isPlain = ({ symbols }: CellEvidence): boolean => Math.max(...symbols.slice(1)) > SURE
const isWritten = ({ handwritten }: CellEvidence): boolean => handwritten > 0.5

export const withHandwritingWeighed = (grid: GridEvidence): GridEvidence => ({
  ...grid,
  cells: grid.isFlat ? withStrokesTyped(grid.cells) : byPen(byStrength(grid.cells)),
})

/** A 1 or an I with no serifs is a bare stroke, as a hand's is. On a screen it is typed, if all else is. */
function withStrokesTyped(cells: readonly CellEvidence[]): readonly CellEvidence[] {
  const isStroke = ({ symbols }: CellEvidence): boolean =>
    ['1', 'I'].includes(SYMBOLS[likeliest(symbols)])
  if (!cells.filter(isFilled).filter(isWritten).every(isStroke)) return cells
  return cells.map((cell) => (isStroke(cell) ? { ...cell, handwritten: 0 } : cell))
}

/** The share of the paper's light that its ink takes. */
const strengthOf = ({ ink, ground }: CellEvidence): number =>
  colourDistance(ink, ground) / Math.max(1, Math.hypot(...ground))

/** Bayes' rule, with the odds of there being a digit multiplied by `factor`. */
function withOdds(cell: CellEvidence, factor: number): CellEvidence {
  const weights = cell.symbols.map((chance, symbol) => (symbol ? factor * chance : chance))
  const total = weights.reduce((sum, weight) => sum + weight)
  return { ...cell, symbols: weights.map((weight) => weight / total) }
}

/**
 * Alone, light pencil looks like what was rubbed out or shows through the page, and a small digit like a
 * pencil mark. So what is much fainter than the other digits is less likely one, and what is as strong is
 * more likely one, if nearly all that was written is digits.
 */
function byStrength(cells: readonly CellEvidence[]): readonly CellEvidence[] {
  const plain = cells.filter(isPlain)
  if (plain.length === 0) return cells
  const written = plain.filter(isWritten)
  const isPlayed = written.length >= LEAST_WRITTEN
  const usual = quantile((isPlayed ? written : plain).map(strengthOf), 0.5)
  const least = usual * (isPlayed ? FAINT.written : FAINT.printed)
  const marked = cells.filter((cell) => !isFilled(cell) && strengthOf(cell) > 0.7 * usual)
  return cells.map((cell) => {
    if (isWritten(cell) && strengthOf(cell) < least) return withOdds(cell, 1 / WEIGHT)
    const isOddOneOut = marked.includes(cell) && written.length > 10 * (marked.length + 1)
    return isOddOneOut ? withOdds(cell, WEIGHT) : cell
  })
}

/** How much of each colour its ink takes from the paper, which the light changes little, and its weight. */
const penOf = ({ ink, ground, stroke }: CellEvidence): number[] => [
  ...ink.map((part, i) => 1 - part / Math.max(1, ground[i])),
  stroke / 25,
]

/**
 * A neat digit can pass for print. It is a hand's if those in the most like ink are (k nearest neighbours).
 * A smudged one can pass for a hand's, and is print if no digit plainly is.
 */
function byPen(cells: readonly CellEvidence[]): CellEvidence[] {
  const filled = cells.filter(isFilled)
  const isPlayed = filled.some((cell) => isPlain(cell) && cell.handwritten > SURE)
  return cells.map((cell) => {
    if (!isFilled(cell) || cell.handwritten < 0.002) return cell
    if (isWritten(cell))
      return isPlayed || cell.handwritten > SURE ? cell : { ...cell, handwritten: 1 - SURE }
    const pen = penOf(cell)
    const apart = (other: CellEvidence): number =>
      Math.hypot(...penOf(other).map((part, i) => part - pen[i]))
    const nearest = filled
      .filter((other) => other !== cell)
      .sort((a, b) => apart(a) - apart(b))
      .slice(0, NEIGHBOURS)
    return nearest.filter(isWritten).length >= NEIGHBOURS - 1
      ? { ...cell, handwritten: SURE }
      : cell
  })
}
