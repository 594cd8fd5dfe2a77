<!-- What to do in a practice position, the help on offer, and how the answer fared. -->
<script lang="ts">
  import type { Nudge } from '../../src-shared/explain/nudge'
  import { techniqueName } from '../services/catalogue'
  import { withKey } from '../services/commands'
  import Sentence from '../steps/Sentence.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import Working from '../ui/Working.svelte'
  import type { Attempt } from './attempt.svelte'
  import { feedbackOn } from './feedback'

  const { attempt, nudge }: { attempt: Attempt; nudge?: Nudge } = $props()
  const { example, judgement } = $derived(attempt)

  const TOOLS = [
    { value: 'eliminate', label: 'Remove' },
    { value: 'place', label: 'Place' },
  ] as const

  const inSight = (part: Element): void => part.scrollIntoView({ block: 'nearest' })
</script>

{#if !attempt.step}
  <span class="caption">Your turn · position {example.index + 1} of {example.count}</span>
  <p>
    Find this pattern, and mark what it {example.step.place.length > 0 ? 'places' : 'removes'}.
    <span class="soft">Click a candidate, or select its cell and type it.</span>
  </p>
  <div class="tools" {@attach inSight}>
    <Segmented
      label="A mark means"
      options={TOOLS}
      bind:value={() => attempt.tool, (tool) => (attempt.tool = tool)}
    />
    <!-- One button for both stages, so that it keeps the focus. -->
    <button
      type="button"
      class="quiet"
      title={withKey('Help', 'hint')}
      onclick={() => attempt.askForHelp()}
    >
      {nudge ? 'Show answer' : 'Where to look'}
    </button>
  </div>
{/if}
<div role="status" aria-label="Feedback" class="feedback">
  {#if nudge && !attempt.step}<p><Sentence words={nudge.words} /></p>{/if}
  {#if judgement.state === 'failed'}
    <p class="false">{judgement.error}</p>
  {:else if judgement.value && attempt.help !== 'answer'}
    {const name = $derived(techniqueName(example.step.technique))}
    <p class={['verdict', judgement.value.kind]} {@attach inSight}>
      <Sentence words={feedbackOn(judgement.value, name, example.puzzle.size)} />
    </p>
  {/if}
</div>
{#if judgement.state === 'working'}
  <Working label="Checking…" oncancel={() => judgement.clear()} />
{/if}

<style>
  .feedback p {
    font-size: 14px;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px 0;
    scroll-margin: 14px;
  }
  .tools .quiet {
    margin-right: -4px;
    padding: 0 4px;
  }
  .feedback {
    display: grid;
    gap: 8px;
  }
  .verdict {
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--background);
  }
  .right {
    color: var(--success);
    font-weight: 600;
  }
  .false {
    background: var(--danger-soft);
  }
</style>
