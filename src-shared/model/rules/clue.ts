// What the rules that are drawn as dots, lines and numbers have in common. Each mark is a clue: a
// constraint that a step can cite by its rule's letters and its number, such as `t2`.
import * as v from 'valibot'
import { sideNeighbours } from '../adjacency'
import { cellsFault } from '../geometry'
import { cellName, listOf } from '../notation'
import { arrayOf, MAX_CELLS } from '../schemas'
import type { Cell, Digit, Fault } from '../vocabulary'
import type { Constraint, Exclusion, GridShape, LinearEquation, RuleDefinition } from './definition'
import { isWithinReach } from './equation'
import type { RuleShape } from './shape'

/** A constraint, with the rule that it was compiled from. */
export interface Clue<R = unknown> extends Constraint {
  readonly rule: R
}

export const isClue = (constraint: Constraint): constraint is Clue => 'rule' in constraint

export const CellsSchema: v.GenericSchema<unknown, Cell[]> = arrayOf(v.number(), MAX_CELLS)

export type ClueExclusion = Pick<Exclusion, 'cells' | 'clash'>

interface ClueMeaning extends Omit<Constraint, 'kind' | 'code' | 'name' | 'demand'> {
  readonly exclusions?: readonly ClueExclusion[]
}

interface Marked {
  readonly kind: string
  readonly cells: readonly Cell[]
}

interface ClueSpec<R> {
  /** Its clues' codes start with these, as no house's or other clue's do. */
  readonly letters: string
  /** `thermometer`. */
  noun(rule: R): string
  /** Its name, where its noun and its cells do not give it: `the 23 sandwich of row 3`. */
  place?(rule: R, size: number): string
  demand(rule: R, size: number): string
  /** What is wrong with one whose cells are on the grid, to follow its name: `has only one cell`. */
  fault(rule: R, grid: GridShape): Fault
  meaning(rule: R, grid: GridShape): ClueMeaning
  shapes(rule: R, grid: GridShape): RuleShape[]
}

/** The members of a definition that go through a kind's clues one by one. */
export function byClue<R extends Marked>(
  spec: ClueSpec<R>,
): Required<Pick<RuleDefinition<R>, 'fault' | 'compile' | 'shapes'>> {
  const codeOf = (index: number): string => `${spec.letters}${index + 1}`
  const nameOf = (rule: R, size: number): string =>
    spec.place?.(rule, size) ?? `the ${spec.noun(rule)} ${endsOf(size, rule.cells)}`
  return {
    fault: (rules, grid) =>
      rules
        .map((rule, index) => {
          const misplaced = cellsFault(grid.size, `${spec.noun(rule)} ${index + 1}`, rule.cells)
          if (misplaced) return misplaced
          const fault = spec.fault(rule, grid)
          return fault && `the ${spec.noun(rule)} ${endsOf(grid.size, rule.cells)} ${fault}`
        })
        .find(Boolean),
    compile(rules, grid) {
      const compiled = rules.map((rule, index) => {
        const { exclusions = [], ...meaning } = spec.meaning(rule, grid)
        const label = {
          code: codeOf(index),
          name: nameOf(rule, grid.size),
          demand: spec.demand(rule, grid.size),
        }
        const clue: Clue<R> = { kind: rule.kind, rule, ...label, ...meaning }
        return { clue, exclusions: exclusions.map((each) => ({ ...label, ...each })) }
      })
      return {
        constraints: compiled.map(({ clue }) => clue),
        exclusions: compiled.flatMap(({ exclusions }) => exclusions),
      }
    },
    shapes: (rules, grid) =>
      rules.flatMap((rule, index) =>
        spec.shapes(rule, grid).map((shape) => ({ ...shape, code: codeOf(index) })),
      ),
  }
}

/** `from r1c1 to r3c2`. Both ends are needed, as lines may branch. */
function endsOf(size: number, cells: readonly Cell[]): string {
  const [first, last] = [cells[0], cells[cells.length - 1]].map((cell) => cellName(size, cell))
  return first === last ? `at ${first}` : `from ${first} to ${last}`
}

/** `the X between r1c1 and r1c2`. */
export const edgeName = (noun: string, size: number, cells: readonly Cell[]): string =>
  `the ${noun} between ${listOf(cells.map((cell) => cellName(size, cell)))}`

export const distinctCells = (cells: readonly Cell[]): Cell[] => [...new Set(cells)]

/** A clue that is nothing but what may not stand together in some pairs of cells. */
export function pairwise(exclusions: readonly ClueExclusion[], line: readonly Cell[]): ClueMeaning {
  const cells = distinctCells(line)
  const pairs = exclusions.map(({ cells: [a, b], clash = (x, y) => x === y }) => ({
    first: cells.indexOf(a),
    second: cells.indexOf(b),
    clash,
  }))
  const allows = (digits: readonly Digit[]): boolean =>
    !pairs.some(
      ({ first, second, clash }) =>
        digits[first] && digits[second] && clash(digits[first], digits[second]),
    )
  return { cells, exclusions, allows, isPairwise: true }
}

/** A clue that is nothing but some sums. */
export function bySums(
  size: number,
  equations: readonly LinearEquation[],
  line: readonly Cell[],
): ClueMeaning {
  const cells = distinctCells(line)
  const slots = new Map(cells.map((cell, slot) => [cell, slot]))
  const allows = (digits: readonly Digit[]): boolean =>
    equations.every((each) => isWithinReach(size, each, (cell) => digits[slots.get(cell) ?? 0]))
  return { cells, equations, allows }
}

export const edgeFault = (size: number, cells: readonly Cell[]): Fault =>
  cells.length === 2 && sideNeighbours(size, cells[0]).includes(cells[1])
    ? undefined
    : 'must join two cells that share a side'

/** The longest line, in cells for each of the grid's rows. It bounds what one clue can cost. */
const LONGEST = 9

/** A line may cross itself or close into a loop, but it must move on at each step. */
export function lineFault(size: number, cells: readonly Cell[], fewest = 2): Fault {
  if (cells.length < fewest) return `needs at least ${fewest} cells`
  if (cells.length > LONGEST * size + 1)
    return `has ${cells.length} cells, and the most is ${LONGEST * size + 1}`
  const twice = cells.find((cell, i) => cell === cells[i + 1])
  return twice === undefined ? undefined : `lists ${cellName(size, twice)} twice running`
}

/** One form for a line that means the same from either end. */
export function eitherWay<R extends Marked>(rule: R): R {
  const backwards = rule.cells.toReversed()
  const differs = rule.cells.findIndex((cell, i) => cell !== backwards[i])
  return differs >= 0 && backwards[differs] < rule.cells[differs]
    ? { ...rule, cells: backwards }
    : rule
}
