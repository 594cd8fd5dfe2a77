// What the tools do to a game, and how they hand its position to the solver.
import { tick } from 'svelte'
import type { CommandId } from '../../src-shared/commands'
import type { Routine } from '../../src-shared/model/consequences'
import { Position } from '../../src-shared/model/position'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Conclusions } from '../../src-shared/model/step'
import type { PlayerMarks } from '../../src-shared/play/game'
import { PlayGrid } from '../../src-shared/play/play-grid'
import { counted } from '../../src-shared/text'
import { selection } from '../board/selection.svelte'
import { runCommand } from '../services/commands'
import { runJob } from '../services/ipc'
import { notices } from '../services/notices.svelte'
import { asShown, settings, techniquesInUse } from '../services/settings.svelte'
import { workspace } from '../services/workspace.svelte'
import { path } from '../steps/path.svelte'
import type { Player } from './player.svelte'
import { changesInWords, NOT_RIGHT } from './tool-words'

const NONE_OPEN: Readonly<Record<Routine, string>> = {
  singles: 'There is no single to fill in.',
  basics: 'No basic step is open.',
}

const EARLIER_GAME = 'Your earlier game'

/** Lets a position from elsewhere take a game's place. A game under way is kept as a bookmark. */
export function replaceGame(player: Player, replace: () => void): void {
  const { game, grid } = player
  if (game.cursor === 0) return replace()
  player.update({ bookmarks: [...game.bookmarks, { name: EARLIER_GAME, writing: grid.marks }] })
  replace()
  notices.tell(`Undo brings your game back, and so does the bookmark “${EARLIER_GAME}”.`)
}

export const shownPositionOf = (grid: PlayGrid, autoCandidates: boolean): Puzzle =>
  asShown(grid.shownPosition(autoCandidates))

/** Plays the conclusions as one move, and says what they did. False if there are none. */
export function playConclusions(player: Player, { place, eliminate }: Conclusions): boolean {
  const changes = changesInWords({ place, eliminate })
  if (!changes) return false
  player.countHelp('tools')
  player.play({ kind: 'step', place, eliminate })
  notices.tell(`${changes}, in one move.`)
  return true
}

export async function runRoutine(
  player: Player,
  routine: Routine,
  signal: AbortSignal,
): Promise<void> {
  const grid = new PlayGrid(player.puzzle, [{ kind: 'jump', to: player.grid.marks }])
  const shown = (): Puzzle => shownPositionOf(grid, player.game.autoCandidates)
  const start = Position.of(shown())
  const end = start.clone()
  // Automatic candidates narrow as cages fill, which can show singles that the last round had not.
  for (let version = -1; version !== end.version;) {
    version = end.version
    const result = await runJob('routine', { puzzle: shown(), routine }, signal)
    if (result.kind === 'contradiction') {
      player.hints.memory.questionAgain()
      return notices.tell(`Nothing was changed. ${result.reason} ${NOT_RIGHT}`)
    }
    grid.apply({ ...result, kind: 'step' })
    end.apply(result)
  }
  if (!playConclusions(player, start.conclusionsTo(end))) notices.tell(NONE_OPEN[routine])
}

/** Has Watch go on from the game's position, and there carry out a command. */
export async function askSolver(
  player: Player,
  signal: AbortSignal,
  command?: CommandId,
): Promise<void> {
  const { puzzle, grid, game } = player
  const moves = [{ kind: 'jump', to: grid.marks } as const]
  const { autoCandidates } = game
  const found = await runJob('playerPosition', { puzzle, moves, autoCandidates }, signal)
  if (found.kind === 'none') return notices.tell(found.reason)
  if (found.kind === 'mistake')
    return notices.tell(
      'Your position has a mistake, so the solver cannot go on from it. Hint finds it.',
    )
  if (found.doubts.length > 0) {
    player.hints.memory.questionAgain()
    notices.tell(
      `The solver leaves aside the centre marks of ${counted(found.doubts.length, 'cell')}: unfinished, or wrong? Hint says where.`,
    )
  }
  path.enterGame(puzzle, found.position, techniquesInUse())
  settings.showSide = true
  // A selection's panel would take the list's room.
  if (command === 'all-steps') selection.set([])
  workspace.view = 'steps'
  await tick()
  if (command) runCommand(command)
  else path.seek(() => true, 0)
}

/** A position as a player would have written it. Without automatic candidates, they are centre marks. */
export function marksFor(puzzle: Puzzle, position: Position, autoCandidates: boolean): PlayerMarks {
  const values = Array.from(position.digits, (digit, cell) => (puzzle.givens[cell] ? 0 : digit))
  const open = Position.of({ ...puzzle, values }).candidates
  const { marks } = new PlayGrid(puzzle)
  return {
    ...marks,
    values,
    struck: Array.from(position.candidates, (mask, cell) => open[cell] & ~mask),
    centre: autoCandidates ? marks.centre : Array.from(position.candidates),
  }
}
