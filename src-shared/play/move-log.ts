import type { Puzzle } from '../model/puzzle'
import type { Move, PlayerMarks } from './game'
import { PlayGrid } from './play-grid'

/** The most moves that are replayed to reach a position. */
export const SNAPSHOT_GAP = 64

/** A game's moves, with snapshots along the way, so that no position costs more in a long game. */
export class MoveLog {
  private readonly list: Move[]
  /** Entry k has the marks after k gaps of moves. */
  private readonly snapshots: PlayerMarks[]

  constructor(
    private readonly puzzle: Puzzle,
    moves: readonly Move[],
  ) {
    this.list = [...moves]
    this.snapshots = [new PlayGrid(puzzle).marks]
  }

  get moves(): readonly Move[] {
    return this.list
  }

  /** Drops the moves from `cursor` on, and puts one in their place. */
  replaceFrom(cursor: number, move: Move): void {
    this.list.splice(cursor, Infinity, move)
    this.snapshots.splice(Math.floor(cursor / SNAPSHOT_GAP) + 1)
  }

  gridAfter(count: number): PlayGrid {
    const { snapshots } = this
    const nearest = Math.floor(count / SNAPSHOT_GAP)
    while (snapshots.length <= nearest) {
      snapshots.push(this.replay(snapshots.length - 1, snapshots.length * SNAPSHOT_GAP).marks)
    }
    return this.replay(nearest, count)
  }

  private replay(snapshot: number, end: number): PlayGrid {
    const start: Move = { kind: 'jump', to: this.snapshots[snapshot] }
    return new PlayGrid(this.puzzle, [start, ...this.list.slice(snapshot * SNAPSHOT_GAP, end)])
  }
}
