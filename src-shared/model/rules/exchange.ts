// How other programs name and spell a rule. The readers and writers know a rule only by this.
import type { Cell } from '../vocabulary'
import type { GridShape } from './definition'
import type { Point } from './shape'

export interface Exchange<R> {
  readonly names: readonly LooseName<R>[]
  readonly fpuzzles?: FpuzzlesSpelling<R>
  readonly iss?: IssSpelling<R>
  /** One form for a rule and what a format may make of it, such as the same cells drawn otherwise. */
  restated?(rule: R, grid: GridShape): (R | Line<'extra-region'>)[]
}

/** What a field or a label may call a rule. */
interface LooseName<R> {
  /** For a name in lower-case letters alone, less `sudoku` and an ending such as `lines` or `cells`. */
  readonly pattern: RegExp
  /** As a message has it. */
  readonly name: string
  /** What a message shows of the rule's record. */
  readonly example: readonly R[]
  /** How many rules of the kind a puzzle needs to deserve the name, if more than one. */
  readonly fewest?: number
}

/** One item of an f-puzzles list. A method refuses the puzzle if its field is amiss. */
export interface FpuzzlesClue {
  cell(): Cell
  cells(): Cell[]
  /** Those of two cells or more. */
  lines(): Cell[][]
  /** The middle of the square round the grid in which it stands. */
  outside(): Point
  /** Its `value`, if it has one. */
  number(): number | undefined
  refuse(fault: string): never
  /** Whether all its `cells` are on the grid, as a drawing’s need not be. */
  readonly isInside: boolean
  /** Its `value` as it stands. */
  readonly text: string
  readonly values: readonly number[]
  readonly direction: string
  /** In degrees, clockwise. */
  readonly angle: number
}

/** An f-puzzles object. What no rule takes from it is refused or reported. */
export interface FpuzzlesSource {
  readonly size: number
  /** An item of the list `negative` is the flag `negative.xv` or the like. */
  flag(key: string): boolean
  /** Whether a flag or a list is there, taken or not. */
  has(key: string): boolean
  /** Takes the items of a list for which `read` gives anything. No later rule is offered them. */
  take<T>(key: string, read: (clue: FpuzzlesClue) => T[]): T[]
  /** Takes a field from each of the grid's cells in which it has this text. */
  takeCells(field: string, text: string): Cell[]
}

export interface FpuzzlesItem {
  /** A cell, or the middle of a square round the grid. */
  readonly cell?: Cell | Point
  readonly cells?: readonly Cell[]
  readonly lines?: readonly (readonly Cell[])[]
  readonly value?: string | number
  readonly [other: string]: unknown
}

/** A flag, or a list with one of its items. */
export type FpuzzlesField = readonly [key: string, item?: FpuzzlesItem]

interface FpuzzlesSpelling<R> {
  read(source: FpuzzlesSource): R[]
  /** It leaves out what f-puzzles cannot hold. Reading back finds the loss. */
  write(rules: readonly R[], grid: GridShape): FpuzzlesField[]
}

/** The arguments of one of Interactive Sudoku Solver's constraints, counted from 0. */
export interface IssArguments {
  readonly grid: GridShape
  readonly words: readonly string[]
  number(at: number): number
  cell(at: number): Cell
  cells(from?: number): Cell[]
  /** Each two of its cells that share a side, in the order in which it lists them. */
  edges(): [Cell, Cell][]
  refuse(fault: string): never
}

/** `.Type~argument~cell~cell`. A cell's candidates are of the type `Given`, with that one cell. */
export interface IssConstraint {
  readonly type: string
  readonly before?: readonly (string | number)[]
  readonly cells?: readonly Cell[]
  readonly after?: readonly number[]
}

interface IssSpelling<R> {
  /** By type. Undefined where the constraint is not this rule after all. */
  readonly read: Readonly<Record<string, (args: IssArguments) => R[] | undefined>>
  /** It leaves out what ISS cannot hold. Reading back finds the loss. */
  write(rules: readonly R[], grid: GridShape): IssConstraint[]
}

/** A rule of the whole grid, in f-puzzles. */
export const fpuzzlesFlag = <R>(key: string, rule: R): FpuzzlesSpelling<R> => ({
  read: (source) => (source.flag(key) ? [rule] : []),
  write: () => [[key]],
})

/** A rule of the whole grid, in ISS. */
export const issFlag = <R>(type: string, rule: R): IssSpelling<R> => ({
  read: { [type]: ({ words }) => (words.length === 0 ? [rule] : undefined) },
  write: () => [{ type }],
})

interface Line<Kind> {
  readonly kind: Kind
  readonly cells: readonly Cell[]
}

/** How f-puzzles' user script draws a line that f-puzzles and SudokuPad do not know. */
interface ScriptLine {
  readonly fromConstraint: string
  readonly outlineC: string
  readonly width: number
}

/** A line under its key, and its drawing if it needs one. */
export function lineFields(key: string, item: FpuzzlesItem, drawing?: ScriptLine): FpuzzlesField[] {
  const drawn: FpuzzlesField[] = drawing ? [['line', { lines: item.lines, ...drawing }]] : []
  return [[key, item], ...drawn]
}

export const fpuzzlesLine = <Kind>(
  key: string,
  kind: Kind,
  drawing?: ScriptLine,
): FpuzzlesSpelling<Line<Kind>> => ({
  read: (source) => source.take(key, (clue) => clue.lines().map((cells) => ({ kind, cells }))),
  write: (rules) => rules.flatMap(({ cells }) => lineFields(key, { lines: [cells] }, drawing)),
})

/** A rule that is nothing but a list of cells, in ISS. */
export const issCells = <Kind>(type: string, kind: Kind): IssSpelling<Line<Kind>> => ({
  read: { [type]: (args) => [{ kind, cells: args.cells() }] },
  write: (rules) => rules.map(({ cells }) => ({ type, cells })),
})

/** Lines of which some branch off an earlier one, each from where that one starts. */
export function fromTheirStart(lines: readonly Cell[][]): Cell[][] {
  const whole: Cell[][] = []
  for (const line of lines) {
    const stem = whole.find((earlier) => earlier.includes(line[0])) ?? []
    whole.push([...stem.slice(0, stem.indexOf(line[0])), ...line])
  }
  return whole
}
