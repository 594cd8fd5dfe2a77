<!-- What a supposition leads to, in words, and whether that proves anything. -->
<script lang="ts">
  import BadgeCheck from '@lucide/svelte/icons/badge-check'
  import { counted } from '../../src-shared/text'
  import Argument from '../steps/Argument.svelte'
  import Sentence from '../steps/Sentence.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import type { Trial } from './trial.svelte'

  interface Props {
    trial: Trial
    /** `the 5 in r1c2`. */
    name: string
  }

  const { trial, name }: Props = $props()
  const { walkthrough, refutation, singles, needed } = $derived(trial)
  const pictures = $derived([
    { value: false, label: `All ${counted(singles, 'single')}` },
    { value: true, label: `Only the ${needed} needed` },
  ])
</script>

<div class="prose" aria-live="polite" aria-atomic="true">
  <h2>{refutation ? 'A contradiction' : 'Nothing is proved'}</h2>
  <p><Sentence words={walkthrough.explanation.words} hasTerms /></p>
  {#if !refutation}
    <p>
      {trial.solves
        ? `That is a solution, but one found by trying ${name}, not by showing that it must be true.`
        : `Singles go no further, so ${name} may still be true or false.`}
    </p>
  {:else if !trial.showsProof}
    <p>So {name} is false.</p>
  {/if}
</div>
{#if refutation}
  <span class="soft checked"><BadgeCheck size={13} />Checked, from your digits and marks</span>
  {#if singles > 0}
    <Segmented
      label="Singles to show"
      options={pictures}
      bind:value={() => trial.showsProof, (value) => (trial.showsProof = value)}
    />
  {/if}
{/if}
<Argument {walkthrough} />
{#if walkthrough.index < 0 && (refutation || singles > 0)}
  <button type="button" class="quiet" onclick={() => walkthrough.move(1)}>Walk through it</button>
{/if}

<style>
  .checked {
    display: flex;
    align-items: center;
    gap: 3px;
    font-size: 11px;
  }
  button.quiet {
    margin-left: -8px;
  }
</style>
