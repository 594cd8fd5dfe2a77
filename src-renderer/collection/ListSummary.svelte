<script lang="ts">
  import type { CollectionState } from '../../src-shared/contract/library'
  import { counted, withCommas } from '../../src-shared/text'
  import { filtersOnPaths, filtersOnRatings, isPlain } from '../../src-shared/library/query'
  import { techniqueName } from '../services/catalogue'
  import { library } from './library.svelte'
  import { filterNames } from './words'
  import { openWorksheet } from './worksheet-request'

  const { collection, namesFilters }: { collection: CollectionState; namesFilters: boolean } =
    $props()
  const { count, errorCount, isComplete, listed, rated, walked, searched } = $derived(collection)
  const filters = $derived(
    namesFilters ? filterNames(library.query, techniqueName).join(' · ') : '',
  )

  const summary = $derived.by(() => {
    if (searched !== undefined) return `Searching… ${Math.floor(searched * 100)}%`
    if (filtersOnPaths(collection.query) && walked < rated) {
      return `${withCommas(listed)} of ${withCommas(walked)} so far`
    }
    // A filter on ratings has only the rated puzzles to choose from.
    const isPartial = rated < count && filtersOnRatings(collection.query)
    if (isPartial) return `${withCommas(listed)} of ${withCommas(rated)} rated`
    if (listed < count) return `${withCommas(listed)} of ${withCommas(count)}`
    return counted(count - errorCount, 'puzzle') + (isComplete ? '' : ' so far')
  })
</script>

<div>
  <p class="soft" role="status" aria-busy={searched !== undefined || !isComplete}>{summary}</p>
  {#if !isPlain(library.query)}
    <button type="button" class="quiet" onclick={() => library.ask({})}>Show all</button>
  {:else if errorCount > 0}
    <button
      type="button"
      class="quiet errors"
      onclick={() => library.ask({ verdict: 'unreadable' })}
    >
      {withCommas(errorCount)} unreadable
    </button>
  {/if}
  {#if filters}<p class="filters">{filters}</p>{/if}
  {#if filtersOnRatings(collection.query) && !collection.query.verdict && listed > 0}
    <button
      type="button"
      class="worksheet"
      onclick={() => openWorksheet({ technique: collection.query.technique })}
    >
      Make a worksheet…
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    min-height: 26px;
    margin: -6px -8px 0 0;
    font-size: 12px;
  }
  .filters {
    flex-basis: 100%;
    margin: -3px 8px 4px 0;
    font-weight: 500;
  }
  .worksheet {
    flex-basis: 100%;
    height: 26px;
    margin: 0 8px 4px 0;
  }
  button.errors {
    color: var(--danger);
  }
</style>
