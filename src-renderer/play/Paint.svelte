<!-- Under the digits: the player's colours, and the cells that the highlight picks out. -->
<script lang="ts">
  import { countBits, digitBit } from '../../src-shared/model/mask'
  import type { Cell } from '../../src-shared/model/vocabulary'
  import type { Metrics } from '../board/metrics'
  import { washColour } from '../board/tints'
  import { marksIn } from './notes'
  import { playInput } from './play-input.svelte'
  import type { Player } from './player.svelte'

  const { player, metrics, cells }: { player: Player; metrics: Metrics; cells: readonly Cell[] } =
    $props()
  const { grid } = $derived(player)
  const isAutomatic = $derived(player.game.autoCandidates)

  function highlightOf(cell: Cell): 'digit' | 'mark' | undefined {
    const { highlight } = playInput
    if (!highlight) return undefined
    const marks = marksIn(grid, cell, isAutomatic)
    if (highlight === 'pairs') return countBits(marks) === 2 ? 'mark' : undefined
    return grid.digit(cell) === highlight
      ? 'digit'
      : marks & digitBit(highlight)
        ? 'mark'
        : undefined
  }
</script>

{#each cells as cell (cell)}
  {const colour = $derived(grid.marks.colours[cell])}
  {const highlight = $derived(highlightOf(cell))}
  {#if colour}<rect
      class="colour"
      {...metrics.bounds([cell])}
      style:fill={washColour(colour - 1)}
    />{/if}
  {#if highlight}<rect class={highlight} {...metrics.bounds([cell], 4)} rx="12" />{/if}
{/each}

<style>
  .colour {
    fill-opacity: 0.32;
  }
  .digit {
    fill: var(--highlight);
  }
  .mark {
    fill: var(--highlight);
    fill-opacity: 0.4;
  }
</style>
