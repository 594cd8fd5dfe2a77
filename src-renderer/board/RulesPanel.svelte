<!-- The puzzle's rules in words, for a side pane. -->
<script lang="ts" module>
  // Folded away, they stay so. While rules are added they start so, or each would push the tools down.
  const unfolded = $state({ reading: true, adding: false })
</script>

<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize-2'
  import type { Puzzle } from '../../src-shared/model/puzzle'
  import { kindName } from '../../src-shared/model/rules'
  import Dialog from '../ui/Dialog.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import { settersRules, statedRules } from './rule-words'
  import RuleList from './RuleList.svelte'

  const { puzzle, isAdding = false }: { puzzle: Puzzle; isAdding?: boolean } = $props()
  const purpose = $derived(isAdding ? 'adding' : 'reading')
  const rules = $derived(statedRules(puzzle))
  const setters = $derived(settersRules(puzzle))
  const kind = $derived(kindName(puzzle))
  let room = $state(0)
  let needed = $state(0)
  let showsAll = $state(false)
</script>

{#if rules.length > 0 || setters}
  <section aria-label="Rules">
    <details bind:open={unfolded[purpose]}>
      <summary class="truncated" title={kind}>Rules: {kind}</summary>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <div class="sentences soft" tabindex="0" bind:clientHeight={room}>
        <div bind:clientHeight={needed}><RuleList {rules} {setters} /></div>
      </div>
    </details>
    {#if unfolded[purpose] && needed > room + 1}
      <div class="more">
        <IconButton icon={Maximize} label="Show all the rules" onclick={() => (showsAll = true)} />
      </div>
    {/if}
  </section>
  {#if showsAll}
    <Dialog title="Rules" width={480} onclose={() => (showsAll = false)}>
      <RuleList {rules} {setters} />
    </Dialog>
  {/if}
{/if}

<style>
  section {
    position: relative;
    flex: none;
    padding: 7px 16px;
    border-bottom: 1px solid var(--border);
    font-size: 12px;
  }
  summary {
    font-weight: 600;
  }
  section:has(.more) summary {
    margin-right: 20px;
  }
  summary::marker {
    color: var(--text-soft);
  }
  /* A small window keeps its room for the step or the keypad. */
  .sentences {
    max-height: max(3.6lh, 45vh - 215px);
    margin-top: 4px;
    overflow-y: auto;
  }
  .more {
    position: absolute;
    top: 3px;
    right: 10px;
  }
  .more :global(button) {
    width: 24px;
    height: 24px;
    padding: 5px;
  }
</style>
