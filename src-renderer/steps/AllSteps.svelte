<!-- Every step open in the position on the board. Choosing one continues the path from it. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity'
  import { explain } from '../../src-shared/explain/explain'
  import type { Step } from '../../src-shared/model/step'
  import type { SymbolSet } from '../../src-shared/model/symbols'
  import type { TechniqueId } from '../../src-shared/model/technique'
  import { Answer } from '../services/answer.svelte'
  import { techniqueName } from '../services/catalogue'
  import { onCommands } from '../services/commands'
  import { runJob } from '../services/ipc'
  import Working from '../ui/Working.svelte'
  import { path } from './path.svelte'

  const { symbols }: { symbols: SymbolSet } = $props()
  /** Chains and nets come in thousands, and each technique gives its simplest first. */
  const LIMIT = 50

  let steps: readonly Step[] = $state.raw([])
  const groups = $derived(Map.groupBy(steps, ({ technique }) => technique))
  const unfolded = new SvelteSet<TechniqueId>()
  const listing = new Answer<unknown>()

  $effect(() => {
    const request = { puzzle: path.here, only: path.only, limit: LIMIT }
    steps = []
    listing.ask((signal) =>
      runJob(
        'openSteps',
        request,
        signal,
        (found) => (steps = [...steps, ...found.map(({ step }) => step)]),
      ),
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

<section aria-label="All steps here">
  {#each groups as [technique, group] (technique)}
    <details open={unfolded.has(technique)}>
      <summary onclick={(event) => fold(event, technique)}>
        {techniqueName(technique)}
        <span class="soft">{group.length < LIMIT ? group.length : `first ${LIMIT}`}</span>
      </summary>
      {#if unfolded.has(technique)}
        {#each group as step (step)}
          {const { notation } = $derived(explain(step, path.position, symbols))}
          {const [conclusion, pattern] = $derived(notation.split(' => ').reverse())}
          <button
            type="button"
            title={notation}
            aria-pressed={step === path.step}
            onclick={() => path.branch([step])}
          >
            <span class="conclusion truncated">{conclusion}</span>
            <span class="pattern soft truncated">{pattern}</span>
            <span class="soft">{step.rating.toFixed(1)}</span>
          </button>
        {/each}
      {/if}
    </details>
  {/each}
  <div class="status soft">
    {#if listing.state === 'working'}
      <Working label="Looking for more…" oncancel={() => listing.cancel()} />
    {:else if listing.state === 'failed'}
      {listing.error}
    {:else if listing.state === 'cancelled'}
      Cancelled, so there may be more.
    {:else if steps.length === 0}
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
  summary {
    padding: 4px 8px;
    border-radius: 6px;
    font-weight: 500;
    cursor: pointer;
  }
  summary:hover {
    background: var(--hover);
  }
  summary span {
    float: right;
  }
  button {
    justify-content: start;
    width: 100%;
    height: 26px;
    padding: 0 8px 0 22px;
    border: 0;
    font-size: 12px;
    font-weight: 400;
  }
  .conclusion {
    font-weight: 500;
  }
  .pattern {
    flex: 1;
    text-align: left;
  }
  button[aria-pressed='true'] {
    background: var(--accent-soft);
  }
  .status {
    padding: 6px 8px;
  }
</style>
