import * as v from 'valibot'
import { argumentFits, ArgumentSchema } from '../model/argument'
import { geometryOf } from '../model/layout'
import {
  arrayOf,
  CandidateSchema,
  CellSchema,
  DigitSchema,
  MAX_CELLS,
  wholeNumber,
} from '../model/schemas'
import { MAX_SIZE } from '../model/geometry'
import type { Puzzle } from '../model/puzzle'
import type { Conclusions } from '../model/step'
import type { Candidate, Mask } from '../model/vocabulary'
import { argumentsIn, type Drawings } from './drawings'
import { COLOURS, type Game, type GameChange, type Help, type Move, type PlayerMarks } from './game'

const perCell = <T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> =>
  arrayOf(item, MAX_CELLS)

const cells = perCell(CellSchema)
const mask = wholeNumber(2 ** MAX_SIZE - 1)
const masks = perCell(mask)
const colour = wholeNumber(COLOURS)
const candidates = arrayOf(CandidateSchema, MAX_SIZE ** 3)
const conclusions = { place: candidates, eliminate: candidates }
const LAYERS = ['corner', 'centre', 'struck'] as const
const NO_LIMIT = 10_000_000
const combinations = arrayOf(mask, NO_LIMIT)

export const ConclusionsSchema: v.GenericSchema<unknown, Conclusions> = v.object(conclusions)

const PlayerMarksSchema = v.object({
  values: perCell(DigitSchema),
  corner: masks,
  centre: masks,
  struck: masks,
  colours: perCell(wholeNumber(2 ** COLOURS - 1)),
  markColours: v.record(v.string(), colour),
  crossedOut: v.record(v.string(), combinations),
})

export const MovesSchema: v.GenericSchema<unknown, Move[]> = arrayOf(
  v.variant('kind', [
    v.object({ kind: v.literal('digit'), cells, digit: DigitSchema }),
    v.object({
      kind: v.literal('mark'),
      layer: v.picklist(LAYERS),
      cells,
      digit: DigitSchema,
      on: v.boolean(),
      isNoteOnly: v.optional(v.literal(true)),
    }),
    v.object({ kind: v.literal('paint'), cells, colour, on: v.boolean() }),
    v.object({ kind: v.literal('colour'), cells, digit: v.optional(DigitSchema), colour }),
    v.object({
      kind: v.literal('clear'),
      cells,
      layers: arrayOf(v.picklist([...LAYERS, 'colours']), 4),
    }),
    v.object({ kind: v.literal('cross-out'), cage: cells, combinations, on: v.boolean() }),
    v.object({ kind: v.literal('step'), ...conclusions }),
    v.object({ kind: v.literal('jump'), to: PlayerMarksSchema }),
  ]),
  NO_LIMIT,
)

const bookmarks = arrayOf(v.object({ name: v.string(), writing: PlayerMarksSchema }), NO_LIMIT)

const drawings = v.object({
  inHand: ArgumentSchema,
  waiting: ArgumentSchema,
  kept: arrayOf(v.object({ name: v.string(), argument: ArgumentSchema }), NO_LIMIT),
})

export const HelpSchema: v.GenericSchema<unknown, Help> = v.object({
  hints: wholeNumber(),
  checks: wholeNumber(),
  reveals: wholeNumber(),
  tools: wholeNumber(),
  looks: wholeNumber(),
})

const clock = { seconds: wholeNumber(), help: HelpSchema }

const game = {
  moves: MovesSchema,
  cursor: wholeNumber(),
  bookmarks,
  drawings,
  autoCandidates: v.boolean(),
  ...clock,
  restarts: arrayOf(v.object({ at: wholeNumber(), ...clock }), NO_LIMIT),
  isSolved: v.boolean(),
}

export const GameSchema: v.GenericSchema<unknown, Game> = v.object(game)

export const GameChangeSchema: v.GenericSchema<unknown, GameChange> = v.object({
  ...game,
  from: wholeNumber(),
  bookmarks: v.optional(bookmarks),
  drawings: v.optional(drawings),
})

const masksFit = ({ size }: Puzzle, all: readonly Mask[]): boolean =>
  all.every((each) => each < 2 ** size)

function marksFit(
  puzzle: Puzzle,
  { values, corner, centre, struck, colours, crossedOut }: PlayerMarks,
): boolean {
  const { size } = puzzle
  return (
    [values, corner, centre, struck, colours].every(({ length }) => length === size * size) &&
    values.every((digit) => digit <= size) &&
    [corner, centre, struck, ...Object.values(crossedOut)].every((all) => masksFit(puzzle, all))
  )
}

const isOn = ({ size }: Puzzle, [cell, digit]: Candidate): boolean =>
  cell < size * size && digit > 0 && digit <= size

export const conclusionsFit = (puzzle: Puzzle, { place, eliminate }: Conclusions): boolean =>
  [...place, ...eliminate].every((candidate) => isOn(puzzle, candidate))

/** Whether every cell and digit that the moves name is on the puzzle's grid. */
export function movesFit(puzzle: Puzzle, moves: readonly Move[]): boolean {
  return moves.every((move) => {
    if (move.kind === 'jump') return marksFit(puzzle, move.to)
    if (move.kind === 'step') return conclusionsFit(puzzle, move)
    if (move.kind === 'cross-out') {
      return (
        move.cage.every((cell) => isOn(puzzle, [cell, 1])) && masksFit(puzzle, move.combinations)
      )
    }
    const digit = move.kind === 'mark' ? move.digit : ('digit' in move && move.digit) || 1
    return move.cells.every((cell) => isOn(puzzle, [cell, digit]))
  })
}

function drawingsFit(puzzle: Puzzle, drawings: Drawings): boolean {
  const { size, houses } = geometryOf(puzzle)
  return argumentsIn(drawings).every((argument) => argumentFits(argument, size, houses.length))
}

export const changeFits = (
  puzzle: Puzzle,
  { from, moves, cursor, bookmarks = [], drawings }: GameChange,
): boolean =>
  cursor <= from + moves.length &&
  movesFit(puzzle, moves) &&
  (!drawings || drawingsFit(puzzle, drawings)) &&
  bookmarks.every(({ writing }) => marksFit(puzzle, writing))

export const gameFits = (puzzle: Puzzle, game: Game): boolean =>
  changeFits(puzzle, { ...game, from: 0 })
