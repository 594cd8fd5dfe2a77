import { filledDigits, type Puzzle } from '../../src-shared/model/puzzle'
import type { Conflict } from '../../src-shared/model/verdict'
import {
  afterMove,
  afterRestart,
  atCursor,
  type Game,
  type GameState,
  type Help,
  type Move,
  NEW_GAME,
} from '../../src-shared/play/game'
import { MoveLog } from '../../src-shared/play/move-log'
import type { PlayGrid } from '../../src-shared/play/play-grid'
import { counted } from '../../src-shared/text'
import { Answer } from '../services/answer.svelte'
import { call } from '../services/ipc'
import { notices } from '../services/notices.svelte'
import { asShown } from '../services/settings.svelte'
import { workspace } from '../services/workspace.svelte'
import { Checking } from './checking.svelte'
import { recordFinish } from './finishing'
import { Hints } from './hints.svelte'

/** The player's game on one puzzle. Every change goes straight to the main process to be saved. */
export class Player {
  /** It outlives a visit to another view, so that a hint is still there after its lesson. */
  private static latest: Player | undefined
  game: GameState
  /** Undone moves included. */
  moveCount: number
  grid: PlayGrid
  readonly conflicts: Answer<readonly Conflict[]> = new Answer()
  readonly hints: Hints
  readonly checking: Checking = new Checking(this)
  /** Whether the last digit has just gone in, rather than a solved game been opened. */
  isJustSolved = $state(false)
  /** The tool that has the board just now, in place of the keypad. */
  tool: 'what-if' | 'reasoning' | undefined = $state()
  private readonly log: MoveLog
  private readonly editCount = workspace.editCount
  /** What the main process has been sent, and need not be sent again. */
  private sent: { moveCount: number } & Partial<Pick<GameState, 'bookmarks' | 'drawings'>>
  /** Pending from the filling of the last cell until it is known whether that ended the game. */
  private lastCheck: Promise<unknown> | undefined

  private constructor(
    readonly puzzle: Puzzle,
    { moves, ...game }: Game,
  ) {
    this.log = new MoveLog(puzzle, moves)
    this.game = $state.raw(game)
    this.moveCount = $state(moves.length)
    this.grid = $state.raw(this.log.gridAfter(game.cursor))
    this.sent = { moveCount: moves.length, bookmarks: game.bookmarks, drawings: game.drawings }
    this.hints = new Hints(this)
    this.validate()
  }

  static async load(puzzle: Puzzle): Promise<Player> {
    const { latest } = Player
    if (latest?.puzzle === puzzle && latest.editCount === workspace.editCount) return latest
    const saved = await call('loadGame', puzzle)
    if (saved?.moves.length && puzzle === workspace.puzzle) workspace.isPlayed = true
    const game = saved ?? { ...NEW_GAME, autoCandidates: Boolean(puzzle.candidates) }
    return (Player.latest = new Player(puzzle, game))
  }

  get lastMove(): Move | undefined {
    return this.log.moves[this.game.cursor - 1]
  }

  standingMoves(from = 0): Move[] {
    return this.log.moves.slice(from, this.game.cursor)
  }

  /** For whatever a key writes: a finished board takes none of it. */
  unlessSolved(write: () => void): void {
    if (this.lastCheck) void this.lastCheck.then(() => this.unlessSolved(write))
    else if (!this.game.isSolved) write()
  }

  play(move: Move | undefined, game = afterMove(this.game)): void {
    if (!move) return
    workspace.isPlayed = true
    workspace.isWelcoming = false
    this.log.replaceFrom(this.game.cursor, move)
    this.moveCount = game.cursor
    this.sent.moveCount = Math.min(this.sent.moveCount, this.game.cursor)
    this.moveOn(game)
  }

  /** Undoes or redoes, until this many moves stand. */
  goTo(cursor: number): void {
    if (cursor < 0 || cursor > this.moveCount) return
    this.moveOn(atCursor(this.game, cursor))
  }

  restart(): void {
    this.hints.memory.forget()
    this.play({ kind: 'jump', to: this.log.gridAfter(0).marks }, afterRestart(this.game))
    notices.tell('Started again. Undo brings back the game, with its time.')
  }

  countHelp(kind: keyof Help, count = 1): void {
    const { help, isSolved } = this.game
    if (isSolved) return
    this.update({ help: { ...help, [kind]: help[kind] + count } })
  }

  addBookmark(): void {
    const { bookmarks, cursor } = this.game
    const { marks } = this.grid
    const filled = marks.values.filter(Boolean).length
    const name = `Move ${cursor}, ${counted(filled, 'digit')} entered`
    this.update({ bookmarks: [...bookmarks, { name, writing: marks }] })
  }

  update(change: Partial<GameState>): void {
    const { autoCandidates } = this.game
    this.game = { ...this.game, ...change }
    // A hint starts from the candidates that show.
    if (this.game.autoCandidates !== autoCandidates) this.hints.answer.clear()
    // Looking at a puzzle is not yet a game.
    const isOnlyLooking = Object.keys(change).every((key) => key === 'seconds' || key === 'help')
    if (this.moveCount > 0 || !isOnlyLooking) this.save()
  }

  private save(): void {
    const { puzzle, game, sent, moveCount } = this
    const title = puzzle.title ?? workspace.labelOf(puzzle)
    const change = {
      ...game,
      from: sent.moveCount,
      moves: this.log.moves.slice(sent.moveCount),
      bookmarks: game.bookmarks === sent.bookmarks ? undefined : game.bookmarks,
      drawings: game.drawings === sent.drawings ? undefined : game.drawings,
    }
    this.sent = { moveCount, bookmarks: game.bookmarks, drawings: game.drawings }
    call('saveGame', { puzzle: { ...puzzle, title }, change }).catch((error: unknown) => {
      // The next save then holds the whole game.
      this.sent = { moveCount: 0 }
      notices.problem(error)
    })
  }

  private moveOn(game: GameState): void {
    notices.dismissTold()
    this.hints.memory.goBackTo(game.cursor)
    this.grid = this.log.gridAfter(game.cursor)
    const { isSolved } = game
    this.update({ ...game, isSolved: isSolved && this.isFull })
    this.hints.followMoves()
    this.checking.answer.clear()
    this.isJustSolved = false
    this.validate()
  }

  get isFull(): boolean {
    return !filledDigits({ ...this.puzzle, values: this.grid.marks.values }).includes(0)
  }

  private markSolved(isSolved: boolean): void {
    this.update({ isSolved })
    // A grid may come full.
    this.isJustSolved = isSolved && this.game.cursor > 0
    if (this.isJustSolved) recordFinish(this.puzzle, this.game, this.standingMoves())
  }

  private validate(): void {
    const { isFull } = this
    const { values } = this.grid.marks
    const position = asShown({ ...this.puzzle, values, candidates: undefined })
    const check = async (signal: AbortSignal): Promise<readonly Conflict[]> => {
      const conflicts = await call('validate', position)
      const isSolved = isFull && conflicts.length === 0
      if (!signal.aborted && isSolved !== this.game.isSolved) this.markSolved(isSolved)
      return conflicts
    }
    this.conflicts.ask(
      (signal) => {
        const checking = check(signal)
        const done = (): unknown => signal.aborted || (this.lastCheck = undefined)
        this.lastCheck = isFull ? checking.then(done, done) : undefined
        return checking
      },
      { keep: true },
    )
  }
}
