import * as v from 'valibot'
import { EXPORT_FORMATS, type ExportFormat } from '../formats/write'
import { DUPLICATE_FILTERS, type Query, SORTS, STAGES, VERDICTS } from '../library/query'
import type { Grade, RatingCounts } from '../library/rating-table'
import type { RuleCounts } from '../library/rule-index'
import type { Entry } from '../model/entry'
import { MAX_SIZE } from '../model/geometry'
import type { Puzzle } from '../model/puzzle'
import { arrayOf, wholeNumber } from '../model/schemas'
import type { TechniqueId } from '../model/technique'
import type { Progress } from '../play/game'
import { PuzzleSchema, type Schemas, TechniquesSchema } from './schemas'

const RATING_ORDERS = ['running', 'paused', 'cancelled'] as const

export type RatingOrder = (typeof RATING_ORDERS)[number]

const OPEN_KINDS = ['files', 'pictures', 'folder'] as const

/** What the system's Open dialog offers. */
export type OpenKind = (typeof OPEN_KINDS)[number]

/** The open collection, as the pane shows it. An index is in the collection, a place in the list. */
export interface CollectionState {
  /** Differs for every collection opened, so that a late request never lands on another. */
  readonly id: number
  /** The key of its link, if it has one. */
  readonly key?: string
  /** Whether it is one of the user's own, which can be changed. */
  readonly isOwn: boolean
  readonly name: string
  readonly count: number
  readonly errorCount: number
  readonly rules: RuleCounts
  readonly isComplete: boolean
  /** Why its files can no longer be read. */
  readonly fault?: string
  /** The query that the list answers. */
  readonly query: Query
  readonly listed: number
  /** The share done of the search for a newer query. */
  readonly searched?: number
  /** Where the open puzzle stands in the list, or -1. */
  readonly pickedPlace: number
  readonly rating: RatingOrder
  readonly rated: number
  /** How many have had their needed path found with the techniques in use. Never more than `rated`. */
  readonly walked: number
  readonly tally: RatingCounts
}

export interface ListRow {
  readonly index: number
  readonly entry: Entry
  /** Where it comes from: "easy50.txt #12". */
  readonly label: string
  readonly grade?: Grade
  readonly progress?: Progress
  /** When its game was last played, in milliseconds since 1970. */
  readonly playedAt?: number
  /** The label of the earlier entry that it repeats, while the query is about duplicates. */
  readonly repeats?: string
  /** Whether the user has confirmed what was read in its picture. */
  readonly isConfirmed?: boolean
}

/** A puzzle for the board. */
export interface Picked {
  readonly puzzle: Puzzle
  readonly label: string
  readonly landOn?: TechniqueId
  /** Given where it must not open in Watch. */
  readonly view?: 'play'
  /** Says which of its file's fields were not read. */
  readonly notice?: string
  /** Says what may have been misread, where its picture cannot be shown. */
  readonly doubts?: string
}

/** A collection that can be opened without asking for a file. */
export interface CollectionLink {
  readonly key: string
  readonly group: 'recent' | 'own' | 'bundled'
  readonly name: string
  /** Its folder or its date, which tells namesakes apart. */
  readonly detail?: string
}

interface Range {
  readonly from: number
  readonly count: number
}

export interface ExportOrder {
  readonly format: ExportFormat
  /** Absent for the list, as it is filtered and sorted. */
  readonly puzzle?: Puzzle
  /** The puzzle's only one, for a format that takes it. */
  readonly solution?: readonly number[]
}

export interface ExportReport {
  readonly written: number
  /** Sentences on what was lost or left out. */
  readonly warnings: readonly string[]
}

/** How an export would begin, and what its first `sampled` entries would lose. */
export interface ExportPreview extends ExportReport {
  readonly text: string
  readonly sampled: number
}

export interface ExportCalls {
  exportFormats(): { id: ExportFormat; name: string }[]
  /** The preferred format if it holds the puzzle, or the list, and else the plainest that does. */
  fittingFormat(subject: { puzzle?: Puzzle; preferred?: ExportFormat }): ExportFormat
  previewExport(order: ExportOrder): ExportPreview
  /** Undefined if the user backed out. */
  runExport(order: ExportOrder & { to: 'file' | 'clipboard' }): ExportReport | undefined
  cancelExport(): void
}

/** Changes to the user's own collections. `collection` is the id of the open one. */
export interface CollectingCalls {
  /** Adds a puzzle, or else the list, to the collection with a key or to a new one. Gives how many. */
  saveToCollection(saved: {
    collection: string | { name: string }
    puzzle?: Puzzle
    /** Its earlier version, whose place it takes if that is still there. */
    replacing?: Puzzle
  }): number
  /** Takes the puzzle on the board out of the collection. */
  removePicked(collection: number): void
  renameCollection(renamed: { collection: number; name: string }): void
  deleteCollection(collection: number): void
}

