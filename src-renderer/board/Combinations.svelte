<!-- A page of combinations, under what is true of them all. Where they can be crossed out, each is a button. -->
<script module lang="ts">
  export const PAGE_LENGTH = 48
</script>

<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import type { Snippet } from 'svelte'
  import type { Digit } from '../../src-shared/model/vocabulary'
  import type { CombinationPage } from '../../src-shared/sums/page'
  import { counted, withCommas } from '../../src-shared/text'
  import IconButton from '../ui/IconButton.svelte'
  import { digitList } from './digit-list'
  import { focusBoard } from './selection.svelte'
  import { walkButtons } from './walk-focus'

  interface Props {
    page: CombinationPage
    /** The list is what the board leaves of a cage's. */
    isOfCage?: boolean
    crossedOut?: readonly (readonly Digit[])[]
    oncross?: (combination: Digit[], on: boolean) => void
    onturn: (from: number) => void
    /** Buttons for when some are crossed out. */
    children?: Snippet
  }

  const { page, isOfCage, crossedOut = [], oncross, onturn, children }: Props = $props()
  const { count, from, combinations, left, must, may } = $derived(page)
  const crossed = $derived(new Set(crossedOut.map((digits) => digits.join('+'))))
  const pageCount = $derived(Math.ceil(count / PAGE_LENGTH))
  const pageNumber = $derived(Math.floor(from / PAGE_LENGTH) + 1)
  /** The one that Tab stops at. The arrows reach the others. */
  let stop = $state(0)

  /** The pages form a ring, so that the last is as near as the second. */
  const turnTo = (number: number): void =>
    onturn(((number - 1 + pageCount) % pageCount) * PAGE_LENGTH)

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !isOfCage) return walkButtons(event)
    event.preventDefault()
    focusBoard()
  }
</script>

<div class="combinations">
  <!-- Both lines are always there, lest crossing one out move the next from under the pointer. -->
  <div class="count">
    <p class="soft">
      {#if count === 0}No combination fits.
      {:else if left === count}{counted(count, 'combination')}{isOfCage ? ' left' : ''}
      {:else}{withCommas(left)} of {withCommas(count)} left{/if}
    </p>
    {#if left < count}
      {@render children?.()}
    {:else if oncross && count > 1}
      <p class="soft advice">Click to cross out</p>
    {/if}
  </div>
  {#if count > 1}
    <p aria-live={oncross && 'polite'}>
      {#if left === 0}All are crossed out.{/if}
      {#if must.length > 0}Must hold <strong>{digitList(must)}</strong>.{/if}
      {#if may.length > 0}May hold {digitList(may)}.{/if}
    </p>
  {/if}
  {#if pageCount > 1}
    <div class="pages">
      <IconButton icon={ChevronLeft} label="Previous page" onclick={() => turnTo(pageNumber - 1)} />
      <input
        type="number"
        aria-label="Page"
        min="1"
        max={pageCount}
        style:width="{String(pageCount).length + 5}ch"
        value={pageNumber}
        oninput={({ currentTarget: field }) =>
          field.value && field.validity.valid && turnTo(field.valueAsNumber)}
      />
      <span class="soft truncated">of {withCommas(pageCount)}</span>
      <IconButton icon={ChevronRight} label="Next page" onclick={() => turnTo(pageNumber + 1)} />
    </div>
  {/if}
  {#if count > 0}
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the arrows move along it) -->
    <ul aria-label="Combinations" {onkeydown} onmousedown={(event) => event.preventDefault()}>
      {#each combinations as digits, i (i)}
        {const text = $derived(digits.join('+'))}
        <li>
          {#if oncross}
            <button
              type="button"
              title={crossed.has(text) ? 'Bring it back' : 'Cross it out'}
              aria-pressed={crossed.has(text)}
              tabindex={i === Math.min(stop, combinations.length - 1) ? 0 : -1}
              onfocus={() => (stop = i)}
              onclick={() => oncross(digits, !crossed.has(text))}
            >
              {text}
            </button>
          {:else}
            <span>{text}</span>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .combinations {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    width: 100%;
  }
  .count {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    height: 20px;
    white-space: nowrap;
  }
  .advice {
    overflow: hidden;
    font-size: 11px;
    text-overflow: ellipsis;
  }
  .pages {
    display: flex;
    align-items: center;
    gap: 4px;
    margin-left: -8px;
  }
  .pages input {
    flex: none;
    height: 24px;
    padding: 0 2px 0 6px;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  li > * {
    display: block;
    height: auto;
    padding: 1px 6px;
    border: 1px solid transparent;
    border-radius: 5px;
    background-color: var(--sunken);
    font-variant-numeric: tabular-nums;
    font-weight: 400;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  li > button {
    padding-block: 2px;
  }
  li > [aria-pressed='true'] {
    border: 1px dashed var(--border);
    background-color: transparent;
    color: var(--text-soft);
    text-decoration: line-through 1px var(--danger);
  }
</style>
