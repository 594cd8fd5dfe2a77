// A transcript is what a picture's grid is taken to hold. Each edit gives a new one.
import { digitBit, maskOf } from '../../src-shared/model/mask'
import type { GridReading, Repair } from '../../src-shared/model/picture'
import { cluesOf, filledDigits, type Puzzle } from '../../src-shared/model/puzzle'
import type { Solvability } from '../../src-shared/model/verdict'
import type { Cell, Digit, Mask } from '../../src-shared/model/vocabulary'
import { cageAt } from '../../src-shared/setting/clues'

export interface Transcript {
  /** The givens and the cages, with nothing of a player's. */
  readonly puzzle: Puzzle
  /** The player's digits. */
  readonly values: readonly Digit[]
  readonly marks: readonly Mask[]
  /** The cells that have yet to be compared with the picture, in reading order. */
  readonly doubtful: readonly Cell[]
}

export function transcriptOf({ puzzle, marks, doubtful }: GridReading): Transcript {
  const { givens, values } = puzzle
  return {
    puzzle: cluesOf(puzzle),
    values: givens.map((given, cell) => (given ? 0 : (values?.[cell] ?? 0))),
    marks: givens.map((_, cell) => maskOf(marks?.[cell] ?? [])),
    doubtful: doubtful.toSorted((a, b) => a - b),
  }
}

export const digitsIn = ({ puzzle, values }: Transcript): readonly Digit[] =>
  filledDigits({ givens: puzzle.givens, values })

/** Whether a player has filled the grid with its one solution. */
export const isFinished = (transcript: Transcript, { solutions, solution }: Solvability): boolean =>
  solutions === 1 &&
  transcript.values.some(Boolean) &&
  digitsIn(transcript).every((digit, cell) => digit === solution?.[cell])

/** The marks that show: a digit hides its cell's, and erasing it brings them back. */
export function marksIn(transcript: Transcript): Mask[] {
  const digits = digitsIn(transcript)
  return transcript.marks.map((mask, cell) => (digits[cell] ? 0 : mask))
}

/**
 * Hints take centre marks for a cell's candidates. Marks in only some cells may instead say where a
 * digit can go (Snyder's notation), or be half read, so they are corner marks.
 */
export function kindOfMarks(transcript: Transcript): 'centre' | 'corner' | undefined {
  const marked = marksIn(transcript).filter(Boolean).length
  const empty = digitsIn(transcript).filter((digit) => !digit).length
  if (marked === 0) return undefined
  return marked >= 0.75 * empty ? 'centre' : 'corner'
}

export const accepted = (transcript: Transcript, cell: Cell): Transcript => ({
  ...transcript,
  doubtful: transcript.doubtful.filter((each) => each !== cell),
})

export function withDigit(
  transcript: Transcript,
  cell: Cell,
  digit: Digit,
  isGiven: boolean,
): Transcript {
  const { puzzle, values } = transcript
  return {
    ...accepted(transcript, cell),
    puzzle: { ...puzzle, givens: puzzle.givens.with(cell, isGiven ? digit : 0) },
    values: values.with(cell, isGiven ? 0 : digit),
  }
}

/** Erases the digit, or else the marks. */
export function erased(transcript: Transcript, cell: Cell): Transcript {
  if (digitsIn(transcript)[cell]) return withDigit(transcript, cell, 0, true)
  return { ...accepted(transcript, cell), marks: transcript.marks.with(cell, 0) }
}

/** A mark that is written on a digit takes its place, as a lone mark can be misread for a digit. */
export function withMarkToggled(transcript: Transcript, cell: Cell, digit: Digit): Transcript {
  const mask = marksIn(transcript)[cell] ^ digitBit(digit)
  return { ...withDigit(transcript, cell, 0, true), marks: transcript.marks.with(cell, mask) }
}

export const withoutMarks = (transcript: Transcript): Transcript => ({
  ...transcript,
  marks: transcript.marks.map(() => 0),
})

export const withAllGiven = (transcript: Transcript): Transcript => ({
  ...transcript,
  puzzle: { ...transcript.puzzle, givens: digitsIn(transcript) },
  values: transcript.values.map(() => 0),
})

/** Sets the sum of the cage that holds a cell. The doubt of a sum lies on the cell that shows it. */
export function withSum(transcript: Transcript, cell: Cell, sum: number | undefined): Transcript {
  const { puzzle } = transcript
  const cage = cageAt(puzzle, cell)
  if (!cage) return transcript
  const { cells } = cage
  const cages = puzzle.cages?.map((each) => (each === cage ? { sum, cells } : each))
  return { ...accepted(transcript, Math.min(...cells)), puzzle: { ...puzzle, cages } }
}

/** What now stands where a repair was made. 0 is nothing. */
export const standingAt = ({ puzzle }: Transcript, { cell, part }: Repair): number =>
  part === 'given' ? puzzle.givens[cell] : (cageAt(puzzle, cell)?.sum ?? 0)

export const withRepairAs = (transcript: Transcript, repair: Repair, number: number): Transcript =>
  repair.part === 'given'
    ? withDigit(transcript, repair.cell, number, true)
    : withSum(transcript, repair.cell, number || undefined)

/** The first doubtful cell after one, going round. */
export const nextDoubtful = ({ doubtful }: Transcript, after: Cell): Cell | undefined =>
  doubtful.find((cell) => cell > after) ?? doubtful.at(0)
