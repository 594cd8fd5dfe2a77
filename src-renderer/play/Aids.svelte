<!-- What the app may add to the board: candidates, and highlights. -->
<script lang="ts">
  import { symbolOf, type SymbolSet } from '../../src-shared/model/symbols'
  import { digitsUpTo } from '../board/digit-list'
  import { onCommands } from '../services/commands'
  import { highlight } from './highlight.svelte'
  import type { Player } from './player.svelte'

  const { player, symbols }: { player: Player; symbols: SymbolSet } = $props()
  const toggle = (): void => player.update({ autoCandidates: !player.game.autoCandidates })
  const digits = $derived(digitsUpTo(player.puzzle.size))
  const shown = $derived(highlight.digits)
  const chosen = $derived(highlight.showsPairs ? 'pairs' : shown.length > 1 ? 'several' : shown[0])

  onCommands({ 'auto-candidates': toggle })
</script>

<div class="aids">
  <label class="check">
    <input type="checkbox" bind:checked={() => player.game.autoCandidates, toggle} />
    Auto candidates
  </label>
  <select
    aria-label="Highlight"
    title="Highlight a digit (F1 to F9) or pairs (F10)"
    bind:value={() => chosen, (wanted) => wanted === 'several' || highlight.showOnly(wanted)}
  >
    <option value={undefined}>No highlight</option>
    {#each digits as digit (digit)}
      <option value={digit}>The {symbolOf(symbols, digit)}s</option>
    {/each}
    <option value="pairs">Two candidates</option>
    {#if shown.length > 1}<option value="several">{shown.length} digits</option>{/if}
  </select>
</div>
{#if shown.length > 0}
  <div class="digits" role="group" aria-label="Highlighted digits">
    {#each digits as digit (digit)}
      {const symbol = $derived(symbolOf(symbols, digit))}
      <button
        type="button"
        aria-label="Highlight the {symbol}s"
        title="Highlight the {symbol}s too{digit <= 9 ? ` (Shift+F${digit})` : ''}"
        aria-pressed={shown.includes(digit)}
        style:background-color={highlight.colourOf(digit)}
        onclick={() => highlight.toggle(digit)}
      >
        {symbol}
      </button>
    {/each}
  </div>
{/if}

<style>
  .aids {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    white-space: nowrap;
  }
  select {
    min-width: 0;
  }
  .digits {
    display: grid;
    grid-template-columns: repeat(9, minmax(0, 1fr));
    gap: 3px;
    margin-top: -4px;
  }
  button {
    height: 24px;
    padding: 0;
    border-radius: 12px;
    color: var(--text-soft);
    font-size: 12px;
  }
  button[aria-pressed='true'] {
    border-color: var(--mark);
    color: var(--text);
    font-weight: 650;
  }
</style>
