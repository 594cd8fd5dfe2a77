<!-- The puzzle's rules in words, for a side pane. -->
<script lang="ts" module>
  // Folded away, they stay so in every view.
  let isOpen = $state(true)
</script>

<script lang="ts">
  import { kindName, type RuleSet } from '../../src-shared/model/rules'
  import { ruleSentences } from './rule-sentences'

  const { puzzle }: { puzzle: RuleSet } = $props()
  const sentences = $derived(ruleSentences(puzzle))
  const kind = $derived(kindName(puzzle))
</script>

{#if sentences.length > 0}
  <section aria-label="Rules">
    <details bind:open={isOpen}>
      <summary class="truncated" title={kind}>Rules: {kind}</summary>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <ul class="soft" tabindex="0">
        {#each sentences as sentence (sentence)}<li>{sentence}</li>{/each}
      </ul>
    </details>
  </section>
{/if}

<style>
  section {
    flex: none;
    padding: 7px 16px;
    border-bottom: 1px solid var(--border);
    font-size: 12px;
  }
  summary {
    font-weight: 600;
    cursor: pointer;
  }
  summary::marker {
    color: var(--text-soft);
  }
  /* A small window keeps its room for the step or the keypad. */
  ul {
    max-height: max(2.6lh, 30vh - 125px);
    overflow-y: auto;
    user-select: text;
  }
  li {
    margin-top: 3px;
  }
</style>
