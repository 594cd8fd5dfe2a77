import { range } from '../model/geometry'
import type { Cell } from '../model/vocabulary'
import {
  type CellStyle,
  type Colour,
  colourDistance,
  type GridEvidence,
  quantile,
} from './evidence'

const chroma = (colour: Colour): number => Math.max(...colour) - Math.min(...colour)

/** Above this an ink is a colour, and not a black, a white or a navy. */
const COLOURFUL = 75

/**
 * The ways in which typed digits may divide into givens and a player's, likeliest first, each as
 * its givens. Apps set a player's digits apart by colour, by ground or by weight.
 */
export function* typedGivens(grid: GridEvidence, typed: readonly Cell[]): Generator<Cell[], void> {
  const inks = inkGroups(grid, typed)
  const [first, second, ...minor] = inks
  if (inks.length > 1) {
    // Givens have the plainer ink, and of two greys the stronger.
    const plainness = (group: readonly Cell[]): number => {
      const { ink, ground } = grid.cells[group[0]]
      return 0.25 * colourDistance(ink, ground) - chroma(ink)
    }
    const ranked = [first, second].sort((a, b) => plainness(b) - plainness(a))
    const likely = ranked[0].length < grid.size && !isCaged(grid) ? ranked[1] : ranked[0]
    yield likely
    // A highlight gives a few digits of either kind an ink of their own.
    for (const group of minor) yield [...likely, ...group]
    if (likely === first && minor.length > 0) yield [...first, ...second]
  } else if (inks.length === 1 && isCaged(grid) && chroma(grid.cells[first[0]].ink) > COLOURFUL)
    yield []
  if (!grid.isFlat) return
  yield* shaded(grid, typed)
  yield* bolder(grid, typed)
}

const isCaged = ({ cells }: GridEvidence): boolean =>
  cells.filter(({ walls }) => Math.max(...walls) > 0.5).length > cells.length / 2

/** Cells by the colour of their ink, most first. Single linkage lets thin and thick strokes of one ink meet. */
function inkGroups({ cells, isFlat }: GridEvidence, typed: readonly Cell[]): Cell[][] {
  // A photograph's light changes an ink's lightness, and leaves its hue.
  const lightnessWeight = isFlat ? 0.45 : 0
  const place = ({ ink: [red, green, blue] }: CellStyle): Colour => [
    red - green,
    (red + green) / 2 - blue,
    (lightnessWeight * (red + green + blue)) / 3,
  ]
  const reach = isFlat ? 20 : 32
  let groups: Cell[][] = []
  for (const cell of typed) {
    const near = groups.filter((group) =>
      group.some((other) => colourDistance(place(cells[other]), place(cells[cell])) < reach),
    )
    groups = [...groups.filter((group) => !near.includes(group)), [...near.flat(), cell]]
  }
  return groups.sort((a, b) => b.length - a.length)
}

/** The digits on a ground that no empty cell has. */
function* shaded({ cells }: GridEvidence, typed: readonly Cell[]): Generator<Cell[], void> {
  const empty = range(cells.length).filter((cell) => !typed.includes(cell))
  const apart = typed.filter((cell) =>
    empty.every((other) => colourDistance(cells[cell].ground, cells[other].ground) > 8),
  )
  if (apart.length < typed.length && apart.length > 0) yield apart
}

/** The bold digits, where the strokes are of two clearly different widths. */
function* bolder({ cells }: GridEvidence, typed: readonly Cell[]): Generator<Cell[], void> {
  const strokes = typed.map((cell) => cells[cell].stroke).sort((a, b) => a - b)
  const steps = strokes.slice(1).map((stroke, i) => stroke / strokes[i])
  const widest = steps.indexOf(Math.max(...steps))
  if (widest < 0 || steps[widest] < 1.12) return
  const [thin, bold] = [strokes.slice(0, widest + 1), strokes.slice(widest + 1)]
  if (quantile(bold, 0.5) > 1.3 * quantile(thin, 0.5))
    yield typed.filter((cell) => cells[cell].stroke >= bold[0])
}
