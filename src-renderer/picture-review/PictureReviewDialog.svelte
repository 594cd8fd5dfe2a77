<!-- A picture beside what was read in it, to be corrected before it goes to the board. -->
<script lang="ts" module>
  import { PictureReview } from './picture-review.svelte'

  /** The last to be confirmed, which opens again with its corrections. */
  let confirmed: PictureReview | undefined
</script>

<script lang="ts">
  import Scan from '@lucide/svelte/icons/scan'
  import { onMount, tick, untrack } from 'svelte'
  import { innerHeight, innerWidth } from 'svelte/reactivity/window'
  import type { PictureOffer } from '../../src-shared/contract/pictures'
  import { notices } from '../services/notices.svelte'
  import Dialog, { takeFocus } from '../ui/Dialog.svelte'
  import Working from '../ui/Working.svelte'
  import Comparison from './Comparison.svelte'
  import { confirm } from './confirm'
  import CornerAdjuster from './CornerAdjuster.svelte'
  import { clockwise } from './corners'
  import type { Transcript } from './transcript'

  const { offer, onclose }: { offer: PictureOffer; onclose: () => void } = $props()

  /** In pixels: what the window has beside and above the two squares, and their bounds. */
  const AROUND = { across: 110, down: 300 }
  const SIDE = { least: 200, most: 640 }
  const LEAST_COLUMN = 395

  const review = untrack(() =>
    confirmed?.offer.id === offer.id ? confirmed : new PictureReview(offer),
  )
  const { grid, adjustment, fault, isReading } = $derived(review)
  const room = $derived(
    Math.min(
      ((innerWidth.current ?? 0) - AROUND.across) / 2,
      (innerHeight.current ?? 0) - AROUND.down,
    ),
  )
  const side = $derived(Math.floor(Math.min(Math.max(room, SIDE.least), SIDE.most)))
  const isRefused = $derived(fault !== undefined && !grid && !adjustment)
  const width = $derived(isRefused ? undefined : 2 * Math.max(side, LEAST_COLUMN) + 62)
  const title = $derived(
    isRefused
      ? 'The picture cannot be read'
      : adjustment
        ? 'Mark the grid’s corners'
        : 'Check the grid against the picture',
  )
  const corners = $derived(adjustment && clockwise(adjustment.corners))

  const hasUnsavedCorrections = $derived(grid?.corrections.isChanged && review !== confirmed)
  /** The question is about the corrections as they were, so a further one answers it. */
  let askedAbout: Transcript | undefined = $state.raw()
  const isAskingToDiscard = $derived(
    askedAbout !== undefined && askedAbout === grid?.corrections.transcript,
  )
  let comparison: Comparison | undefined = $state()

  function cancel(): void {
    if (!hasUnsavedCorrections) return onclose()
    review.leaveAdjustment()
    // The grid takes the focus as it comes back, and the question must take it after that.
    void tick().then(() => (askedAbout = grid?.corrections.transcript))
  }

  function keepChecking(): void {
    askedAbout = undefined
    comparison?.focusGrid()
  }

  /** Esc goes back a step. Left to itself, it would close the dialog before anything could be asked. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || !grid) return
    event.preventDefault()
    if (isAskingToDiscard) keepChecking()
    else if (adjustment) review.leaveAdjustment()
    else cancel()
  }

  function open(view: 'play' | 'steps' | 'edit'): void {
    if (!grid) return
    confirmed = review
    confirm(offer, grid.corrections.transcript, view).catch(notices.problem)
    onclose()
  }

  function readAgain(): void {
    if (!review.isAdjusted) review.leaveAdjustment()
    else if (corners && !isReading) void review.read({ corners, size: adjustment?.size })
  }

  onMount(() => {
    if (!review.grid) void review.read()
    return () => review.leaveAdjustment()
  })
</script>

<svelte:window {onkeydown} />

<Dialog {title} {width} onclose={cancel}>
  {#if isRefused}
    <p role="alert" class="fault">{fault}</p>
  {:else}
    <div class="stage" style:--side="{side}px">
      {#if review.adjustment}
        <CornerAdjuster
          bind:adjustment={review.adjustment}
          fault={corners
            ? fault
            : 'These cannot be the corners of a grid: its sides cross or fold in.'}
          hasGrid={grid !== undefined}
          onenter={readAgain}
        />
      {:else if grid}
        {#key grid}<Comparison {grid} onenter={() => open('play')} bind:this={comparison} />{/key}
      {:else}
        <div class="waiting" role="status">
          <p class="truncated">Reading {offer.label}…</p>
          <progress aria-label="Reading the picture"></progress>
        </div>
      {/if}
    </div>
  {/if}
  {#snippet footer()}
    {#if isAskingToDiscard}
      <!-- Discard is far from Cancel, so that a double click does not reach it. -->
      <div class="other question">
        <p role="alert">Close the picture, and discard your corrections?</p>
        <button type="button" onclick={onclose}>Discard</button>
      </div>
      <button type="button" class="primary" onclick={keepChecking} {@attach takeFocus}>
        Keep checking
      </button>
    {:else if adjustment}
      <div class="other">
        {#if isReading}
          <Working label="Reading…" oncancel={() => review.stopReading()} />
        {:else if grid?.corrections.isChanged}
          <p class="soft">Reading again replaces your corrections.</p>
        {/if}
      </div>
      <button type="button" onclick={() => (grid ? review.leaveAdjustment() : onclose())}>
        {grid ? 'Back' : 'Cancel'}
      </button>
      <button type="button" class="primary" disabled={!corners} onclick={readAgain}>
        Read the grid
      </button>
    {:else if grid}
      <div class="other">
        <button type="button" class="quiet" onclick={() => review.adjust()}>
          <Scan size={15} /> Adjust corners
        </button>
        <button
          type="button"
          class="quiet"
          title="To redraw cages, or add rules"
          onclick={() => open('edit')}
        >
          Open in the editor
        </button>
      </div>
      <button type="button" onclick={cancel}>Cancel</button>
      <button type="button" onclick={() => open('steps')}>Watch</button>
      <button
        type="button"
        class="primary"
        title="Play (Enter, once no cell is in doubt)"
        onclick={() => open('play')}
      >
        Play
      </button>
    {:else if isRefused}
      <button type="button" class="primary" onclick={onclose} {@attach takeFocus}>OK</button>
    {:else}
      <button type="button" onclick={onclose}>Cancel</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .stage {
    --below: 108px;
    --height: calc(var(--side) + 10px + var(--below));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: var(--height);
  }
  .waiting {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 12px;
    font-size: 14px;
  }
  .waiting p {
    max-width: 100%;
  }
  .fault {
    overflow-wrap: anywhere;
    user-select: text;
  }
  .other {
    flex: 1;
    display: flex;
    align-items: center;
    min-width: 0;
  }
  .question {
    gap: 12px;
  }
  .question p {
    color: var(--warning);
    font-weight: 600;
  }
  .other > button:first-child {
    margin-left: -8px;
  }
</style>