export interface LibraryCalls extends ExportCalls, CollectingCalls {
  /** The page is listening. It is sent a collection, and a puzzle unless it gives the key of one. */
  attachLibrary(onBoard: string | undefined): void
  /** The board has a puzzle from elsewhere. */
  leaveList(): void
  /** A game has been started, solved or reset. */
  refreshProgress(): void
  chooseFiles(kind: OpenKind): void
  pastePuzzles(): void
  copyPuzzle(copied: { puzzle: Puzzle; withMarks: boolean }): void
  /** Gives the names of what the format lost. */
  copyAs(order: ExportOrder & { puzzle: Puzzle }): string[]
  collectionLinks(): CollectionLink[]
  openLink(key: string): void
  reopenCollection(): void
  /** Opens generated puzzles as a list. */
  showPuzzles(collection: { name: string; puzzles: readonly Puzzle[] }): void
  /** The puzzles in a range of the list as it is filtered and sorted, untitled ones by label. */
  listedPuzzles(range: Range): Puzzle[]
  /** The rows in view, which are rated before any others, and `margin` more on each side. */
  viewRows(range: Range & { collection: number; margin: number }): ListRow[]
  pickRow(row: { collection: number; place: number }): void
  queryCollection(asked: { collection: number; query: Query }): void
  orderRating(order: RatingOrder): void
  /** The techniques in use, which the Uses filter follows. Undefined for all of them. */
  useTechniques(only: readonly TechniqueId[] | undefined): void
}

const collection = wholeNumber()
const bound = v.optional(v.pipe(v.number(), v.finite()))
const words = v.pipe(v.string(), v.maxLength(200))

const QuerySchema = v.object({
  sort: v.optional(v.picklist(SORTS)),
  text: v.optional(words),
  rule: v.optional(words),
  minRating: bound,
  maxRating: bound,
  minClues: bound,
  maxClues: bound,
  verdict: v.optional(v.picklist(VERDICTS)),
  technique: v.optional(words),
  nothingHarder: v.optional(v.boolean()),
  minKeySteps: bound,
  maxKeySteps: bound,
  progress: v.optional(v.picklist(STAGES)),
  duplicates: v.optional(v.picklist(DUPLICATE_FILTERS)),
})

const format = v.picklist(EXPORT_FORMATS)
const order = {
  format,
  puzzle: v.optional(PuzzleSchema),
  solution: v.optional(arrayOf(wholeNumber(), MAX_SIZE ** 2)),
}

export const libraryCalls: Schemas<LibraryCalls> = {
  exportFormats: v.undefined(),
  fittingFormat: v.object({ puzzle: order.puzzle, preferred: v.optional(format) }),
  previewExport: v.object(order),
  runExport: v.object({ ...order, to: v.picklist(['file', 'clipboard']) }),
  cancelExport: v.undefined(),
  copyPuzzle: v.object({ puzzle: PuzzleSchema, withMarks: v.boolean() }),
  copyAs: v.object({ ...order, puzzle: PuzzleSchema }),
  attachLibrary: v.optional(words),
  leaveList: v.undefined(),
  refreshProgress: v.undefined(),
  chooseFiles: v.picklist(OPEN_KINDS),
  pastePuzzles: v.undefined(),
  collectionLinks: v.undefined(),
  openLink: words,
  reopenCollection: v.undefined(),
  showPuzzles: v.object({ name: words, puzzles: arrayOf(PuzzleSchema, 10_000) }),
  listedPuzzles: v.object({ from: wholeNumber(), count: wholeNumber(1000) }),
  viewRows: v.object({
    collection,
    from: wholeNumber(),
    count: wholeNumber(500),
    margin: wholeNumber(50),
  }),
  pickRow: v.object({ collection, place: wholeNumber() }),
  queryCollection: v.object({ collection, query: QuerySchema }),
  orderRating: v.picklist(RATING_ORDERS),
  useTechniques: v.optional(TechniquesSchema),
  saveToCollection: v.object({
    collection: v.union([words, v.object({ name: words })]),
    puzzle: v.optional(PuzzleSchema),
    replacing: v.optional(PuzzleSchema),
  }),
  removePicked: collection,
  renameCollection: v.object({ collection, name: words }),
  deleteCollection: collection,
}

export interface LibraryEvents {
  collection: CollectionState
  picked: Picked
  /** The share of an export that has been written. */
  exported: number
}
