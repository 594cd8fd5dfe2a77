<!-- A chain or net, one inference at a time. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { onCommands } from '../services/commands'
  import type { Reading } from './reading.svelte'
  import Sentence from './Sentence.svelte'

  const { reading }: { reading: Reading } = $props()
  const id = $props.id()

  $effect(() => {
    document.getElementById(`${id}-${reading.index}`)?.scrollIntoView({ block: 'nearest' })
  })

  onCommands({
    'next-inference': () => reading.move(1),
    'previous-inference': () => reading.move(-1),
    'fold-inference': () => reading.fold(),
  })
</script>

{#if reading.index >= 0}
  <div class="bar">
    <button type="button" class="quiet" onclick={() => (reading.index = -1)}>
      Show the whole picture
    </button>
    <span class="soft">{reading.index + 1} of {reading.lines.length}</span>
  </div>
  <!-- It takes the focus, or Enter would go to whichever button was pressed last. -->
  <div
    role="tree"
    tabindex="0"
    aria-label="Inferences"
    aria-activedescendant="{id}-{reading.index}"
    {@attach (tree) => tree.focus({ preventScroll: true })}
  >
    {#each reading.lines as { inference, depth, isOpen }, index (inference)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the commands move and fold) -->
      <div
        id="{id}-{index}"
        role="treeitem"
        class={{ ahead: index > reading.index }}
        aria-level={depth + 1}
        aria-selected={index === reading.index}
        aria-expanded={inference.inner && isOpen}
        style:margin-left="{Math.min(depth, 8) * 10}px"
        onclick={() => (inference.inner ? reading.fold(index) : (reading.index = index))}
      >
        <span class="twist">
          {#if inference.inner}
            {#if isOpen}<ChevronDown size={14} />{:else}<ChevronRight size={14} />{/if}
          {/if}
        </span>
        <span><Sentence words={inference.words} /></span>
      </div>
    {/each}
  </div>
  <p class="spoken-only" aria-live="polite">
    <Sentence words={reading.lines[reading.index].inference.words} />
  </p>
{/if}

<style>
  .bar {
    display: flex;
    align-items: center;
    justify-content: space-between;
    position: sticky;
    top: calc(-1 * var(--scroller-padding, 0px));
    margin: 0 -8px;
    padding: 2px 8px 2px 0;
    background: var(--surface);
  }
  [role='tree'] {
    margin: -6px -8px 0;
    outline: none;
  }
  [role='treeitem'] {
    display: flex;
    padding: 4px 8px 4px 2px;
    border-radius: 6px;
    scroll-margin: 40px;
    cursor: pointer;
  }
  [aria-selected='true'] {
    background: var(--accent-soft);
  }
  :focus-visible > [aria-selected='true'] {
    box-shadow: inset 2px 0 var(--accent);
  }
  .ahead {
    color: var(--text-soft);
  }
  .twist {
    flex: none;
    width: 16px;
    padding-top: 2px;
    color: var(--text-soft);
  }
</style>
