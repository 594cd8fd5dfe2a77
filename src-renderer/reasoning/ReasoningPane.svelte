<!-- Beside the board: the tools for the drawing in hand, its review, and the drawings kept. -->
<script lang="ts">
  import { isBlank } from '../../src-shared/play/drawings'
  import { counted } from '../../src-shared/text'
  import { focusBoard, selection } from '../board/selection.svelte'
  import Aids from '../play/Aids.svelte'
  import { symbolsFor } from '../services/settings.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import Working from '../ui/Working.svelte'
  import type { ChainInput } from './chain-input.svelte'
  import ChainTools from './ChainTools.svelte'
  import type { Drawing } from './drawing.svelte'
  import EurekaField from './EurekaField.svelte'
  import KeptDrawings from './KeptDrawings.svelte'
  import LinkList from './LinkList.svelte'
  import type { PatternInput } from './pattern-input.svelte'
  import PatternTools from './PatternTools.svelte'
  import ReviewCard from './ReviewCard.svelte'

  interface Props {
    drawing: Drawing
    chain: ChainInput
    pattern: PatternInput
    onpoint: (link: number | undefined) => void
    ondone: () => void
  }

  const KINDS = [
    { value: 'chain', label: 'Chain' },
    { value: 'pattern', label: 'Pattern' },
  ] as const

  const { drawing, chain, pattern, onpoint, ondone }: Props = $props()
  const { player, argument, narrowed, review, answer } = $derived(drawing)
  const symbols = $derived(symbolsFor(player.puzzle))
  const kind = $derived(argument.kind === 'pattern' ? 'pattern' : 'chain')

  /** Cells that were selected beforehand are where a pattern starts. */
  function turnTo(wanted: typeof kind): void {
    drawing.turnTo(wanted)
    if (wanted === 'pattern' && isBlank(drawing.argument) && selection.cells.length > 1)
      pattern.takeSelection('cell')
  }

  function keepFocusOnBoard(event: MouseEvent): void {
    event.preventDefault()
    focusBoard()
  }

  function clear(): void {
    drawing.clear()
    focusBoard()
  }
</script>

<div class="pane">
  <!-- The pointer leaves the focus on the board, so that its keys go on working. -->
  <div class="tools" role="presentation" onmousedown={keepFocusOnBoard}>
    <div class="head">
      <h2 class="spoken-only">Check my reasoning</h2>
      <Segmented label="What to check" options={KINDS} bind:value={() => kind, turnTo} />
      <button type="button" class="quiet" disabled={isBlank(argument)} onclick={clear}>
        Clear
      </button>
      <button type="button" title="Back to the game (Esc)" onclick={ondone}>Done</button>
    </div>
    {#if kind === 'chain'}
      <ChainTools input={chain} size={player.puzzle.size} {symbols} />
    {:else}
      <PatternTools input={pattern} puzzle={player.puzzle} {symbols} />
    {/if}
  </div>
  {#if kind === 'chain'}<EurekaField {drawing} />{/if}
  <section aria-label="Review" aria-live="polite" aria-busy={answer.state === 'working'}>
    {#if drawing.remark}<p class="remark">{drawing.remark}</p>{/if}
    {#if review?.words.length}
      <ReviewCard {review} />
    {:else if answer.state === 'failed'}
      <p class="error">{answer.error}</p>
    {/if}
  </section>
  {#if review?.links.length}<LinkList links={review.links} {onpoint} />{/if}
  {#if answer.state === 'working'}
    <div class="working"><Working label="Checking…" oncancel={() => answer.cancel()} /></div>
  {/if}
  {#if narrowed > 0}
    <p class="soft">
      Your notes and eliminations narrow {counted(narrowed, 'cell')}. The check takes them as right.
    </p>
  {/if}
  <div class="foot">
    <KeptDrawings {drawing} />
    <Aids {player} {symbols} />
  </div>
</div>

<style>
  .pane {
    position: relative;
    flex: 1;
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding: 14px 16px;
    overflow-y: auto;
  }
  .pane :global(.switch[aria-pressed='true']) {
    border-color: var(--accent);
    background-color: var(--accent-soft);
  }
  .tools,
  .foot,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  section {
    gap: 4px;
  }
  .foot {
    margin-top: auto;
  }
  .head {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .head .quiet {
    margin-left: auto;
  }
  .remark {
    padding: 5px 10px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  /* It takes no room, so that nothing moves while a review is on its way. */
  .working {
    position: sticky;
    bottom: 24px;
    order: 1;
    height: 0;
    margin-top: -10px;
  }
  .working > :global(*) {
    translate: 0 -100%;
    background: var(--surface);
  }
</style>
