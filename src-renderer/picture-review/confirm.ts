// Takes a transcript to the board.
import type { View } from '../../src-shared/commands'
import type { PictureOffer } from '../../src-shared/contract/pictures'
import { afterRestart, type PlayerMarks } from '../../src-shared/play/game'
import { PlayGrid } from '../../src-shared/play/play-grid'
import { cameFilled } from '../play/finishing'
import { Player } from '../play/player.svelte'
import { askSolver, replaceGame } from '../play/tools'
import { call } from '../services/ipc'
import { notices } from '../services/notices.svelte'
import { workspace } from '../services/workspace.svelte'
import { path } from '../steps/path.svelte'
import { kindOfMarks, marksIn, type Transcript } from './transcript'

const hasWriting = ({ values, centre, corner }: PlayerMarks): boolean =>
  [values, centre, corner].some((part) => part.some(Boolean))

function writeIntoGame(player: Player, to: PlayerMarks): void {
  const { game, grid, moveCount } = player
  if (JSON.stringify(grid.marks) === JSON.stringify(to)) return
  replaceGame(player, () => {
    // A new move would take the place of those that were undone.
    if (game.cursor < moveCount) player.goTo(moveCount)
    player.play({ kind: 'jump', to }, game.isSolved ? afterRestart(player.game) : undefined)
  })
  // Automatic candidates would hide the picture's marks.
  if (to.centre.some(Boolean)) player.update({ autoCandidates: false })
  // The clock did not run for these digits, so a game that records its time is no unaided one.
  if (to.values.some(Boolean) && !cameFilled(player.standingMoves())) player.countHelp('tools')
}

async function watchFrom(player: Player): Promise<void> {
  const asking = new AbortController()
  const stopListening = workspace.onLeave(() => asking.abort())
  try {
    await askSolver(player, asking.signal)
    if (!path.isFromGame) notices.tell('Watch starts from the givens.')
  } catch (error) {
    if (!asking.signal.aborted) throw error
  } finally {
    stopListening()
  }
}

/** The givens and cages become the puzzle, and whatever a player wrote becomes a move in its game. */
export async function confirm(
  { id, label }: PictureOffer,
  transcript: Transcript,
  view: Exclude<View, 'learn'>,
): Promise<void> {
  const { puzzle, values } = transcript
  const kind = kindOfMarks(transcript)
  const marks: PlayerMarks = {
    ...new PlayGrid(puzzle).marks,
    values: [...values],
    ...(kind && { [kind]: marksIn(transcript) }),
  }
  const player = view === 'play' || hasWriting(marks) ? await Player.load(puzzle) : undefined
  workspace.open(puzzle, { label, view })
  if (player) writeIntoGame(player, marks)
  await call('confirmPicture', { id, puzzle })
  if (player && view === 'steps') await watchFrom(player)
}
