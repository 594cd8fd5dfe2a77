// What goes from a clue's cells because no way to fill them has it, or none that fits its surroundings.
import { perLayout } from '../../../model/layout'
import { countBits, digitsOf, unionOf } from '../../../model/mask'
import type { Position } from '../../../model/position'
import { isClue } from '../../../model/rules/clue'
import type { Constraint } from '../../../model/rules/definition'
import type { Step } from '../../../model/step'
import { cellTruth, houseTruth } from '../../../model/truth'
import type { Candidate, Cell, Mask } from '../../../model/vocabulary'
import { barredByWay, fitsBeside, keptBy, type Way, type Ways, waysOf } from '../../../sums/ways'
import { perPosition } from '../../memo'
import type { Finding } from '../../technique'
import { findingFault } from '../../trim'

interface Filled extends Ways {
  readonly clue: Constraint
}

interface Listed extends Filled {
  readonly all: readonly Way[]
}

const filled = (position: Position, constraints: readonly Constraint[]): Filled[] =>
  constraints
    .filter(({ cells }) => position.hasEmpty(cells))
    .map((clue) => ({ clue, ...waysOf(position, clue) }))
    .sort((a, b) => (a.all?.length ?? Number.MAX_VALUE) - (b.all?.length ?? Number.MAX_VALUE))

/** Nobody goes through the ways to fill more empty cells than this. Such a clue is left to its own rule. */
const MOST_EMPTY = 9

const isShort = ({ digits }: Position, { cells }: Constraint): boolean =>
  cells.filter((cell) => !digits[cell]).length <= MOST_EMPTY

/** The clues that have empty cells, those with the fewest ways first. */
export const openClues: (position: Position) => readonly Filled[] = perPosition((position) =>
  filled(
    position,
    position.layout.constraints.filter((each) => isClue(each) && isShort(position, each)),
  ),
)

/** A person goes through no more ways than this to see which of them clash. */
const FEW_WAYS = 24

const listed = (clues: readonly Filled[]): Listed[] =>
  clues.filter(
    (each): each is Listed => !!each.all && each.all.length > 1 && each.all.length <= FEW_WAYS,
  )

/** Whether each clue that a step cites has few enough ways for its words to go through them. */
export const hasFewWays = (_: unknown, position: Position, { because }: Step): boolean =>
  position.layout.constraints.every(
    (clue) =>
      !because.includes(clue.code) || (waysOf(position, clue).all?.length ?? Infinity) <= FEW_WAYS,
  )

const lostBetween = (
  position: Position,
  { cells }: Constraint,
  before: readonly Mask[],
  after: readonly Mask[],
): Candidate[] => cells.flatMap((cell, i) => position.candidatesIn([cell], before[i] & ~after[i]))

/** What only the ways that fail a test have. Nothing, if they all fail: that is a contradiction. */
function lostWithout(
  position: Position,
  { clue, all, kept }: Listed,
  fits: (way: Way) => boolean,
): Candidate[] {
  const left = all.filter(fits)
  return left.length === 0 || left.length === all.length
    ? []
    : lostBetween(position, clue, kept, keptBy(left, clue))
}

/** Leaves out what a part of the pattern shows by itself, and what is too large to check. */
export function* provable(position: Position, findings: Iterable<Finding>): Generator<Finding> {
  for (const finding of findings) {
    if (!finding.place && !finding.eliminate?.length) continue
    const fault = findingFault(position, finding)
    if (fault?.code !== 'spare-truth' && fault?.code !== 'undecided') yield finding
  }
}

export function* unusedCandidates(position: Position): Generator<Finding> {
  for (const { clue, kept } of openClues(position)) {
    if (kept.includes(0)) continue
    const eliminate = lostBetween(
      position,
      clue,
      clue.cells.map(() => ~0),
      kept,
    )
    yield { pattern: { kind: 'clue-ways', clue: clue.code }, because: [clue.code], eliminate }
  }
}

export function* claimedDigits(position: Position): Generator<Finding> {
  const { geometry, candidates } = position
  for (const own of listed(openClues(position))) {
    const { cells, code } = own.clue
    for (const house of new Set(cells.flatMap((cell) => geometry.housesOf[cell]))) {
      for (const digit of digitsOf(unionOf(cells.map((cell) => candidates[cell])))) {
        const count = countBits(position.places(house, digit))
        if (count < 2 || count > cells.length) continue
        const slots = position.cellsWith(house, digit).map((cell) => cells.indexOf(cell))
        if (slots.includes(-1)) continue
        yield {
          pattern: { kind: 'clue-claims', clue: code, digit, house },
          because: [code, houseTruth(geometry.houses[house], digit)],
          eliminate: lostWithout(position, own, (way) => slots.some((slot) => way[slot] === digit)),
        }
      }
    }
  }
}

/** For each constraint, the other cells that two or more of its own can bear on. */
const cellsNear = perLayout(
  (layout) =>
    new Map(
      layout.constraints.map((constraint) => {
        const reached = constraint.cells.flatMap((cell) => [
          ...new Set([...layout.peers[cell], ...layout.ties[cell].map((tie) => tie.cell)]),
        ])
        const twice = reached.filter((cell, i) => reached.indexOf(cell) < i)
        return [constraint, new Set<Cell>(twice)]
      }),
    ),
)

export function* blockedByCells(position: Position): Generator<Finding> {
  const { layout, candidates, size } = position
  for (const own of listed(openClues(position))) {
    const { clue } = own
    for (const cell of cellsNear(layout).get(clue) ?? []) {
      const count = countBits(candidates[cell])
      if (count < 2 || count > 3 || clue.cells.includes(cell)) continue
      yield {
        pattern: { kind: 'clue-blocked', clue: clue.code, cell },
        because: [clue.code, cellTruth(size, cell)],
        eliminate: lostWithout(
          position,
          own,
          (way) => (candidates[cell] & ~barredByWay(layout, clue, way, cell)) !== 0,
        ),
      }
    }
  }
}

/** Two cages are left to the Killer techniques. */
export function* blockedByClues(position: Position): Generator<Finding> {
  const { layout } = position
  const cages = filled(
    position,
    layout.constraints.filter((each) => !isClue(each) && each.cells.length < 5),
  )
  const all = listed([...openClues(position), ...cages])
  for (const own of all) {
    const near = cellsNear(layout).get(own.clue)
    for (const other of all) {
      if (other === own || (!isClue(own.clue) && !isClue(other.clue))) continue
      if (
        !other.clue.cells.some(
          (cell) => !position.digits[cell] && (near?.has(cell) || own.clue.cells.includes(cell)),
        )
      )
        continue
      yield {
        pattern: { kind: 'clue-clash', clue: own.clue.code, other: other.clue.code },
        because: [own.clue.code, other.clue.code],
        eliminate: lostWithout(position, own, (way) =>
          fitsBeside(layout, own.clue, way, other.clue, other.all),
        ),
      }
    }
  }
}
