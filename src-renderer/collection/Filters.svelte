<script lang="ts">
  import { withCommas } from '../../src-shared/text'
  import type { RatingCounts } from '../../src-shared/library/rating-table'
  import type { Query } from '../../src-shared/library/query'
  import { CLASSIC, type RuleCounts } from '../../src-shared/library/rule-index'
  import { allTechniques, techniqueName } from '../services/catalogue'
  import { library } from './library.svelte'
  import {
    DUPLICATE_NAMES,
    filterNames,
    NOTHING_HARDER_MEANS,
    SORT_NAMES,
    STAGE_NAMES,
    VERDICT_NAMES,
  } from './words'

  interface Props {
    tally: RatingCounts
    rules: RuleCounts
    showsAll: boolean
  }

  let { tally, rules, showsAll = $bindable() }: Props = $props()
  const id = $props.id()

  type Bound = `${'min' | 'max'}${'Rating' | 'Clues' | 'KeySteps'}`
  type Names = Readonly<Record<string, string>>

  /** Those in use that are folded away. */
  const folded = $derived.by(() => {
    const { minRating, maxRating, minClues, maxClues, verdict, progress, duplicates } =
      library.query
    const query = { minRating, maxRating, minClues, maxClues, verdict, progress, duplicates }
    return filterNames(query, techniqueName).length
  })
  const counts = $derived(library.query.nothingHarder ? tally.needs : tally.techniques)
  /** Those that some puzzle has been found to use or need, and the one that is asked for. */
  const techniques: Names = $derived(
    Object.fromEntries(
      allTechniques()
        .filter(({ id }) => counts[id] > 0 || id === library.query.technique)
        .map(({ id, name }) => [id, `${name} (${withCommas(counts[id])})`]),
    ),
  )
  /** Those that the collection has, and the one that is asked for. Classics come first. */
  const ruleNames: Names = $derived(
    Object.fromEntries(
      [...Object.keys(rules), ...(library.query.rule ? [library.query.rule] : [])]
        .sort((a, b) => Number(b === CLASSIC) - Number(a === CLASSIC) || a.localeCompare(b))
        .map((name) => [name, `${name} (${withCommas(rules[name] ?? 0)})`]),
    ),
  )
</script>

{#snippet choice(label: string, key: keyof Query, unset: string, names: Names)}
  <label for="{id}-{key}">{label}</label>
  <select
    id="{id}-{key}"
    value={library.query[key] ?? ''}
    onchange={({ currentTarget }) => library.refine({ [key]: currentTarget.value || undefined })}
  >
    <option value="">{unset}</option>
    {#each Object.entries(names) as [value, name] (value)}<option {value}>{name}</option>{/each}
  </select>
{/snippet}

{#snippet bound(label: string, key: Bound, step: number)}
  <input
    type="number"
    min="0"
    {step}
    aria-label={label}
    placeholder={key.startsWith('min') ? 'from' : 'to'}
    bind:value={() => library.query[key], (value) => library.refine({ [key]: value ?? undefined })}
  />
{/snippet}

<div class="filters" role="group" aria-label="Sort and filter">
  {@render choice('Sort', 'sort', 'File order', SORT_NAMES)}
  {#if library.query.rule || Object.keys(rules).length > 1}
    {@render choice('Rule', 'rule', 'Any rule', ruleNames)}
  {/if}
  {@render choice('Uses', 'technique', 'Any technique', techniques)}
  <label class="check" title={NOTHING_HARDER_MEANS}>
    <input
      type="checkbox"
      bind:checked={
        () => library.query.nothingHarder ?? false,
        (isChecked) => library.refine({ nothingHarder: isChecked || undefined })
      }
    />
    Needs it, and nothing harder
  </label>
  <span>Key steps</span>
  {@render bound('Fewest key steps', 'minKeySteps', 1)}
  {@render bound('Most key steps', 'maxKeySteps', 1)}
  <p class="soft">Key steps are those harder than singles, pairs and other basics.</p>
  <button
    type="button"
    class="quiet"
    aria-expanded={showsAll}
    onclick={() => (showsAll = !showsAll)}
  >
    {showsAll ? 'Fewer filters' : `More filters${folded > 0 ? ` (${folded} in use)` : ''}`}
  </button>
  {#if showsAll}
    <span>Rating</span>
    {@render bound('Lowest rating', 'minRating', 0.1)}
    {@render bound('Highest rating', 'maxRating', 0.1)}
    <span>Clues</span>
    {@render bound('Fewest clues', 'minClues', 1)}
    {@render bound('Most clues', 'maxClues', 1)}
    {@render choice('Verdict', 'verdict', 'Any', VERDICT_NAMES)}
    {@render choice('Progress', 'progress', 'Any', STAGE_NAMES)}
    {@render choice('Duplicates', 'duplicates', 'Included', DUPLICATE_NAMES)}
  {/if}
</div>

<style>
  .filters {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) minmax(0, 1fr);
    align-items: center;
    gap: 4px 6px;
    font-size: 12px;
  }
  label,
  span {
    color: var(--text-soft);
  }
  p {
    grid-column: 1 / -1;
    font-size: 11px;
    line-height: 1.25;
  }
  .filters button {
    grid-column: 1 / -1;
    justify-self: start;
    height: 24px;
    margin: -2px 0 -2px -8px;
  }
  .filters .check {
    grid-column: 1 / -1;
    min-height: 22px;
    color: var(--text);
  }
  .filters select,
  .filters input[type='number'] {
    min-width: 0;
    height: 26px;
    padding: 0 6px;
    border-radius: 6px;
  }
  .filters select {
    grid-column: span 2;
    padding-right: 22px;
    background-position: right 4px center;
  }
</style>
