import type { Puzzle } from './puzzle'
import type { Cell, Digit } from './vocabulary'

/** Pixels, row by row, as red, green, blue and alpha. */
export interface Raster {
  readonly width: number
  readonly height: number
  readonly data: Uint8Array | Uint8ClampedArray
}

/** A place in a picture, as fractions of its width and height, so that scaling leaves it true. */
export type Spot = readonly [x: number, y: number]

/** Those of r1c1 first, and then clockwise. In a picture that is turned, the first is not top left. */
export type Corners = readonly [Spot, Spot, Spot, Spot]

/** A doubtful given or cage sum that was read another way, so that the puzzle has one solution. */
export interface Repair {
  readonly cell: Cell
  readonly part: 'given' | 'sum'
  /** What it looked most like, and what was taken. 0 is nothing. */
  readonly seen: number
  readonly chosen: number
}

/** How a grid was read from a picture. */
export interface ReadingNotes {
  readonly corners: Corners
  /** The cells that a person should compare with the picture, every repaired one among them. */
  readonly doubtful: readonly Cell[]
  readonly repairs: readonly Repair[]
  /** The pencil marks, one list a cell, if there are any. */
  readonly marks?: readonly (readonly Digit[])[]
  /** What is amiss with the whole, as a sentence: its givens have no solution, for instance. */
  readonly warning?: string
}

export interface GridReading extends ReadingNotes {
  /** It passes `puzzleFault`. The marks are its `candidates` only if every empty cell has some. */
  readonly puzzle: Puzzle
}
