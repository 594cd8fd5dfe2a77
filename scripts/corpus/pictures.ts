import { resolve } from 'node:path'
import { range } from '../../src-shared/model/geometry'
import type { Cage } from '../../src-shared/model/rules/cage'
import type { Cell, Digit } from '../../src-shared/model/vocabulary'
import { CORPUS, corpusLines } from './check'

/** A picture of the corpus, and what its labels say that it shows. */
export interface LabelledPicture {
  readonly file: string
  readonly path: string
  readonly notes: string
  /** Givens and entered digits alike. */
  readonly grid: readonly Digit[]
  readonly givens?: readonly Digit[]
  readonly marks?: readonly (readonly Digit[])[]
  /** Cells with handwritten marks, whose digits are not labelled. */
  readonly marked: readonly Cell[]
  readonly cages?: readonly Cage[]
  /** x and y of each corner, in stored pixels. */
  readonly corners?: readonly number[]
  /** Whether it is kept out of training and tuning. */
  readonly isHeldOut: boolean
}

/** Digits that a picture shows and its label lacks, by cell. These are model-labelled. */
const CORRECTIONS: Partial<Record<string, Partial<Record<Cell, Digit>>>> = {
  'assorted/sudoku-coach-wrong.png': { 29: 4 },
}

const digitsOf = (text: string): Digit[] => [...text].map((digit) => Number(digit) || 0)
const cellOf = (name: string): Cell => (Number(name[1]) - 1) * 9 + Number(name[3]) - 1

/** Two pictures of one puzzle agree nearly wherever both have a digit, however far it was played. */
function isSamePuzzle(a: readonly Digit[], b: readonly Digit[]): boolean {
  const shared = range(81).filter((cell) => a[cell] && b[cell])
  const agreed = shared.filter((cell) => a[cell] === b[cell]).length
  return agreed >= 15 && agreed >= 0.8 * shared.length
}

function labelled(line: string): Omit<LabelledPicture, 'isHeldOut'> {
  const [file, grid, notes] = line.split('\t')
  const note = (name: string): string[] | undefined =>
    new RegExp(`\\b${name}=([^;]*)`).exec(notes)?.[1].split(',')
  const pairs = (name: string): string[][] | undefined => note(name)?.map((it) => it.split(':'))
  const marks = pairs('marks')
  return {
    file,
    path: resolve(CORPUS, 'pictures', file),
    notes,
    grid: digitsOf(grid).map((digit, cell) => CORRECTIONS[file]?.[cell] ?? digit),
    givens: note('givens')?.flatMap(digitsOf),
    marks:
      marks &&
      range(81).map((cell) => digitsOf(marks.find(([name]) => cellOf(name) === cell)?.[1] ?? '')),
    marked: note('marked')?.map(cellOf) ?? [],
    cages: pairs('cages')?.map(([sum, cells]) => ({
      sum: Number(sum),
      cells: cells.split('+').map(cellOf),
    })),
    corners: note('corners')?.map(Number),
  }
}

/** Every third puzzle, in the order of their first files' names, is held out with all its pictures. */
export function labelledPictures(): LabelledPicture[] {
  const all = corpusLines('pictures/truth.tsv').slice(1).sort().map(labelled)
  const firsts = all.map((picture) =>
    all.findIndex((other) => other === picture || isSamePuzzle(other.grid, picture.grid)),
  )
  const puzzles = [...new Set(firsts)].sort((a, b) => a - b)
  return all.map((picture, i) => ({ ...picture, isHeldOut: puzzles.indexOf(firsts[i]) % 3 === 2 }))
}
