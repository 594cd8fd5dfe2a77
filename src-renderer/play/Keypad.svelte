<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete'
  import { range } from '../../src-shared/model/geometry'
  import { symbolOf, type SymbolSet } from '../../src-shared/model/symbols'
  import { COLOURS } from '../../src-shared/play/game'
  import { washColour } from '../board/tints'
  import Segmented from '../ui/Segmented.svelte'
  import { MODES, playInput } from './play-input.svelte'
  import type { Player } from './player.svelte'

  const { player, symbols }: { player: Player; symbols: SymbolSet } = $props()
  const { size } = $derived(player.puzzle)
  const digits = $derived(range(size).map((i) => i + 1))
  const placed = $derived(Map.groupBy(range(size * size), (cell) => player.grid.digit(cell)))
  const MOST_COLUMNS = 7
  /** The digits and Erase, in as few rows as will hold them, and those evenly filled. */
  const columns = $derived(Math.ceil((size + 1) / Math.ceil((size + 1) / MOST_COLUMNS)))
  const TARGETS = [
    { value: false, label: 'Cells', title: 'A digit from 1 to 6 chooses the colour (V)' },
    { value: true, label: 'Candidates', title: 'A digit paints that candidate (B)' },
  ]
</script>

<!-- The pointer leaves the focus on the board, so that the arrows go on working. -->
<div
  class="keypad"
  role="presentation"
  inert={player.game.isSolved}
  onmousedown={(event) => event.preventDefault()}
>
  <Segmented label="Mode" options={MODES} bind:value={playInput.mode} />
  {#if playInput.mode === 'colour'}
    <Segmented label="What to colour" options={TARGETS} bind:value={playInput.paintsMarks} />
    <div class="keys" role="group" aria-label="Colours" style:--columns={COLOURS + 1}>
      {#each range(COLOURS) as i (i)}
        <button
          type="button"
          class="swatch"
          aria-label="Colour {i + 1}"
          aria-pressed={playInput.colour === i + 1}
          style:--swatch={washColour(i)}
          onclick={() => playInput.paint(player, i + 1)}
        >
          {i + 1}
        </button>
      {/each}
      <button type="button" aria-label="Wipe colours" onclick={() => playInput.write(player, 0)}>
        <Delete size={17} />
      </button>
    </div>
  {/if}
  {#if playInput.mode !== 'colour' || playInput.paintsMarks}
    <div
      class={['keys', playInput.mode]}
      role="group"
      aria-label="Keypad"
      style:--columns={columns}
    >
      {#each digits as digit (digit)}
        <button
          type="button"
          class={{ spent: (placed.get(digit)?.length ?? 0) >= size }}
          onclick={() => playInput.write(player, digit)}
        >
          {symbolOf(symbols, digit)}
        </button>
      {/each}
      <button type="button" aria-label="Erase" onclick={() => playInput.write(player, 0)}>
        <Delete size={17} />
      </button>
    </div>
  {/if}
</div>

<style>
  .keypad {
    display: grid;
    gap: 8px;
  }
  [inert] {
    opacity: 0.45;
  }
  .keys {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 5px;
  }
  button {
    height: clamp(30px, 5vh, 44px);
    padding: 0;
  }
  .digit button {
    font-size: 19px;
  }
  .corner button:not(:last-child) {
    align-items: start;
    justify-content: start;
    padding: 3px 6px;
  }
  .spent {
    border-color: transparent;
    color: var(--text-soft);
    font-weight: 300;
  }
  .swatch {
    background-color: color-mix(in srgb, var(--swatch) 32%, transparent);
  }
  .swatch[aria-pressed='true'] {
    border: 2px solid var(--swatch);
  }
</style>
