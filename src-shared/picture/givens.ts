import { range } from '../model/geometry'
import type { Cell, Digit } from '../model/vocabulary'
import {
  type CellStyle,
  type Colour,
  colourDistance,
  type GridEvidence,
  quantile,
} from './evidence'

/**
 * Which of some digits may be the givens, likeliest first. Apps set a player's digits apart by
 * their ink, their ground or their weight. With no sign of that, all are givens.
 */
export function givensByStyle(
  grid: GridEvidence,
  digits: readonly Digit[],
  typed: readonly Cell[],
): Cell[][] {
  const empty = range(digits.length).filter((cell) => !digits[cell])
  return byInk(grid, digits, typed).flatMap((some) =>
    grid.isFlat ? [...shaded(grid, some, empty), ...bolder(grid, some), some] : [some],
  )
}

const chroma = (colour: Colour): number => Math.max(...colour) - Math.min(...colour)

/** Givens have a strong, plain ink, and a player's is most often blue. Below zero it is no ink for givens. */
function plainness({ ink, ground }: CellStyle): number {
  return colourDistance(ink, ground) / 4 - chroma(ink) / 2 - Math.max(0, ink[2] - ink[0]) / 2
}

function byInk(grid: GridEvidence, digits: readonly Digit[], typed: readonly Cell[]): Cell[][] {
  const groups = inkGroups(grid, typed)
  const plainnessOf = ([cell]: readonly Cell[]): number => plainness(grid.cells[cell])
  // A highlight gives one digit, or a few that clash, an ink of their own.
  const isFew = (group: readonly Cell[]): boolean =>
    group.length <= 3 || group.every((cell) => digits[cell] === digits[group[0]])
  const isCaged =
    grid.cells.filter(({ walls }) => Math.max(...walls) > 0.5).length > digits.length / 2
  const main = groups
    .filter((group) => isCaged || !isFew(group))
    .sort((a, b) => plainnessOf(b) - plainnessOf(a))
  if (main.length === 0) return [[...typed]]
  const [first, ...rest] = main
  // A Killer need have no givens.
  if (isCaged && plainnessOf(first) < -25) return [[], first]
  const few = groups.filter((group) => group !== first && isFew(group))
  return [
    first,
    ...few.map((group) => [...first, ...group]),
    ...(few.length > 1 ? [[...first, ...few.flat()]] : []),
    ...rest.filter((group) => plainnessOf(group) > plainnessOf(first) - 25),
  ]
}

/** Cells by the colour of their ink. Single linkage lets thin and thick strokes of one ink meet. */
function inkGroups({ cells, isFlat }: GridEvidence, typed: readonly Cell[]): Cell[][] {
  const tint = ([red, green, blue]: Colour, lightness: number): Colour => [
    red - green,
    (red + green) / 2 - blue,
    lightness,
  ]
  const places = cells.map(({ ink, ground }): Colour => {
    if (isFlat) return tint(ink, 0.15 * (ink[0] + ink[1] + ink[2]))
    // Light and blur change how much an ink takes from its ground, and not which colours it takes.
    const [red, green, blue] = ink.map(
      (part, i) => (ground[i] - part) / Math.max(ground[i], part, 1),
    )
    const scale = 130 / Math.max(0.01, Math.hypot(red, green, blue))
    return tint([scale * red, scale * green, scale * blue], 0)
  })
  let groups: Cell[][] = []
  for (const cell of typed) {
    const near = groups.filter((group) =>
      group.some((other) => colourDistance(places[other], places[cell]) < 28),
    )
    groups = [...groups.filter((group) => !near.includes(group)), [...near.flat(), cell]]
  }
  return groups
}

/** The digits on a ground that no empty cell has, if they are more than a highlight would light. */
function shaded(
  { size, cells }: GridEvidence,
  some: readonly Cell[],
  empty: readonly Cell[],
): Cell[][] {
  const apart = some.filter((cell) =>
    empty.every((other) => colourDistance(cells[cell].ground, cells[other].ground) > 8),
  )
  return apart.length > 1.5 * size && apart.length < some.length ? [apart] : []
}

/** The bold digits, where the strokes are of two clearly different widths. */
function bolder({ cells }: GridEvidence, some: readonly Cell[]): Cell[][] {
  const strokes = some.map((cell) => cells[cell].stroke).sort((a, b) => a - b)
  const steps = strokes.slice(1).map((stroke, i) => stroke / strokes[i])
  const widest = steps.indexOf(Math.max(...steps))
  if (widest < 0 || steps[widest] < 1.12) return []
  const [thin, bold] = [strokes.slice(0, widest + 1), strokes.slice(widest + 1)]
  return quantile(bold, 0.5) > 1.3 * quantile(thin, 0.5)
    ? [some.filter((cell) => cells[cell].stroke >= bold[0])]
    : []
}
