<!-- Check my reasoning: the player draws, pastes or selects an argument, and the checker judges it. -->
<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2'
  import Undo2 from '@lucide/svelte/icons/undo-2'
  import { onMount, untrack } from 'svelte'
  import { MAX_ARGUMENT_LENGTH } from '../../src-shared/model/argument'
  import type { Routine } from '../../src-shared/model/consequences'
  import type { Cell } from '../../src-shared/model/vocabulary'
  import { isBlank } from '../../src-shared/play/drawings'
  import Board from '../board/Board.svelte'
  import type { BoardState } from '../board/board-state'
  import type { Metrics } from '../board/metrics'
  import { candidateUnder } from '../board/press'
  import { focusBoard, isForBoard, selection } from '../board/selection.svelte'
  import SelectionPanel from '../board/SelectionPanel.svelte'
  import { highlight } from '../play/highlight.svelte'
  import Notes from '../play/Notes.svelte'
  import Paint from '../play/Paint.svelte'
  import type { Player } from '../play/player.svelte'
  import Timer from '../play/Timer.svelte'
  import { runRoutine } from '../play/tools'
  import { Answer } from '../services/answer.svelte'
  import { onCommands } from '../services/commands'
  import { call } from '../services/ipc'
  import { notices } from '../services/notices.svelte'
  import { settings, symbolsFor } from '../services/settings.svelte'
  import { workspace } from '../services/workspace.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import SidePane from '../verdict/SidePane.svelte'
  import { ChainInput } from './chain-input.svelte'
  import Choices from './Choices.svelte'
  import { Drawing, provesSomething } from './drawing.svelte'
  import { DrawingKeys } from './keys'
  import { PatternInput } from './pattern-input.svelte'
  import ReasoningPane from './ReasoningPane.svelte'
  import { linkShapes, withoutDrawn } from './shapes'

  const { player }: { player: Player } = $props()
  const drawing = $derived(new Drawing(player))
  const chain = $derived(new ChainInput(drawing))
  const pattern = $derived(new PatternInput(drawing))
  const keys = $derived(new DrawingKeys(drawing, chain))
  const { puzzle, grid } = $derived(player)
  const { argument, position, marks, review } = $derived(drawing)
  const input = $derived(argument.kind === 'pattern' ? pattern : chain)
  /** The link whose reason is on the board. */
  let pointed: number | undefined = $state()
  const work = new Answer<void>()
  const board: BoardState = $derived({
    puzzle,
    symbols: symbolsFor(puzzle),
    digits: marks.map((_, cell) => grid.digit(cell)),
    marks,
    shapes: review && (pointed === undefined ? review.shapes : linkShapes(review, pointed)),
    conflicts: player.conflicts.value,
    cageTints: settings.cageTints,
  })

  /** The candidates that are free to show the player's colours and highlights. */
  const undrawn = $derived(withoutDrawn(marks, board.shapes ?? []))

  $effect(() => {
    void [argument, position]
    untrack(() => {
      chain.reset()
      drawing.judge(argument, position)
    })
  })

  $effect(() => {
    if (player.game.isSolved) leave()
  })

  // What a routine finds is about one position.
  $effect(() => {
    void position
    return () => work.clear()
  })

  const run = (routine: Routine) => (): void => {
    focusBoard()
    work.ask((signal) =>
      runRoutine(player, routine, signal).catch((error) => {
        if (!signal.aborted) notices.problem(error)
      }),
    )
  }

  function apply(): void {
    if (!drawing.apply()) return
    selection.set([selection.cursor])
    focusBoard()
  }

  function leave(): void {
    player.tool = undefined
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isForBoard(event)) return
    if (highlight.press(event, puzzle.size) || keys.press(event, input)) event.preventDefault()
    else if (event.key === 'Escape') {
      selection.set([selection.cursor])
      leave()
    } else if (event.key === 'Enter') {
      event.preventDefault()
      apply()
    }
  }

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text').trim().slice(0, MAX_ARGUMENT_LENGTH)
    if (!text || !isForBoard(event)) return
    settings.showSide = true
    drawing.change({ kind: 'text', text })
  }

  onCommands({
    undo: () => drawing.undo(),
    redo: () => drawing.redo(),
    'fill-singles': run('singles'),
    'apply-basics': run('basics'),
    stop: () => drawing.answer.cancel(),
  })
  onCommands({ paste: () => call('editText', 'paste') }, { isSole: true })

  onMount(() => {
    const { answer } = drawing
    const stopShowing = workspace.showing(() => position)
    settings.showSide = true
    focusBoard()
    return () => {
      stopShowing()
      answer.clear()
    }
  })
</script>

<svelte:document {onkeydown} {onpaste} onpointerup={() => pattern.release()} />

{#snippet over(metrics: Metrics, cells: readonly Cell[])}
  <Notes {player} {metrics} {cells} symbols={board.symbols} shown={undrawn} />
{/snippet}
{#snippet under(metrics: Metrics, cells: readonly Cell[])}
  <Paint {player} {metrics} {cells} shown={marks} />
  <Choices {board} {metrics} {input} />
{/snippet}

<Board
  {board}
  {under}
  {over}
  describe={(cell: Cell) => input.describe(cell)}
  onpress={(press) => input.press(press, candidateUnder(board, press))}
>
  {#snippet aside()}<Timer {player} />{/snippet}
  {#snippet controls()}
    <IconButton icon={Undo2} label="Undo" command="undo" disabled={!drawing.canUndo} />
    <button
      type="button"
      class="primary"
      title="Apply all that follows (Enter)"
      disabled={isBlank(argument) || !review || !provesSomething(review)}
      onclick={apply}
    >
      Apply it
    </button>
    <IconButton icon={Redo2} label="Redo" command="redo" disabled={!drawing.canRedo} />
  {/snippet}
</Board>
<SidePane label="Check my reasoning">
  <ReasoningPane {drawing} {chain} {pattern} onpoint={(i) => (pointed = i)} ondone={leave} />
  <SelectionPanel {board} position={() => position} />
</SidePane>

<style>
  .primary {
    width: 140px;
    height: 34px;
    margin: 0 4px;
  }
</style>
