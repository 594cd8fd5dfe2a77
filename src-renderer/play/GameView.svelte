<!-- One game: its board, and the side pane beside it. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { cellsDrawnIn } from '../../src-shared/explain/hint'
  import { range } from '../../src-shared/model/geometry'
  import type { Cell } from '../../src-shared/model/vocabulary'
  import Board from '../board/Board.svelte'
  import type { BoardState } from '../board/board-state'
  import type { Metrics } from '../board/metrics'
  import { isForBoard } from '../board/selection.svelte'
  import Welcome from '../games/Welcome.svelte'
  import { runCommand } from '../services/commands'
  import { acceleratorOf } from '../services/keys'
  import { settings, symbolsFor } from '../services/settings.svelte'
  import { workspace } from '../services/workspace.svelte'
  import SidePane from '../verdict/SidePane.svelte'
  import Aids from './Aids.svelte'
  import Bookmarks from './Bookmarks.svelte'
  import Celebration from './Celebration.svelte'
  import Checks from './Checks.svelte'
  import Controls from './Controls.svelte'
  import GameStatus from './GameStatus.svelte'
  import KeptMarks from './KeptMarks.svelte'
  import { highlight } from './highlight.svelte'
  import Keypad from './Keypad.svelte'
  import KillerAids from './KillerAids.svelte'
  import { describePlayerMarks } from './notes'
  import Notes from './Notes.svelte'
  import Paint from './Paint.svelte'
  import { pickerFor } from './picking'
  import { playInput } from './play-input.svelte'
  import type { Player } from './player.svelte'
  import Timer from './Timer.svelte'
  import Tools from './Tools.svelte'

  const { player }: { player: Player } = $props()
  const { puzzle, grid, hints } = $derived(player)
  const { scene, shapes, walkthrough, mistakenCells, noted } = $derived(hints)
  const symbols = $derived(symbolsFor(puzzle))
  const cells = $derived(range(puzzle.size ** 2))
  const isAutomatic = $derived(player.game.autoCandidates)
  const drawn = $derived(walkthrough && scene)
  const subject = $derived(drawn && (drawn.step.place[0] ?? drawn.step.eliminate[0])[0])
  const used = $derived(drawn?.used.map((digits, cell) => (noted.has(cell) ? 0 : digits)))
  const drawnCells = $derived(used && cellsDrawnIn(shapes, used))
  const conflicts = $derived((settings.showConflicts && player.conflicts.value) || [])
  const wrongCells = $derived([...new Set([...mistakenCells, ...player.checking.wrongCells])])
  const board: BoardState = $derived({
    puzzle,
    symbols,
    digits: cells.map((cell) => grid.digit(cell)),
    marks: isAutomatic ? cells.map((cell) => grid.candidates(cell)) : used,
    shapes,
    conflicts: [...conflicts, { cells: wrongCells, message: 'A mistake' }],
    // Under a highlight, the cages' tints would change its colours.
    cageTints: settings.cageTints && !highlight.isOn,
  })
  const describe = (cell: Cell): string => describePlayerMarks(grid, cell, symbols, isAutomatic)

  function onkeydown(event: KeyboardEvent): void {
    if (!isForBoard(event)) return
    if (event.key === 'Escape') hints.answer.clear()
    else if (player.game.isSolved && acceleratorOf(event) === 'Enter' && !event.repeat)
      runCommand('next-puzzle')
    else if (playInput.press(player, event)) event.preventDefault()
  }

  $effect(() => {
    const { answer } = hints
    return () => answer.cancel()
  })

  onMount(() => {
    if (playInput.pendingKey) playInput.press(player, playInput.pendingKey)
    playInput.pendingKey = undefined
    return workspace.showing(() => grid.shownPosition(isAutomatic))
  })
</script>

<svelte:document {onkeydown} />

<!-- The player's colours give way to a drawn step, as they would be taken for part of it. -->
{#snippet under(metrics: Metrics, cells: readonly Cell[])}
  {#if !walkthrough}<Paint {player} {metrics} {cells} />{/if}
  {#if player.isJustSolved}<Celebration size={puzzle.size} />{/if}
{/snippet}
{#snippet over(metrics: Metrics, cells: readonly Cell[])}
  {#if !drawn || !isAutomatic}
    <g opacity={drawn ? 0.7 : 1}>
      <Notes {player} {metrics} cells={cells.filter((cell) => !drawnCells?.has(cell))} {symbols} />
    </g>
  {/if}
  {#if used && !isAutomatic}
    {const kept = $derived(cells.filter((cell) => drawnCells?.has(cell)))}
    <KeptMarks {grid} {metrics} cells={kept} drawn={used} {symbols} />
  {/if}
{/snippet}

<Board
  {board}
  {under}
  {over}
  {describe}
  picker={pickerFor(player)}
  subject={subject ?? mistakenCells[0]}
>
  {#snippet aside()}{#if !workspace.isWelcoming}<Timer {player} />{/if}{/snippet}
  {#snippet controls()}<Controls {player} />{/snippet}
</Board>
<SidePane label="Play">
  {#if workspace.isWelcoming}<Welcome />{/if}
  <div class="pane" hidden={workspace.isWelcoming}>
    <div class="writing" hidden={player.game.isSolved}>
      <Keypad {player} {symbols} />
      <Aids {player} {symbols} />
      <Checks {player} />
    </div>
    <GameStatus {player} {symbols} />
    <Bookmarks {player} />
    <Tools {player} />
  </div>
  <KillerAids {player} {board} {under} {over} {subject} />
</SidePane>

<style>
  .writing:not([hidden]) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .pane:not([hidden]) {
    position: relative;
    flex: 1;
    display: flex;
    flex-direction: column;
    gap: 12px;
    padding: 14px 16px;
    overflow-y: auto;
  }
</style>
