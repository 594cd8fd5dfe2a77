<!-- Every step open at the cursor, and what it leads to. Choosing one previews it. -->
<script lang="ts" module>
  const ORDERS = [
    { value: 'technique', label: 'By technique' },
    { value: 'outlook', label: 'By what it leads to' },
  ]
  // The last choice comes back the next time.
  let order = $state('technique')
</script>

<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity'
  import { explain } from '../../src-shared/explain/explain'
  import { plainText } from '../../src-shared/explain/words'
  import type { OpenStep } from '../../src-shared/model/path'
  import type { SymbolSet } from '../../src-shared/model/symbols'
  import type { TechniqueId } from '../../src-shared/model/technique'
  import { Answer } from '../services/answer.svelte'
  import { techniqueName } from '../services/catalogue'
  import { onCommands } from '../services/commands'
  import { runJob } from '../services/ipc'
  import { settings } from '../services/settings.svelte'
  import Working from '../ui/Working.svelte'
  import { resultOf } from './key-steps'
  import LessonButton from './LessonButton.svelte'
  import { byOutlook, outlookInWords } from './outlook'
  import { path } from './path.svelte'

  const { symbols }: { symbols: SymbolSet } = $props()
  /** Chains and nets come in thousands, and each technique gives its simplest first. */
  const LIMIT = 50

  const position = $derived(path.atCursor)
  // An effect would empty it too late: the old steps would first be worded in the new position.
  let open: readonly OpenStep[] = $derived(position && [])
  let shown = $state(LIMIT)
  const groups = $derived(Map.groupBy(open, ({ step }) => step.technique))
  const unfolded = new SvelteSet<TechniqueId>()
  const listing = new Answer<unknown>()

  $effect(() => {
    const request = { ...path.route.questionAt(position), limit: LIMIT }
    open = []
    shown = LIMIT
    listing.ask((signal) =>
      runJob('openSteps', request, signal, (found) => (open = [...open, ...found])),
    )
    return () => listing.clear()
  })

  /** The toggle event comes late, and steps that stream in before it would undo the click. */
  function fold(event: Event, technique: TechniqueId): void {
    event.preventDefault()
    if (!unfolded.delete(technique)) unfolded.add(technique)
  }

  onCommands({ stop: () => listing.cancel() })
</script>

{#snippet choice({ step, outlook }: OpenStep, isNamed: boolean)}
  {const { notation, words } = $derived(explain(step, position, symbols))}
  {const inWords = $derived(!settings.showNotation)}
  {const reason = $derived(inWords ? plainText(words) : notation)}
  <button
    type="button"
    class={['choice', { named: isNamed }]}
    title={reason}
    aria-pressed={step === path.step}
    onclick={() => path.try({ steps: [step], index: 0 })}
  >
    <span class="conclusion truncated">{resultOf(step, position.size, symbols, { inWords })}</span>
    <span class={['outlook', outlook.finish ? 'finish' : 'soft']}>{outlookInWords(outlook)}</span>
    <span class="pattern soft truncated">
      {isNamed ? techniqueName(step.technique) : reason.split(/ => |\n/)[0]}
    </span>
    <span class="soft">{step.rating.toFixed(1)}</span>
  </button>
{/snippet}

<section aria-label="All steps here">
  <label class="order soft">
    Sort
    <select bind:value={order}>
      {#each ORDERS as { value, label } (value)}<option {value}>{label}</option>{/each}
    </select>
  </label>
  {#if order === 'outlook'}
    {#each open.toSorted(byOutlook).slice(0, shown) as each (each)}
      <div class="group">
        {@render choice(each, true)}
        <LessonButton technique={each.step.technique} tabindex={-1} />
      </div>
    {/each}
    {#if open.length > shown}
      <button type="button" class="quiet" onclick={() => (shown += LIMIT)}>Show more</button>
    {/if}
  {:else}
    {#each groups as [technique, group] (technique)}
      {const { outlook: best } = $derived(group.toSorted(byOutlook)[0])}
      <div class="group">
        <details open={unfolded.has(technique)}>
          <summary onclick={(event) => fold(event, technique)}>
            {techniqueName(technique)}
            <span class="count soft">{group.length < LIMIT ? group.length : `first ${LIMIT}`}</span>
            {#if best.finish}
              <span class="finish" title="One of these leads to {outlookInWords(best)}.">
                solves
              </span>
            {/if}
          </summary>
          {#if unfolded.has(technique)}
            {#each group as each (each)}{@render choice(each, false)}{/each}
          {/if}
        </details>
        <!-- Only an open group adds a stop for Tab. -->
        <LessonButton {technique} tabindex={unfolded.has(technique) ? 0 : -1} />
      </div>
    {/each}
  {/if}
  <div class="status soft">
    {#if listing.state === 'working'}
      <Working label="Looking for more…" oncancel={() => listing.cancel()} />
    {:else if listing.state === 'failed'}
      {listing.error}
    {:else if listing.state === 'cancelled'}
      Cancelled, so there may be more.
    {:else if open.length === 0}
      No step is open here.
    {/if}
  </div>
</section>

<style>
  section {
    flex: 1;
    min-height: 0;
    padding: 0 8px 8px;
    overflow-y: auto;
  }
  .order {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 2px 8px 4px;
    font-size: 12px;
  }
  select {
    height: 24px;
    border-radius: 6px;
    color: var(--text);
  }
  .group {
    position: relative;
  }
  .group > :global(.lesson) {
    position: absolute;
    top: 1px;
    right: 0;
  }
  .group:not(:hover, :has([open])) > :global(.lesson) {
    opacity: 0;
  }
  summary {
    padding: 4px 28px 4px 8px;
    border-radius: 6px;
    font-weight: 500;
  }
  summary:hover {
    background: var(--hover);
  }
  summary span {
    float: right;
    margin-left: 10px;
  }
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 3ch;
    gap: 0 8px;
    width: 100%;
    height: auto;
    padding: 3px 8px 3px 22px;
    border: 0;
    font-size: 12px;
    font-weight: 400;
    line-height: 1.35;
    text-align: left;
  }
  .named {
    padding-inline: 8px 28px;
  }
  .choice > :nth-child(even) {
    text-align: right;
  }
  /* The rating is narrower than the outlook above it, and the reason takes the difference. */
  .outlook,
  .pattern {
    grid-column: span 2;
  }
  .conclusion {
    font-weight: 600;
  }
  .finish {
    color: var(--success);
    font-weight: 500;
  }
  .choice[aria-pressed='true'] {
    background: var(--accent-soft);
  }
  .status {
    padding: 6px 8px;
  }
</style>
