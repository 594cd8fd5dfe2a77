<!-- One game: its board, and the side pane beside it. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { range } from '../../src-shared/model/geometry'
  import type { Cell } from '../../src-shared/model/vocabulary'
  import Board from '../board/Board.svelte'
  import type { Metrics } from '../board/metrics'
  import { isForBoard } from '../board/selection.svelte'
  import SelectionPanel from '../board/SelectionPanel.svelte'
  import type { Sheet } from '../board/sheet'
  import { settings, symbolsFor } from '../services/settings.svelte'
  import { workspace } from '../services/workspace.svelte'
  import SidePane from '../verdict/SidePane.svelte'
  import Aids from './Aids.svelte'
  import Bookmarks from './Bookmarks.svelte'
  import Controls from './Controls.svelte'
  import Keypad from './Keypad.svelte'
  import News from './News.svelte'
  import { describeWriting } from './notes'
  import Notes from './Notes.svelte'
  import Paint from './Paint.svelte'
  import { pen } from './pen.svelte'
  import type { Player } from './player.svelte'
  import Timer from './Timer.svelte'

  const { player }: { player: Player } = $props()
  const { puzzle, paper, hints } = $derived(player)
  const { step, reading, nudge, blamed } = $derived(hints)
  const symbols = $derived(symbolsFor(puzzle))
  const cells = $derived(range(puzzle.size ** 2))
  const showsCandidates = $derived(player.game.autoCandidates || hints.needsCandidates)
  const subject = $derived(reading && (step?.place[0] ?? step?.eliminate[0])?.[0])
  const sheet: Sheet = $derived({
    puzzle,
    symbols,
    digits: cells.map((cell) => paper.digit(cell)),
    marks: showsCandidates ? cells.map((cell) => paper.candidates(cell)) : undefined,
    shapes: (reading ?? nudge)?.shapes,
    conflicts: [...(player.conflicts.value ?? []), { cells: blamed, message: 'A mistake' }],
    cageTints: settings.cageTints,
  })
  const describe = (cell: Cell): string => describeWriting(paper, cell, symbols, showsCandidates)

  function onkeydown(event: KeyboardEvent): void {
    if (!isForBoard(event)) return
    if (event.key === 'Escape') hints.answer.clear()
    else if (pen.press(player, event)) event.preventDefault()
  }

  $effect(() => {
    const { answer } = hints
    return () => answer.cancel()
  })

  onMount(() => {
    if (pen.carried) pen.press(player, pen.carried)
    pen.carried = undefined
    return workspace.showing(() => paper.position())
  })
</script>

<svelte:document {onkeydown} />

<!-- The player's colours and notes give way to a drawn step where they would be taken for part of it. -->
{#snippet under(metrics: Metrics, cells: readonly Cell[])}
  {#if !reading}<Paint {player} {metrics} {cells} />{/if}
{/snippet}
{#snippet over(metrics: Metrics, cells: readonly Cell[])}
  {#if !reading || !showsCandidates}
    <Notes {player} {metrics} cells={cells.filter((cell) => cell !== subject)} {symbols} />
  {/if}
{/snippet}

<Board {sheet} {under} {over} {describe} subject={subject ?? blamed[0]}>
  {#snippet aside()}<Timer {player} />{/snippet}
  {#snippet controls()}<Controls {player} />{/snippet}
</Board>
<SidePane label="Play">
  <div class="pane">
    <Keypad {player} {symbols} />
    <Aids {player} {symbols} />
    <News {player} {symbols} />
    <Bookmarks {player} />
  </div>
  <SelectionPanel {sheet} {under} {over} {subject} position={() => paper.position()} />
</SidePane>

<style>
  .pane {
    position: relative;
    flex: 1;
    display: flex;
    flex-direction: column;
    gap: 12px;
    padding: 14px 16px;
    overflow-y: auto;
  }
</style>
