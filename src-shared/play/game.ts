import type { Conclusions } from '../model/step'
import type { Cell, Digit, Mask } from '../model/vocabulary'
import { type Drawings, NO_DRAWINGS } from './drawings'

/** How many colours a player can paint with. They count from 1, and 0 is none. */
export const COLOURS = 6

/** A cell's colours are a mask, as its digits are. */
export const colourBit = (colour: number): Mask => colour && 1 << (colour - 1)

/** Everything that a player has written on a grid. Each of its arrays has an entry for every cell. */
export interface PlayerMarks {
  values: Digit[]
  corner: Mask[]
  centre: Mask[]
  /** The candidates that the player has ruled out. */
  struck: Mask[]
  colours: Mask[]
  /** The colours of candidates, keyed by `cell,digit`. */
  markColours: Record<string, number>
  /** The combinations that are crossed out, keyed by their cage's cells: a correction may renumber cages. */
  crossedOut: Record<string, readonly Mask[]>
}

export type MarkLayer = 'corner' | 'centre' | 'struck'

/** Moves are plain data, and a game is saved as its moves. */
export type Move =
  | { readonly kind: 'digit'; readonly cells: readonly Cell[]; readonly digit: Digit }
  | {
      readonly kind: 'mark'
      readonly layer: MarkLayer
      readonly cells: readonly Cell[]
      readonly digit: Digit
      readonly on: boolean
      /** Rubbing out this note strikes nothing. Older games lack it, and replay as they were played. */
      readonly isNoteOnly?: true
    }
  /** Adds a colour to the cells' others, or takes it from among them. */
  | {
      readonly kind: 'paint'
      readonly cells: readonly Cell[]
      readonly colour: number
      readonly on: boolean
    }
  /** Gives a candidate its one colour. In older games, with no digit, it does so for whole cells. */
  | {
      readonly kind: 'colour'
      readonly cells: readonly Cell[]
      readonly digit?: Digit
      readonly colour: number
    }
  | {
      readonly kind: 'clear'
      readonly cells: readonly Cell[]
      readonly layers: readonly (MarkLayer | 'colours')[]
    }
  | {
      readonly kind: 'cross-out'
      readonly cage: readonly Cell[]
      readonly combinations: readonly Mask[]
      readonly on: boolean
    }
  /** A hint, taken. */
  | ({ readonly kind: 'step' } & Conclusions)
  /** Back to a bookmark, or to the start. */
  | { readonly kind: 'jump'; readonly to: PlayerMarks }

export interface Bookmark {
  readonly name: string
  /** The marks that it leads back to, under the name that saved games give them. */
  readonly writing: PlayerMarks
}

/** How often a player has had each kind of help. Undo takes none of it back. */
export interface Help {
  readonly hints: number
  readonly checks: number
  readonly reveals: number
  /** Digits or eliminations that a tool or the solver made. */
  readonly tools: number
  /** Visits to Watch that showed a step. */
  readonly looks: number
}

export const NO_HELP: Help = { hints: 0, checks: 0, reveals: 0, tools: 0, looks: 0 }

/** A move that began the game again, with a clock of its own. */
interface Restart {
  /** Its place among the moves. */
  readonly at: number
  /** The stopped clock: the earlier one while the move stands, and its own while it is undone. */
  readonly seconds: number
  /** The help that goes with the stopped clock. */
  readonly help: Help
}

/** All of a game but its moves. */
export interface GameState {
  /** How many of the moves stand. The rest have been undone, and can be redone. */
  readonly cursor: number
  readonly bookmarks: readonly Bookmark[]
  readonly drawings: Drawings
  readonly autoCandidates: boolean
  readonly seconds: number
  readonly help: Help
  /** In the order of their moves. */
  readonly restarts: readonly Restart[]
  readonly isSolved: boolean
}

export interface Game extends GameState {
  readonly moves: readonly Move[]
}

/** What it takes to bring a saved game up to date. It does not grow with the game. */
export interface GameChange extends Omit<Game, 'bookmarks' | 'drawings'> {
  /** How many of the saved moves stay. `moves` follow them. */
  readonly from: number
  /** Absent where they are as saved. */
  readonly bookmarks?: readonly Bookmark[]
  /** Absent where they are as saved. */
  readonly drawings?: Drawings
}

export const NEW_GAME: Game = {
  moves: [],
  cursor: 0,
  bookmarks: [],
  drawings: NO_DRAWINGS,
  autoCandidates: false,
  seconds: 0,
  help: NO_HELP,
  restarts: [],
  isSolved: false,
}

export type Progress = 'started' | 'solved'

/** One more move stands, in place of any that were undone. */
export const afterMove = (state: GameState): GameState => ({
  ...state,
  cursor: state.cursor + 1,
  restarts: state.restarts.filter(({ at }) => at < state.cursor),
})

export function afterRestart(state: GameState): GameState {
  const next = afterMove(state)
  const restarts = [
    ...next.restarts,
    { at: state.cursor, seconds: state.seconds, help: state.help },
  ]
  return { ...next, seconds: 0, help: NO_HELP, restarts }
}

/** Undoes or redoes until `cursor` moves stand. The clocks change places at each restart passed. */
export function atCursor(state: GameState, cursor: number): GameState {
  const isBack = cursor < state.cursor
  let { seconds, help } = state
  const passed = (isBack ? state.restarts.toReversed() : state.restarts).map((restart) => {
    if (restart.at < cursor === restart.at < state.cursor) return restart
    const stopped = { at: restart.at, seconds, help }
    seconds = restart.seconds
    help = restart.help
    return stopped
  })
  return { ...state, cursor, seconds, help, restarts: isBack ? passed.toReversed() : passed }
}
