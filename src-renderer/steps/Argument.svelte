<!-- A chain or net, one inference at a time. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { plainText } from '../../src-shared/explain/words'
  import { techniqueName } from '../services/catalogue'
  import { onCommands } from '../services/commands'
  import LessonButton from './LessonButton.svelte'
  import Sentence from './Sentence.svelte'
  import type { Walkthrough } from './walkthrough.svelte'

  const { walkthrough }: { walkthrough: Walkthrough } = $props()
  const id = $props.id()
  let tree: HTMLElement | undefined = $state()

  $effect(() => {
    document.getElementById(`${id}-${walkthrough.index}`)?.scrollIntoView({ block: 'nearest' })
    // The focus may have been on a term of the line that was left.
    if (document.activeElement === document.body) tree?.focus({ preventScroll: true })
  })

  function choose(index: number, { target }: MouseEvent): void {
    const isOnTerm = (target as Element).matches('[role=button]')
    if (walkthrough.lines[index].inference.inner && !isOnTerm) walkthrough.fold(index)
    else walkthrough.index = index
  }

  onCommands({
    'next-inference': () => walkthrough.move(1),
    'previous-inference': () => walkthrough.move(-1),
    'fold-inference': () => walkthrough.fold(),
  })
</script>

{#if walkthrough.index >= 0}
  <div class="bar">
    <button type="button" class="quiet" onclick={() => (walkthrough.index = -1)}>
      Show the whole picture
    </button>
    <span class="soft" title="The ↓ and ↑ keys move from one inference to the next.">
      <span aria-hidden="true">↑↓</span>
      {walkthrough.index + 1} of {walkthrough.lines.length}
    </span>
  </div>
  <!-- It takes the focus, or Enter would go to whichever button was pressed last. -->
  <div
    bind:this={tree}
    role="tree"
    tabindex="0"
    aria-label="Inferences"
    aria-activedescendant="{id}-{walkthrough.index}"
    {@attach (element) => element.focus({ preventScroll: true })}
  >
    {#each walkthrough.lines as { inference, depth, isOpen }, index (inference)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the commands move and fold) -->
      <div
        id="{id}-{index}"
        role="treeitem"
        class={{ ahead: index > walkthrough.index }}
        aria-level={depth + 1}
        aria-selected={index === walkthrough.index}
        aria-expanded={inference.inner && isOpen}
        style:margin-left="{Math.min(depth, 8) * 10}px"
        onclick={(event) => choose(index, event)}
      >
        <span class="chevron">
          {#if inference.inner}
            {#if isOpen}<ChevronDown size={14} />{:else}<ChevronRight size={14} />{/if}
          {/if}
        </span>
        <span>
          <Sentence words={inference.words} hasTerms={index === walkthrough.index} />
          {#if index === walkthrough.index && inference.technique}
            <LessonButton
              technique={inference.technique}
              text={techniqueName(inference.technique)}
            />
          {/if}
        </span>
      </div>
    {/each}
  </div>
  <p class="spoken-only" aria-live="polite">
    {plainText(walkthrough.lines[walkthrough.index].inference.words)}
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
    white-space: nowrap;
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
  [role='treeitem'] :global(.lesson) {
    height: 1lh;
    vertical-align: top;
    line-height: 1.55;
    font-size: 12px;
  }
  .ahead {
    color: var(--text-soft);
  }
  .chevron {
    flex: none;
    width: 16px;
    padding-top: 2px;
    color: var(--text-soft);
  }
</style>
