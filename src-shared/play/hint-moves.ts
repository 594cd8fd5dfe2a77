// The moves that a hint offers, each one undo, and those by which a player copies it.
import { distinct } from '../model/candidate'
import { digitBit, digitsOf } from '../model/mask'
import type { Candidate, Cell } from '../model/vocabulary'
import type { Move } from './game'
import type { Mistake, StepHint } from './hint'
import type { PlayGrid } from './play-grid'

/** A digit goes in alone. An elimination brings what it rests on and what cages exclude, so that any marks it writes are right. */
export function applyingMove({ step, asides, candidates }: StepHint, grid: PlayGrid): Move {
  const { place } = step
  if (place.length > 0) return { kind: 'step', place, eliminate: step.eliminate }
  const byCages = asides.flatMap((aside) => (aside.kind === 'cage' ? aside.step.eliminate : []))
  const gone = [...byCages, ...step.eliminate]
  const goneBefore = gone.flatMap(([cell]) =>
    grid.marks.centre[cell]
      ? []
      : digitsOf(grid.unstruck(cell) & ~(candidates[cell] & grid.automatic(cell))).map(
          (digit): Candidate => [cell, digit],
        ),
  )
  return { kind: 'step', place, eliminate: distinct([...gone, ...goneBefore]) }
}

/** Erases the wrong digits or, with none, brings back what was wrongly struck. All else stays. */
export function mendingMove(
  { wrongDigits, wronglyStruck }: Mistake,
  { marks }: PlayGrid,
): Move | undefined {
  if (wrongDigits.length > 0) {
    return { kind: 'digit', cells: wrongDigits.map(([cell]) => cell), digit: 0 }
  }
  if (wronglyStruck.length === 0) return undefined
  const struck = [...marks.struck]
  for (const [cell, digit] of wronglyStruck) struck[cell] &= ~digitBit(digit)
  return { kind: 'jump', to: { ...marks, struck } }
}

/** Whether a move could be part of copying a hint by hand. */
export const isNote = ({ kind }: Move): boolean =>
  ['mark', 'clear', 'paint', 'colour', 'cross-out'].includes(kind)

export const cellsWrittenIn = (moves: readonly Move[]): Set<Cell> =>
  new Set(moves.flatMap((move) => ('cells' in move ? move.cells : [])))
