// A player who follows each hint by writing notes and digits, and never has one applied.
import { hintFor } from '../analysis/hint'
import { keyOf } from '../model/candidate'
import { boxOf } from '../model/geometry'
import { layoutOf } from '../model/layout'
import { digitBit, digitsOf } from '../model/mask'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import type { Candidate, Cell, Mask } from '../model/vocabulary'
import type { Move } from '../play/game'
import type { StepHint } from '../play/hint'
import { HintMemory } from '../play/hint-memory'
import { markMove } from '../play/input'
import { PlayGrid } from '../play/play-grid'

/**
 * `full`: centre marks in every cell from the start. `sparse`: centre marks only in the cells that a
 * hint takes from. `corner`: the places left for the digit in each such cell's box, as corner marks.
 */
export const NOTE_STYLES = ['full', 'sparse', 'corner'] as const
type NoteStyle = (typeof NOTE_STYLES)[number]

interface Playthrough {
  readonly isSolved: boolean
  readonly hints: readonly StepHint[]
  /** The hints that gave a conclusion given before. */
  readonly repeats: number
  /** The hints whose count was not below that of the last hint towards the same digit. */
  readonly setbacks: number
  /** How long each hint took. */
  readonly milliseconds: readonly number[]
}

export function playByNotes(puzzle: Puzzle, style: NoteStyle): Playthrough {
  const grid = new PlayGrid(puzzle)
  const memory = new HintMemory(layoutOf(puzzle))
  /** What the player knows: the digits, and what the hints' own steps have eliminated. */
  const known = Position.of(puzzle)
  const layer = style === 'corner' ? 'corner' : 'centre'
  const write = (cell: Cell, digits: Mask): void => {
    for (const digit of digitsOf(grid.notes(layer, cell) ^ digits)) {
      const move = markMove(grid, [cell], layer, digit)
      if (move) grid.apply(move)
    }
  }
  const noteLoss = ([cell, digit]: Candidate): void => {
    if (style !== 'corner') return write(cell, known.candidates[cell])
    const bit = digitBit(digit)
    const house = boxOf(known.geometry, cell) ?? known.geometry.housesOf[cell][0]
    for (const each of known.geometry.houses[house].cells) {
      write(each, (grid.notes(layer, each) & ~bit) | (known.candidates[each] & bit))
    }
  }
  if (style === 'full') known.candidates.forEach((digits, cell) => write(cell, digits))

  const told = new Set<number>()
  const hints: StepHint[] = []
  const milliseconds: number[] = []
  let [repeats, setbacks] = [0, 0]
  while (!known.isFull && repeats === 0) {
    const marks = structuredClone(grid.marks)
    const moves: Move[] = [{ kind: 'jump', to: marks }]
    const started = performance.now()
    const hint = memory.give(hintFor(puzzle, moves, memory.recall(marks)))
    milliseconds.push(performance.now() - started)
    if (hint.kind !== 'step') break
    const { step, stepsLeft = Infinity } = hint
    const last = hints.at(-1)
    if (last?.stepsLeft && last.stepsLeft > 1 && stepsLeft >= last.stepsLeft) setbacks++
    const keys = [...step.place, ...step.eliminate].map((each) => keyOf(...each))
    if (keys.some((key) => told.has(key))) repeats++
    for (const key of keys) told.add(key)
    hints.push(hint)
    memory.noteShown(hint, hints.length, marks)
    for (const aside of hint.asides) if (aside.kind === 'corners') known.apply(aside.step)
    known.apply(step)
    for (const [cell, digit] of step.place) grid.apply({ kind: 'digit', cells: [cell], digit })
    step.eliminate.forEach(noteLoss)
  }
  return { isSolved: known.isFull, hints, repeats, setbacks, milliseconds }
}
