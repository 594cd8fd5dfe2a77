import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { puzzleKey } from '../../src-shared/model/identity'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { carriedOver, isCorrectionOf } from '../../src-shared/play/carry'
import type { Game, GameChange, Progress } from '../../src-shared/play/game'
import { parseSaved } from './format'
import { GAME, GameFile, wholeGame, withChange, type KeptGame } from './game-file'
import { AutosavedFile, OpenFiles, type Store } from './store'

const progressOf = ({ blocks, game }: KeptGame): Progress | undefined =>
  game.isSolved ? 'solved' : blocks.length + game.moves.length > 0 ? 'started' : undefined

/** The saved games, each under its puzzle's key. Callers take turns, by `Store.inTurn`. */
export class Games {
  private readonly folder: string
  private readonly files: OpenFiles<KeptGame>
  private readonly known = new Map<string, { progress?: Progress; movedAt: number }>()
  /** Resolves once `progressOf` knows every game on disk. */
  readonly surveyed: Promise<void>

  constructor(
    store: Store,
    private readonly onProgress: (key: string, progress: Progress | undefined) => void,
  ) {
    this.folder = join(store.folder, 'games')
    this.files = new OpenFiles(
      (key) => new AutosavedFile(new GameFile(this.folder, key, store.report), store.queue, true),
    )
    this.surveyed = this.survey()
  }

  progressOf(key: string): Progress | undefined {
    return this.known.get(key)?.progress
  }

  /** Undefined where there is no game, or it comes from a format that did not say. */
  playedAt(key: string): number | undefined {
    return this.known.get(key)?.movedAt || undefined
  }

  async load(puzzle: Puzzle): Promise<Game | undefined> {
    const kept = await this.read(puzzleKey(puzzle))
    return kept && wholeGame(kept)
  }

  async save(puzzle: Puzzle, change: GameChange): Promise<void> {
    const key = puzzleKey(puzzle)
    const kept = withChange(await this.read(key), puzzle, change)
    this.files.get(key).write(kept)
    const [before, progress] = [this.progressOf(key), progressOf(kept)]
    this.known.set(key, { progress, movedAt: kept.movedAt })
    if (progress !== before) this.onProgress(key, progress)
  }

  /** Gives an edited puzzle the game that was played before the edit. That game stays as well. */
  async carry(fromKey: string, puzzle: Puzzle): Promise<void> {
    const source = fromKey === puzzleKey(puzzle) ? undefined : await this.read(fromKey)
    if (!source || !isCorrectionOf(source.puzzle, puzzle)) return
    const own = await this.read(puzzleKey(puzzle))
    // The same correction, made again, must not bring back a game that has since been left behind.
    if (own && own.movedAt > source.movedAt) return
    const game = carriedOver(wholeGame(source), puzzle, own && wholeGame(own))
    const title = puzzle.title ?? source.puzzle.title
    await this.save({ ...puzzle, title }, { ...game, from: 0 })
  }

  /** Every puzzle with a game, the last played first. A damaged one is reported when it is opened. */
  async puzzles(): Promise<Puzzle[]> {
    const found = new Map<string, KeptGame>()
    for await (const kept of this.onDisk()) found.set(puzzleKey(kept.puzzle), kept)
    for (const [key, file] of [...this.files.byKey]) {
      const kept = await file.read()
      if (kept) found.set(key, kept)
    }
    return [...found.values()].sort((a, b) => b.movedAt - a.movedAt).map(({ puzzle }) => puzzle)
  }

  private async read(key: string): Promise<KeptGame | undefined> {
    const kept = await this.files.getAlone(key).read()
    return kept && puzzleKey(kept.puzzle) === key ? kept : undefined
  }

  /** Without the moves of their blocks. */
  private async *onDisk(): AsyncGenerator<KeptGame> {
    for (const name of await readdir(this.folder).catch(() => [])) {
      if (!name.endsWith('.json')) continue
      const text = await readFile(join(this.folder, name), 'utf8').catch(() => '')
      const parsed = parseSaved(text, GAME)
      if (typeof parsed === 'object') yield parsed.value
    }
  }

  private async survey(): Promise<void> {
    for await (const kept of this.onDisk()) {
      const key = puzzleKey(kept.puzzle)
      if (this.known.has(key)) continue
      this.known.set(key, { progress: progressOf(kept), movedAt: kept.movedAt })
    }
  }
}
