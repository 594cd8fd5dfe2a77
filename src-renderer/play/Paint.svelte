<!-- Under the digits: the player's colours, and the cells that the highlight picks out. -->
<script lang="ts">
  import { countBits, digitsOf } from '../../src-shared/model/mask'
  import type { Cell, Mask } from '../../src-shared/model/vocabulary'
  import type { Metrics } from '../board/metrics'
  import { washColour } from '../board/tints'
  import { wedge } from '../board/wedge'
  import { highlight } from './highlight.svelte'
  import { marksIn } from './notes'
  import type { Player } from './player.svelte'

  interface Props {
    player: Player
    metrics: Metrics
    cells: readonly Cell[]
    /** The marks on the board, where a tool shows others than the game does. */
    shown?: readonly Mask[]
  }

  const { player, metrics, cells, shown }: Props = $props()
  const { grid } = $derived(player)
  const isAutomatic = $derived(player.game.autoCandidates)

  /** A colour for each highlighted digit that the cell holds or may hold. */
  function highlightsOf(cell: Cell): string[] {
    if (!highlight.isOn) return []
    const marks = shown?.[cell] ?? marksIn(grid, cell, isAutomatic)
    if (highlight.showsPairs) return countBits(marks) === 2 ? ['var(--highlight-0)'] : []
    const digits = grid.digit(cell) ? [grid.digit(cell)] : digitsOf(marks)
    return digits.flatMap((digit) => highlight.colourOf(digit) ?? [])
  }
</script>

{#each cells as cell (cell)}
  {const colours = $derived(grid.marks.colours[cell])}
  {const highlights = $derived(highlightsOf(cell))}
  {#each digitsOf(colours) as colour, i (colour)}
    <path
      class="colour"
      d={wedge(metrics.corner(cell), i, countBits(colours))}
      style:fill={washColour(colour - 1)}
    />
  {/each}
  {#each highlights as fill, i (i)}
    {const { x, y, height } = $derived(metrics.bounds([cell], 4))}
    {const width = $derived(height / highlights.length)}
    <rect
      class={grid.digit(cell) ? 'digit' : 'mark'}
      x={x + i * width}
      {y}
      {width}
      {height}
      rx={12 / highlights.length}
      style:fill
    />
  {/each}
{/each}

<style>
  .colour {
    fill-opacity: 0.32;
  }
  .mark {
    fill-opacity: 0.4;
  }
</style>
