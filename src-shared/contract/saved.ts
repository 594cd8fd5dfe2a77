import * as v from 'valibot'
import { type View, VIEWS } from '../commands'
import type { Puzzle } from '../model/puzzle'
import { wholeNumber } from '../model/schemas'
import { SYMBOL_SETS, type SymbolSet } from '../model/symbols'
import type { TechniqueId } from '../model/technique'
import type { Game, GameChange, Progress } from '../play/game'
import { changeFits, GameChangeSchema } from '../play/schemas'
import { IdSchema, PuzzleSchema, type Schemas, TechniquesSchema } from './schemas'

/** The name of the list of saved games. */
export const YOUR_GAMES = 'Your games'

export interface Settings {
  /** Those turned off, so that a technique added in a later version starts out in use. */
  techniquesOff: TechniqueId[]
  /** For grids above 9x9. `file` keeps to the symbols that the puzzle came in. */
  symbols: SymbolSet | 'file'
  cageTints: boolean
  advanceWhenTyping: boolean
  showTimer: boolean
  showConflicts: boolean
  /** Whether selecting a cell lights its houses and its digit. */
  showLighting: boolean
  showNotation: boolean
  showTools: boolean
  showSetterTools: boolean
  showCollection: boolean
  /** A narrow window has a choice of its own, as there the pane costs the board much of its size. */
  showCollectionWhenNarrow: boolean
  showSide: boolean
}

/** Each has a default, so that settings saved before it existed still load. */
export const SettingsSchema: v.GenericSchema<unknown, Settings> = v.object({
  techniquesOff: v.optional(TechniquesSchema, () => []),
  symbols: v.optional(v.picklist([...SYMBOL_SETS, 'file']), 'file'),
  cageTints: v.optional(v.boolean(), true),
  advanceWhenTyping: v.optional(v.boolean(), false),
  showTimer: v.optional(v.boolean(), true),
  showConflicts: v.optional(v.boolean(), true),
  showLighting: v.optional(v.boolean(), true),
  showNotation: v.optional(v.boolean(), false),
  showTools: v.optional(v.boolean(), false),
  showSetterTools: v.optional(v.boolean(), false),
  showCollection: v.optional(v.boolean(), true),
  showCollectionWhenNarrow: v.optional(v.boolean(), false),
  showSide: v.optional(v.boolean(), true),
})

/** What is on the board. */
export interface WorkspaceState {
  readonly puzzle: Puzzle
  readonly label?: string
  readonly view: View
  /** The place on the solver's path. */
  readonly step: number
  /** The id of the puzzle among the user's grids, if it is one. */
  readonly grid?: string
  /** Whether it has been played, or opened to be. */
  readonly isPlayed?: boolean
}

const puzzle = PuzzleSchema
const label = v.optional(v.string())

export const WORKSPACE_FIELDS = {
  puzzle,
  label,
  view: v.picklist(VIEWS),
  step: wholeNumber(),
  grid: v.optional(IdSchema),
  isPlayed: v.optional(v.boolean()),
} as const

/** A grid that the user has typed or edited. */
export interface SavedGrid {
  readonly id: string
  readonly puzzle: Puzzle
  readonly label?: string
  /** When it was last changed, in milliseconds since 1970. */
  readonly time: number
}

export interface GridEdit extends Omit<SavedGrid, 'time'> {
  /** What was opened, where that was not itself one of the user's grids. */
  readonly original?: Puzzle
}

export interface SavedCalls {
  /** `resumes` is false when the app was started on puzzles, which then come before the workspace. */
  loadSaved(): { settings: Settings; workspace?: WorkspaceState; resumes: boolean }
  saveSettings(settings: Settings): void
  saveWorkspace(workspace: WorkspaceState): void
  /** An edited puzzle gets the game that was played before the edit. */
  loadGame(puzzle: Puzzle): Game | undefined
  saveGame(saved: { puzzle: Puzzle; change: GameChange }): void
  /** Lists every puzzle that has a saved game, given the key of the board's. False if there is none. */
  showGames(onBoard: string): boolean
  /** The latest first. */
  listGrids(): SavedGrid[]
  saveGrid(edit: GridEdit): void
  deleteGrid(id: string): void
}

export const savedCalls: Schemas<SavedCalls> = {
  loadSaved: v.undefined(),
  saveSettings: SettingsSchema,
  saveWorkspace: v.object(WORKSPACE_FIELDS),
  loadGame: puzzle,
  saveGame: v.pipe(
    v.object({ puzzle, change: GameChangeSchema }),
    v.check(({ puzzle, change }) => changeFits(puzzle, change), 'the moves do not fit the grid'),
  ),
  showGames: v.pipe(v.string(), v.length(16)),
  listGrids: v.undefined(),
  saveGrid: v.object({ id: IdSchema, puzzle, label, original: v.optional(puzzle) }),
  deleteGrid: IdSchema,
}

export interface SavedEvents {
  progress: { key: string; progress: Progress | undefined }
  /** Why saves are failing, again at each attempt. Undefined once they all have worked. */
  saveWarning: string | undefined
}
