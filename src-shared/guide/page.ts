import type { Remark } from '../explain/review'
import type { Mention } from '../explain/words'
import { cellName } from '../model/notation'
import type { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import type { Cell } from '../model/vocabulary'

export interface IntroductionPage {
  readonly title: string
  readonly paragraphs: readonly string[]
  readonly puzzle: Puzzle
  readonly showsCandidates?: true
  readonly numbersBoxes?: true
  /** The cell that is remarked on until the reader selects another. */
  readonly cell: Cell
  readonly remarkOn: (position: Position, cell: Cell) => Remark
}

export interface Introduction {
  readonly name: string
  readonly pages: readonly IntroductionPage[]
  /** A puzzle that the reader can go on to solve. */
  readonly toPlay?: Puzzle
}

export const cellMention = ({ size }: Position, cell: Cell): Mention => ({
  text: cellName(size, cell),
  cells: [cell],
})
