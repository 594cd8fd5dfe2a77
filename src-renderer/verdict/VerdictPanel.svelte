<script lang="ts">
  import CircleDashed from '@lucide/svelte/icons/circle-dashed'
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark'
  import { levelOf } from '../../src-shared/model/level'
  import { byKnownRules } from '../../src-shared/model/unknown-rule'
  import { techniqueName } from '../services/catalogue'
  import { runCommand } from '../services/commands'
  import { openGuide } from '../services/guide.svelte'
  import { workspace } from '../services/workspace.svelte'
  import Working from '../ui/Working.svelte'
  import { INVALID, VERDICTS } from './headings'
  import { ratingBasis } from './rating-basis'
  import { verdict } from './verdict.svelte'

  const { conflicts, solvability, rating } = verdict
  const CONFLICTS_SHOWN = 3
  const UNKNOWN = { text: 'May need another rule', icon: CircleQuestionMark, tone: 'warning' }

  const broken = $derived(conflicts.value ?? [])
  const found = $derived(
    broken.length > 0 ? INVALID : solvability.value && VERDICTS[solvability.value.solutions],
  )
  const isUnknown = $derived(found && found.tone !== 'success' && workspace.doubtsRules)
  const heading = $derived(isUnknown ? UNKNOWN : found)
  const stopped = $derived(
    [solvability, rating].find(({ state }) => state === 'cancelled' || state === 'failed'),
  )
  const isSound = $derived(
    heading ? heading.tone === 'success' && !stopped : solvability.state === 'working',
  )
  /** A player needs no more than a line, unless something is wrong. */
  const isBrief = $derived(workspace.view === 'play' && isSound)
  const basis = $derived(ratingBasis(workspace.puzzle))
</script>

<section class={{ brief: isBrief }} aria-label="Verdict" aria-live="polite">
  {#if heading}
    <div class="heading">
      <h2 style:color="var(--{heading.tone})"><heading.icon size={15} />{heading.text}</h2>
      {#if heading.tone !== 'success'}
        <button type="button" class="quiet" onclick={() => runCommand('diagnose')}>Show why</button>
      {/if}
    </div>
  {:else if solvability.value === null}
    <div class="heading">
      <h2 class="soft"><CircleDashed size={15} />Not decided yet</h2>
      <button type="button" class="quiet" onclick={() => verdict.askAgain()}>Keep searching</button>
    </div>
  {:else if solvability.state === 'working'}
    <Working label="Counting solutions…" oncancel={() => solvability.cancel()} />
  {/if}

  {#if isUnknown}
    {const unsolved = $derived(solvability.value?.solutions ? 'many-solutions' : 'no-solution')}
    <p class="soft">{byKnownRules(broken.length > 0 ? 'invalid' : unsolved)}</p>
    {#if broken.length > 0}<p>{broken[0].message}</p>{/if}
  {:else if broken.length > 0}
    {#each broken.slice(0, CONFLICTS_SHOWN) as { message }, i (i)}<p>{message}</p>{/each}
    {#if broken.length > CONFLICTS_SHOWN}
      <p class="soft">The board shows {broken.length - CONFLICTS_SHOWN} more.</p>
    {/if}
  {:else if stopped}
    <p class="soft">
      {stopped.state === 'failed'
        ? stopped.error
        : `${stopped === rating ? 'Rating' : 'Counting'} was cancelled.`}
      <button type="button" class="quiet" onclick={() => verdict.askAgain()}> Try again </button>
    </p>
  {:else if rating.state === 'working'}
    <Working label="Rating…" oncancel={() => rating.cancel()} />
  {:else if rating.value?.rating && rating.value.hardest}
    <p title={isBrief ? basis.note : basis.source}>
      <strong>{levelOf(rating.value.rating).name}, {rating.value.rating.toFixed(1)}</strong>
      <!-- Naming the hardest technique would be a hint that the player did not ask for. -->
      {#if workspace.view === 'steps' || (workspace.view === 'edit' && !workspace.isPlayed)}
        {const hardest = $derived(rating.value.hardest)}
        <span class="soft">·</span>
        <button
          type="button"
          class="name"
          title="Open its lesson"
          onclick={() => openGuide(hardest)}
        >
          {techniqueName(hardest)}
        </button>
      {/if}
    </p>
    {#if !isBrief}<p class="soft note">{basis.note}</p>{/if}
  {:else if solvability.value === null}
    <p class="soft">No rule is broken. More clues make the solutions quicker to count.</p>
  {:else if solvability.value?.reason}
    <p>{solvability.value.reason}</p>
  {:else if solvability.value?.solutions === 0}
    <p class="soft">No rule is broken yet, but the clues cannot all be right. Is one mistyped?</p>
  {:else if solvability.value?.solutions === 2}
    <p class="soft">No rule is broken, but more clues are needed.</p>
  {/if}
</section>

<style>
  section {
    flex: none;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 2px;
    min-height: 77px;
    padding: 8px 16px;
    border-bottom: 1px solid var(--border);
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 20px;
    margin-right: -8px;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 20px;
  }
  strong {
    font-weight: 600;
  }
  .name {
    height: auto;
    padding: 0;
    border: 0;
    border-radius: 3px;
    background: none;
    color: var(--accent);
    font-weight: inherit;
    text-align: left;
    white-space: normal;
  }
  .brief {
    grid-template-columns: auto auto;
    place-content: center space-between;
    align-items: center;
    height: 37px;
    min-height: 0;
    padding-block: 0;
  }
  .note {
    font-size: 11px;
  }
</style>
