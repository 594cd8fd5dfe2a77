<script lang="ts">
  import ListFilter from '@lucide/svelte/icons/list-filter'
  import { tick } from 'svelte'
  import type { CollectionState } from '../../src-shared/contract/library'
  import { filtersOnPaths, filtersOnRatings, isPlain } from '../../src-shared/library/query'
  import { techniqueName } from '../services/catalogue'
  import { onCommands } from '../services/commands'
  import { call } from '../services/ipc'
  import { notices } from '../services/notices.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import CollectionMenu from './CollectionMenu.svelte'
  import Filters from './Filters.svelte'
  import Histogram from './Histogram.svelte'
  import { library } from './library.svelte'
  import ListSummary from './ListSummary.svelte'
  import PuzzleList from './PuzzleList.svelte'
  import RatingProgress from './RatingProgress.svelte'
  import { clashIn } from './words'

  const { collection, query } = $derived(library)

  let search: HTMLInputElement | undefined = $state()
  let list: PuzzleList | undefined = $state()
  let showFilters = $state(false)
  let showsAllFilters = $state(false)

  /** A shorter list is taken in at a glance. */
  const WORTH_A_HISTOGRAM = 20
  const showsHistogram = $derived(
    showFilters ? showsAllFilters : (collection?.count ?? 0) >= WORTH_A_HISTOGRAM,
  )

  onCommands({
    async find() {
      // The same command unfolds the pane.
      await tick()
      search?.focus()
      search?.select()
    },
  })

  function whyNone({ count, isComplete, query, rated, walked, searched }: CollectionState): string {
    if (!isComplete || searched !== undefined) return ''
    if (count === 0) return 'This collection is empty. File > Save to a Collection adds to it.'
    const clash = clashIn(query, techniqueName)
    if (clash) return `No puzzle matches. ${clash}`
    if (filtersOnPaths(query) && walked < rated) return 'None of the paths found so far matches.'
    return rated < count && filtersOnRatings(query)
      ? 'None of the puzzles rated so far matches.'
      : 'No puzzle matches.'
  }

  function leaveForList(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return
    event.preventDefault()
    list?.focus()
  }
</script>

{#if collection}
  <div class="pane">
    <div class="controls">
      <CollectionMenu {collection} />
      <div class="find">
        <input
          type="search"
          aria-label="Find by title"
          placeholder="Find by title"
          maxlength="200"
          bind:this={search}
          bind:value={() => query.text ?? '', (text) => library.refine({ text: text || undefined })}
          onkeydown={leaveForList}
        />
        <IconButton
          icon={ListFilter}
          label="Sort and filter"
          class={['icon', { isInUse: !isPlain({ ...query, text: undefined }) }]}
          aria-expanded={showFilters}
          onclick={() => (showFilters = !showFilters)}
        />
      </div>
    </div>
    <div class="filters">
      {#if showFilters}<Filters
          tally={collection.tally}
          rules={collection.rules}
          bind:showsAll={showsAllFilters}
        />{/if}
      {#if showsHistogram}<Histogram ratings={collection.tally.ratings} />{/if}
    </div>
    <div class="summary"><ListSummary {collection} namesFilters={!showFilters} /></div>
    {#if collection.fault}
      <div class="fault" role="alert">
        <p>{collection.fault}</p>
        <button type="button" onclick={() => call('reopenCollection').catch(notices.problem)}>
          Open again
        </button>
      </div>
    {/if}
    <div class="list" hidden={collection.listed === 0}>
      {#key collection.id}<PuzzleList {collection} bind:this={list} />{/key}
    </div>
    {#if collection.listed === 0}
      <p class="list none soft">{whyNone(collection)}</p>
    {/if}
    {#if collection.walked < collection.count && !collection.fault}<RatingProgress
        {collection}
      />{/if}
  </div>
{/if}

<style>
  .pane {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
  }
  .pane :global(::placeholder) {
    color: var(--text-soft);
  }
  .controls,
  .filters {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 6px 12px 3px;
  }
  /* Where room is short they scroll, and the list stays in view. */
  .filters {
    padding-top: 3px;
    overflow: hidden auto;
  }
  .summary {
    padding: 3px 12px 2px;
  }
  .find {
    display: flex;
    gap: 4px;
    margin-right: -4px;
  }
  input {
    flex: 1;
    min-width: 0;
  }
  .find :global([aria-expanded='true']) {
    background-color: var(--sunken);
  }
  .find :global(.isInUse) {
    background-color: var(--accent-soft);
    color: var(--accent);
  }
  .list {
    flex: 1 1 0;
    min-height: 120px;
  }
  .none {
    padding: 16px 12px;
    text-align: center;
  }
  .fault {
    display: grid;
    justify-items: start;
    gap: 8px;
    margin: 0 6px 6px;
    padding: 10px;
    border-radius: var(--radius);
    background: var(--danger-soft);
    overflow-wrap: anywhere;
  }
</style>
