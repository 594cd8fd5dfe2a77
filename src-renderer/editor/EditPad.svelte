<!-- The keys of the editor, for the mouse. The keyboard has its own, so Tab passes these by. -->
<script lang="ts">
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left'
  import Eraser from '@lucide/svelte/icons/eraser'
  import { range } from '../../src-shared/model/geometry'
  import { symbolOf } from '../../src-shared/model/symbols'
  import { selection } from '../board/selection.svelte'
  import { thenBoard } from '../board/then-board'
  import { symbolsFor } from '../services/settings.svelte'
  import { workspace } from '../services/workspace.svelte'
  import { editor } from './editor.svelte'

  const { puzzle } = $derived(workspace)
  const disabled = $derived(selection.cells.length === 0)
</script>

{#snippet key(text: string, action: () => void)}
  <button type="button" tabindex="-1" {disabled} onclick={thenBoard(action)}>{text}</button>
{/snippet}

<div
  role="group"
  aria-label="Keypad"
  style:--columns={editor.tool === 'cages' ? 11 : Math.min(puzzle.size + 1, 10)}
>
  {#if editor.tool === 'cages'}
    {#each range(10) as i (i)}
      {const numeral = (i + 1) % 10}
      {@render key(String(numeral), () => editor.addNumeral(numeral))}
    {/each}
    <button
      type="button"
      tabindex="-1"
      aria-label="End the sum"
      title="End the sum"
      disabled={!editor.pending}
      onclick={thenBoard(() => editor.finishCage())}
    >
      <CornerDownLeft size={14} />
    </button>
  {:else}
    {#each range(puzzle.size) as bit (bit)}
      {@render key(symbolOf(symbolsFor(puzzle), bit + 1), () => editor.place(bit + 1))}
    {/each}
    <button
      type="button"
      tabindex="-1"
      aria-label="Erase"
      title="Erase"
      {disabled}
      onclick={thenBoard(() => editor.erase())}
    >
      <Eraser size={14} />
    </button>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 2px;
  }
  button {
    padding: 0;
  }
</style>
