<!-- Under the digits: the selection's lighting, the player's colours, and what the highlight picks out. -->
<script lang="ts">
  import { countBits, digitsOf } from '../../src-shared/model/mask'
  import type { Cell, Mask } from '../../src-shared/model/vocabulary'
  import type { Metrics } from '../board/metrics'
  import { outline } from '../board/outline'
  import { selection } from '../board/selection.svelte'
  import { paintColour } from '../board/tints'
  import { wedge } from '../board/wedge'
  import { settings } from '../services/settings.svelte'
  import { highlight } from './highlight.svelte'
  import { litCells, litDigit } from './lighting'
  import LitDigit from './LitDigit.svelte'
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
  /** A hint and the tools have bands and discs of their own, for which the lighting would be taken. */
  const isLit = $derived(
    settings.showLighting &&
      !player.game.isSolved &&
      !player.tool &&
      player.hints.shapes.length === 0,
  )
  const selected = $derived(isLit ? selection.cells : [])
  const digit = $derived(litDigit(grid, selected))

  /** A colour for each highlighted digit that the cell holds or may hold. */
  function highlightsOf(cell: Cell): string[] {
    if (!highlight.isOn) return []
    const marks = shown?.[cell] ?? marksIn(grid, cell, isAutomatic)
    if (highlight.showsPairs) return countBits(marks) === 2 ? ['var(--highlight-0)'] : []
    const digits = grid.digit(cell) ? [grid.digit(cell)] : digitsOf(marks)
    return digits.flatMap((digit) => highlight.colourOf(digit) ?? [])
  }
</script>

<path class="lit-houses" d={outline(metrics.size, litCells(player.puzzle, selected), 0)} />
{#each cells as cell (cell)}
  {const colours = $derived(grid.marks.colours[cell])}
  {const highlights = $derived(highlightsOf(cell))}
  {#each digitsOf(colours) as colour, i (colour)}
    <path
      class="colour"
      d={wedge(metrics.corner(cell), i, countBits(colours))}
      style:fill={paintColour(colour, 'cell')}
    />
  {/each}
  {#if colours}<rect class="edge" {...metrics.bounds([cell])} />{/if}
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
{#if digit && !highlight.colourOf(digit)}<LitDigit {player} {metrics} {cells} {digit} />{/if}

<style>
  .lit-houses {
    fill: var(--lit-house);
    fill-opacity: var(--lit-house-opacity);
  }
  .colour {
    stroke: var(--board);
    stroke-width: 1;
    stroke-linejoin: round;
  }
  /* A cell's lines are as light as its paint, and need the board on either side. */
  .edge {
    fill: none;
    stroke: var(--board);
    stroke-width: 3;
    vector-effect: non-scaling-stroke;
  }
  .mark {
    fill-opacity: 0.4;
  }
</style>
