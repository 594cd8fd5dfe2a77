<!-- What to do in a practice position, the help on offer, and how the answer fared. -->
<script lang="ts">
  import type { Digit } from '../../src-shared/model/vocabulary'
  import { digitsUpTo } from '../board/digit-list'
  import { focusBoard, selection } from '../board/selection.svelte'
  import { techniqueInfo, techniqueName } from '../services/catalogue'
  import { withKey } from '../services/commands'
  import Sentence from '../steps/Sentence.svelte'
  import { inSight } from '../ui/in-sight'
  import Segmented from '../ui/Segmented.svelte'
  import Working from '../ui/Working.svelte'
  import type { Attempt, HelpStage } from './attempt.svelte'
  import { clueTo, feedbackOn } from './feedback'

  const { attempt, highlighted }: { attempt: Attempt; highlighted?: Digit } = $props()
  const { practice, judgement, help, nudge } = $derived(attempt)
  const { step, puzzle, turn } = $derived(practice)

  /** A net may be followed to either end. Any other task asks for what its own step does. */
  const mayPlace = $derived(step.place.length > 0 || step.cases !== undefined)

  const TOOLS = [
    { value: 'eliminate', label: 'Remove' },
    { value: 'place', label: 'Place' },
  ] as const

  const ASK_FOR: Partial<Record<HelpStage, string>> = {
    none: 'Give a clue',
    what: 'Where to look',
    where: 'Show answer',
  }

  function write(digit: Digit): void {
    attempt.toggle(selection.cells.map((cell) => [cell, digit]))
    focusBoard()
  }
</script>

{#if !attempt.step}
  <span class="caption">Your turn · position {turn + 1}</span>
  {#if attempt.isUnmarked}
    <p>
      Use this technique to fill one empty cell.
      <span class="soft">Select the cell, then type its digit or click it below.</span>
    </p>
    <div class="pad" role="group" aria-label="Digits">
      {#each digitsUpTo(puzzle.size) as digit (digit)}
        <button type="button" disabled={selection.cells.length === 0} onclick={() => write(digit)}>
          {digit}
        </button>
      {/each}
    </div>
  {:else}
    <p>
      Find this pattern{highlighted ? ` among the highlighted ${highlighted}s` : ''}, and mark what
      it {step.place.length > 0 ? 'places' : 'removes'}.
      <span class="soft">
        Click a small digit to mark it, and again to unmark it. Or move with the arrow keys, and
        type it.
      </span>
    </p>
  {/if}
  <div class="tools" {@attach inSight}>
    {#if mayPlace && !attempt.isUnmarked}
      <Segmented
        label="A mark means"
        options={TOOLS}
        bind:value={() => attempt.tool, (tool) => (attempt.tool = tool)}
      />
    {/if}
    <!-- One button for every stage, so that it keeps the focus. -->
    <button
      type="button"
      class="quiet"
      title={withKey('Help', 'hint')}
      onclick={() => attempt.askForHelp()}
    >
      {ASK_FOR[help]}
    </button>
  </div>
{/if}
<div role="status" aria-label="Feedback" class="feedback">
  {#if judgement.state === 'failed'}
    <p class="false">{judgement.error}</p>
  {:else if judgement.value && help !== 'answer'}
    <p class={['verdict', judgement.value.kind]} {@attach inSight}>
      <Sentence
        words={feedbackOn(
          judgement.value,
          techniqueName(step.technique),
          attempt.position.geometry,
        )}
      />
    </p>
  {/if}
  {#if help === 'answer'}
    <span class="soft">This technique will come back later, for another try.</span>
  {:else if help !== 'none' && !attempt.step}
    <p {@attach inSight}>{techniqueInfo(step.technique)?.idea} {clueTo(step)}</p>
    {#if nudge}<p {@attach inSight}><Sentence words={nudge.words} /></p>{/if}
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
    margin: 0 -4px;
    padding: 0 4px;
  }
  .pad {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 2px;
  }
  .pad button {
    padding: 0;
    font-size: 15px;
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
  .false,
  .clash {
    background: var(--danger-soft);
  }
</style>
