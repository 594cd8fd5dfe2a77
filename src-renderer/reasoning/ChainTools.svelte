<!-- What comes next in a chain, and the ways to choose it that need no modifier key. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete'
  import { listOf } from '../../src-shared/model/notation'
  import { symbolOf, type SymbolSet } from '../../src-shared/model/symbols'
  import { selection } from '../board/selection.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import { isLoop, isStrongNext } from './chain-edits'
  import type { ChainInput } from './chain-input.svelte'
  import DigitButtons from './DigitButtons.svelte'

  const { input, size, symbols }: { input: ChainInput; size: number; symbols: SymbolSet } = $props()
  const { nodes, choice, entry, offered } = $derived(input)
  const entered = $derived(listOf(entry?.map((digit) => symbolOf(symbols, digit)) ?? []))
  /** A candidate is clicked on the board. Its button is for several cells, or for small ones. */
  const showsDigits = $derived(choice.kind === 'set' || selection.cells.length > 1 || size > 9)
</script>

<p class="prompt" aria-live="polite">
  {#if !nodes}
    Edit the text, or clear it to draw a chain.
  {:else if choice.kind === 'set' && entry}
    Click the cells of the set. The chain enters it by {entered}: choose the digit by which it
    <b>leaves</b>.
  {:else if choice.kind === 'set'}
    Click the cells of the set, then choose the digit by which the chain <b>enters</b> it.
  {:else if choice.kind === 'group'}
    Click one more candidate for the last node, to make it a <b>group</b>.
  {:else if nodes.length === 0}
    Click a candidate to start from, or go to its cell and type it.
  {:else if isLoop(nodes)}
    The loop is closed.
  {:else if isStrongNext(nodes)}
    Next, a <b>strong link</b> <i></i>: a candidate that must be true if the last is false.
  {:else}
    Next, a <b>weak link</b> <i class="weak"></i>: a candidate that must be false if the last is
    true.
  {/if}
</p>
<div class="tools">
  <button
    type="button"
    class="switch"
    title="Add a candidate to the last node (G, or Shift with the click or the digit)"
    aria-pressed={choice.kind === 'group'}
    disabled={!nodes?.length}
    onclick={() => input.toggleGroup()}
  >
    Group
  </button>
  <button
    type="button"
    class="switch"
    title="Go through cells that have one digit more than they can hold (S, then Space for each cell)"
    aria-pressed={choice.kind === 'set'}
    disabled={!nodes}
    onclick={() => input.toggleSet()}
  >
    Almost locked set
  </button>
  <IconButton
    icon={Delete}
    label="Take back the last node"
    title="Take back the last node (Backspace, or a right click)"
    disabled={!nodes?.length}
    onclick={() => input.takeBack()}
  />
</div>
{#if nodes && showsDigits && offered.length > 0}
  <DigitButtons
    label="Candidates"
    digits={offered}
    {symbols}
    onchoose={(digit) => input.type(digit)}
  />
{/if}

<style>
  /* The buttons stay put while the words change. */
  .prompt {
    min-height: 2lh;
  }
  b {
    font-weight: 600;
  }
  i {
    display: inline-block;
    width: 20px;
    border-top: 2px solid var(--link);
    vertical-align: middle;
  }
  .weak {
    border-top-style: dashed;
  }
  .tools {
    display: flex;
    gap: 5px;
  }
  .tools > button {
    flex: auto;
  }
</style>
