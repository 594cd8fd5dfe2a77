import { randomUUID } from 'node:crypto'
import { readdir, readFile, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import * as v from 'valibot'
import { IdSchema, PuzzleSchema } from '../../src-shared/contract/schemas'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { wholeNumber } from '../../src-shared/model/schemas'
import { NO_DRAWINGS } from '../../src-shared/play/drawings'
import {
  type Bookmark,
  colourBit,
  type Game,
  type GameChange,
  type Move,
  NO_HELP,
  type PlayerMarks,
} from '../../src-shared/play/game'
import { gameFits, GameSchema, MovesSchema } from '../../src-shared/play/schemas'
import { ifMissing } from '../disk/errors'
import { type ParsedFile, parseSaved, type SavedFormat, writeSaved } from './format'
import { type ReportProblem, SavedFile } from './saved-file'

/** Moves are put away so many to a file, so that a save never writes more than that again. */
export const BLOCK_LENGTH = 500

/** A run of moves in a file of its own, which is written once and never changed. */
interface MoveBlock {
  readonly id: string
  readonly moves: readonly Move[]
}

/** A game as it is kept. Its moves are those of the blocks, and then those of `game`. */
export interface KeptGame {
  readonly puzzle: Puzzle
  readonly blocks: readonly MoveBlock[]
  readonly game: Game
  /** When a move was last made or undone, in milliseconds since 1970. 0 where that is not known. */
  readonly movedAt: number
}

/** Before version 4 a cell had one colour, kept as its number, and no combination was crossed out. */
const marksTo4 = (old: PlayerMarks): PlayerMarks => ({
  ...old,
  colours: old.colours.map(colourBit),
  crossedOut: {},
})

const movesTo4 = (old: unknown): Move[] =>
  (old as Move[]).map((move) => (move.kind === 'jump' ? { ...move, to: marksTo4(move.to) } : move))

/** The game's own file, which only names its blocks. */
export const GAME: SavedFormat<KeptGame> = {
  schema: v.object({
    puzzle: PuzzleSchema,
    blocks: v.array(
      v.pipe(
        IdSchema,
        v.transform((id): MoveBlock => ({ id, moves: [] })),
      ),
    ),
    game: GameSchema,
    movedAt: wholeNumber(),
  }),
  migrations: {
    2: ({ puzzle, game }) => ({
      puzzle,
      blocks: [],
      movedAt: 0,
      game: { ...(game as object), restarts: [] },
    }),
    3: (old) => ({ ...old, game: { ...(old.game as object), drawings: NO_DRAWINGS } }),
    4: (old) => {
      const game = old.game as { restarts: object[]; moves: unknown; bookmarks: Bookmark[] }
      const restarts = game.restarts.map((restart) => ({ ...restart, help: NO_HELP }))
      const bookmarks = game.bookmarks.map((each) => ({ ...each, writing: marksTo4(each.writing) }))
      const moves = movesTo4(game.moves)
      return { ...old, game: { ...game, help: NO_HELP, restarts, bookmarks, moves } }
    },
  },
}

const BLOCK: SavedFormat<{ moves: Move[] }> = {
  schema: v.object({ moves: v.pipe(MovesSchema, v.length(BLOCK_LENGTH)) }),
  migrations: { 4: ({ moves }) => ({ moves: movesTo4(moves) }) },
}

export const wholeGame = ({ blocks, game }: KeptGame): Game => ({
  ...game,
  moves: [...blocks.flatMap(({ moves }) => moves), ...game.moves],
})

/** Touches only the moves from the block in which the change begins. */
export function withChange(
  old: KeptGame | undefined,
  puzzle: Puzzle,
  {
    from,
    moves: added,
    bookmarks = old?.game.bookmarks ?? [],
    drawings = old?.game.drawings ?? NO_DRAWINGS,
    ...state
  }: GameChange,
): KeptGame {
  const blocks = old?.blocks.slice(0, Math.floor(from / BLOCK_LENGTH)) ?? []
  const cut = old?.blocks[blocks.length]?.moves ?? old?.game.moves ?? []
  const kept = from - blocks.length * BLOCK_LENGTH
  if (kept > cut.length) throw new Error('The saved game lacks some of the earlier moves.')
  const moves = [...cut.slice(0, kept), ...added]
  let start = 0
  for (; start + BLOCK_LENGTH <= moves.length; start += BLOCK_LENGTH) {
    blocks.push({ id: randomUUID(), moves: moves.slice(start, start + BLOCK_LENGTH) })
  }
  const hasMoved = added.length > 0 || state.cursor !== (old?.game.cursor ?? 0)
  const movedAt = hasMoved ? Date.now() : (old?.movedAt ?? 0)
  return {
    puzzle,
    blocks,
    movedAt,
    game: { moves: moves.slice(start), ...state, bookmarks, drawings },
  }
}

/** `KEY.json`, and the blocks in the folder `KEY` beside it. A block is on disk before it is named. */
export class GameFile extends SavedFile<KeptGame> {
  private readonly blockFolder: string
  private readonly onDisk = new Set<string>()

  constructor(folder: string, key: string, report: ReportProblem) {
    super(join(folder, `${key}.json`), 'Your game', GAME, report)
    this.blockFolder = join(folder, key)
  }

  protected override async parse(text: string): Promise<ParsedFile<KeptGame>> {
    const head = await super.parse(text)
    if (typeof head === 'string') return head
    const blocks: MoveBlock[] = []
    for (const { id } of head.value.blocks) {
      const blockText = await readFile(this.pathOf(id), 'utf8').catch(ifMissing)
      const block = parseSaved(blockText ?? '', BLOCK)
      if (typeof block === 'string') return block
      blocks.push({ id, moves: block.value.moves })
      this.onDisk.add(id)
    }
    const value = { ...head.value, blocks }
    return gameFits(value.puzzle, wholeGame(value)) ? { value } : 'damaged'
  }

  protected override async store(kept: KeptGame): Promise<void> {
    const fresh = kept.blocks.filter(({ id }) => !this.onDisk.has(id))
    for (const { id, moves } of fresh) {
      await writeSaved(this.pathOf(id), { moves })
      this.onDisk.add(id)
    }
    const ids = kept.blocks.map(({ id }) => id)
    await writeSaved(this.path, { ...kept, blocks: ids })
    if (fresh.length > 0 || this.onDisk.size > ids.length) await this.removeBlocksBut(ids)
  }

  protected override async setAside(suffix: string): Promise<void> {
    await rename(this.blockFolder, this.blockFolder + suffix).catch(ifMissing)
    await super.setAside(suffix)
    this.onDisk.clear()
  }

  /** The game is saved by now, so a block that will not go is only untidy. */
  private async removeBlocksBut(ids: readonly string[]): Promise<void> {
    for (const name of await readdir(this.blockFolder).catch(() => [])) {
      const id = name.replace(/\.json$/, '')
      if (ids.includes(id)) continue
      this.onDisk.delete(id)
      await rm(join(this.blockFolder, name)).catch(() => {})
    }
  }

  private pathOf(id: string): string {
    return join(this.blockFolder, `${id}.json`)
  }
}
