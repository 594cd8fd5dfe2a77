<!-- Supposing a candidate. The game is left alone until the player keeps what comes of it. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import type { Contradiction, Supposition } from '../../src-shared/model/consequences'
  import { cellName } from '../../src-shared/model/notation'
  import { Position } from '../../src-shared/model/position'
  import { symbolOf } from '../../src-shared/model/symbols'
  import type { Candidate, Cell } from '../../src-shared/model/vocabulary'
  import Board from '../board/Board.svelte'
  import type { BoardState } from '../board/board-state'
  import CandidateButtons from '../board/CandidateButtons.svelte'
  import type { Metrics } from '../board/metrics'
  import { targetUnder, type Picker } from '../board/press'
  import { focusBoard, isForBoard, selection } from '../board/selection.svelte'
  import SelectionPanel from '../board/SelectionPanel.svelte'
  import { typedCandidate } from '../board/typed-candidate'
  import type { Player } from '../play/player.svelte'
  import Timer from '../play/Timer.svelte'
  import { NOT_RIGHT } from '../play/tool-words'
  import { playConclusions, shownPositionOf } from '../play/tools'
  import { Answer } from '../services/answer.svelte'
  import { onCommands } from '../services/commands'
  import { runJob } from '../services/ipc'
  import { settings, symbolsFor } from '../services/settings.svelte'
  import { workspace } from '../services/workspace.svelte'
  import Working from '../ui/Working.svelte'
  import SidePane from '../verdict/SidePane.svelte'
  import SupposedDigits from './SupposedDigits.svelte'
  import { Trial } from './trial.svelte'
  import TrialCard from './TrialCard.svelte'

  const { player }: { player: Player } = $props()
  const { puzzle, grid } = $derived(player)
  const symbols = $derived(symbolsFor(puzzle))
  const autoCandidates = $derived(player.game.autoCandidates)
  const shown = $derived(shownPositionOf(grid, autoCandidates))
  const position = $derived(Position.of(shown))
  const answer = new Answer<Supposition | Contradiction>()
  const trial = $derived(
    answer.value?.kind === 'supposition' ? new Trial(answer.value, position, symbols) : undefined,
  )
  const filled = $derived(trial?.fillsCells ? trial.supposed : undefined)
  const board: BoardState = $derived({
    puzzle,
    symbols,
    digits: position.digits,
    marks: position.candidates.map((mask, cell) => (filled?.has(cell) ? 0 : mask)),
    shapes: trial?.walkthrough.shapes,
    conflicts: player.conflicts.value,
    cageTints: settings.cageTints,
  })
  const canSuppose = $derived(
    selection.cells.length === 1 && position.candidates[selection.cursor] !== 0,
  )

  const nameOf = ([cell, digit]: Candidate): string =>
    `the ${symbolOf(symbols, digit)} in ${cellName(puzzle.size, cell)}`

  function suppose(candidate: Candidate): void {
    answer.ask((signal) => runJob('whatIf', { puzzle: shown, candidate }, signal))
  }

  $effect(() => {
    if (answer.value?.kind === 'contradiction') player.hints.memory.questionAgain()
  })

  const picker: Picker = {
    targetAt: (pointer) => targetUnder(board, pointer),
    tip: (candidate) => `Suppose ${nameOf(candidate)}`,
    pick: (candidate, gesture) => gesture === 'click' && suppose(candidate),
  }

  function describe(cell: Cell): string {
    const entry = trial?.supposed.get(cell)
    if (!entry) return ''
    const { digit, number, isSpare } = entry
    const symbol = symbolOf(symbols, digit)
    if (number === 0) return `supposed ${symbol}`
    return `then ${symbol}, single ${number}${isSpare ? ', not needed' : ''}`
  }

  const leave = (): void => void (player.tool = undefined)

  function keep({ refutation, supposed }: Trial): void {
    const place = [...supposed].map(([cell, { digit }]): Candidate => [cell, digit])
    playConclusions(player, refutation ?? { place, eliminate: [] })
    leave()
  }

  function onkeydown(event: KeyboardEvent): void {
    const candidate = typedCandidate(event, position, symbols)
    if (candidate) return suppose(candidate)
    if (!isForBoard(event)) return
    if (event.key === 'Escape') {
      selection.set([selection.cursor])
      leave()
    } else if (event.key === 'Enter' && trial?.refutation) {
      event.preventDefault()
      keep(trial)
    }
  }

  onMount(() => {
    focusBoard()
    return workspace.showing(() => shown)
  })
  onMount(() => () => answer.clear())
  onCommands({ 'what-if': leave, undo: () => answer.clear(), stop: () => answer.cancel() })
</script>

<svelte:document {onkeydown} />

{#snippet over(metrics: Metrics, cells: readonly Cell[])}
  {#if filled}<SupposedDigits supposed={filled} {metrics} {cells} {symbols} />{/if}
{/snippet}
{#snippet choices()}
  {const cell = $derived(selection.cursor)}
  <CandidateButtons
    label="Suppose a candidate"
    lead="Suppose…"
    candidates={position.candidates[cell]}
    {symbols}
    nameOf={(symbol) => `Suppose ${symbol} in ${cellName(puzzle.size, cell)}`}
    onchoose={(digit) => suppose([cell, digit])}
  />
{/snippet}

<Board {board} {over} {describe} {picker}>
  {#snippet aside()}<Timer {player} />{/snippet}
  {#snippet controls()}
    <button
      type="button"
      class={['main', { primary: !trial?.refutation }]}
      title="Leave the game as it was (Esc)"
      onclick={leave}
    >
      {trial ? 'Drop it all' : 'Back to my game'}
    </button>
    {#if trial?.refutation}
      <button
        type="button"
        class="main primary"
        title="Strike out {nameOf(trial.candidate)} (Enter)"
        onclick={() => keep(trial)}
      >
        Strike out the {symbolOf(symbols, trial.candidate[1])}
      </button>
    {/if}
  {/snippet}
</Board>
<SidePane label="What if">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <section class="prose" aria-label="What if" tabindex="0">
    <span class="caption">What if</span>
    {#if trial}
      <TrialCard {trial} name={nameOf(trial.candidate)} />
      {#if !trial.refutation}
        <button type="button" onclick={() => keep(trial)}>Enter it as a guess</button>
      {/if}
    {:else if answer.value?.kind === 'contradiction'}
      <h2>Not from this position</h2>
      <p role="alert">It fails with nothing supposed. {answer.value.reason} {NOT_RIGHT}</p>
    {:else if answer.state === 'working'}
      <Working label="Following the singles…" oncancel={() => answer.cancel()} />
    {:else if answer.state === 'failed'}
      <p class="error" role="alert">{answer.error}</p>
    {:else}
      <h2>Suppose a candidate</h2>
      <p>Click one, or select its cell and type it, to see the singles that would follow.</p>
      <p class="soft">
        If they end in a contradiction, it is false. Your game stays as it is until you keep that.
      </p>
    {/if}
  </section>
  <SelectionPanel
    {board}
    {over}
    position={() => shown}
    children={canSuppose ? choices : undefined}
  />
</SidePane>

<style>
  section {
    --scroller-padding: 14px;
    position: relative;
    flex: 1;
    padding: var(--scroller-padding) 16px;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .main {
    height: 34px;
  }
</style>
