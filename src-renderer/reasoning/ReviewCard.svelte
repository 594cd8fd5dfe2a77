<!-- The checker's verdict on the whole argument. -->
<script lang="ts">
  import BadgeCheck from '@lucide/svelte/icons/badge-check'
  import type { Review } from '../../src-shared/explain/review'
  import { techniqueInfo, techniqueName } from '../services/catalogue'
  import { runCommand, withKey } from '../services/commands'
  import { openGuide } from '../services/guide.svelte'
  import Sentence from '../steps/Sentence.svelte'
  import { provesSomething } from './drawing.svelte'

  const { review }: { review: Review } = $props()
  const { words, fault, technique, assumesUnique } = $derived(review)
</script>

<div class="title">
  {#if fault}
    <h3 class="error">{fault.isUnread ? 'Cannot be read' : 'Not proved'}</h3>
  {:else if provesSomething(review)}
    <h3 title={technique && techniqueInfo(technique)?.idea}>
      {technique ? techniqueName(technique) : 'It holds'}
    </h3>
    <span class="proved" title="The checker has proved this without looking at the solution.">
      <BadgeCheck size={14} />Proved{assumesUnique ? ', given one solution' : ''}
    </span>
  {:else}
    <h3 class="soft">Nothing follows yet</h3>
  {/if}
</div>
<p><Sentence {words} hasTerms /></p>
{#if fault?.holdsAfterBasics}
  <div class="basics">
    <span class="soft">It holds once the basic steps are taken.</span>
    <button
      type="button"
      title={withKey('As one move', 'apply-basics')}
      onclick={() => runCommand('apply-basics')}
    >
      Apply basics
    </button>
  </div>
{:else if technique}
  <button type="button" class="quiet" onclick={() => openGuide(technique)}>
    Learn this technique
  </button>
{/if}

<style>
  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 8px;
  }
  h3 {
    font-size: 16px;
  }
  .proved {
    display: flex;
    align-items: center;
    gap: 3px;
    color: var(--success);
    font-size: 12px;
    font-weight: 600;
  }
  p {
    font-size: 14px;
    line-height: 1.5;
    user-select: text;
  }
  .basics {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  .quiet {
    justify-self: start;
    margin: -2px -8px;
  }
</style>
