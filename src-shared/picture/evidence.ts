import { range } from '../model/geometry'
import { ALPHABETS } from '../model/symbols'

/** What a cell can be seen to hold: nothing, a number, or a letter. The symbols network's classes. */
export const SYMBOLS: readonly string[] = [
  '',
  ...range(25).map((i) => `${i + 1}`),
  '0',
  ...ALPHABETS.letters,
]

export type Colour = readonly [red: number, green: number, blue: number]

/** How a cell is drawn, by which apps set a player's digits apart. */
export interface CellStyle {
  readonly ground: Colour
  readonly ink: Colour
  /** The width of its strokes, in pixels of the straightened grid. */
  readonly stroke: number
}

/** What was seen in a cell, as chances from 0 to 1. */
export interface CellEvidence extends CellStyle {
  /** By place in `SYMBOLS`. */
  readonly symbols: readonly number[]
  readonly handwritten: number
  /** Of the pencil marks 1 to 9. */
  readonly marks: readonly number[]
  /** Of a cage's wall inside its top, right, bottom and left. */
  readonly walls: readonly number[]
  /** By cage sum, where 0 is none. */
  readonly sums: readonly number[]
}

export interface GridEvidence {
  readonly size: number
  readonly cells: readonly CellEvidence[]
  /** Whether its colours are exact, as a screenshot's are and a photograph's are not. */
  readonly isFlat: boolean
}

/** A reading that is less likely than this is doubtful. */
export const SURE = 0.9
/** One that is less likely than this is doubtful too, once the puzzle speaks against it. */
export const CERTAIN = 0.995

/** The place of the greatest. */
export const likeliest = (chances: readonly number[]): number =>
  chances.indexOf(Math.max(...chances))

export const colourDistance = (a: Colour, b: Colour): number =>
  Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2])

export const quantile = (values: ArrayLike<number>, share: number): number =>
  Float64Array.from(values).sort()[Math.floor((values.length - 1) * share)]
