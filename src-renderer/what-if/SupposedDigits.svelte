<!-- Over the board: the supposed digit and the singles that follow, each with its place in their order. -->
<script lang="ts">
  import { symbolOf, type SymbolSet } from '../../src-shared/model/symbols'
  import type { Cell } from '../../src-shared/model/vocabulary'
  import Tag from '../board/layers/Tag.svelte'
  import { CELL, type Metrics } from '../board/metrics'
  import type { SupposedDigit } from './supposed'

  interface Props {
    supposed: ReadonlyMap<Cell, SupposedDigit>
    metrics: Metrics
    cells: readonly Cell[]
    symbols: SymbolSet
  }

  const { supposed, metrics, cells, symbols }: Props = $props()
  const isLarge = $derived(metrics.size > 9)
  const height = $derived(isLarge ? 32 : 24)
</script>

{#each cells as cell (cell)}
  {const entry = $derived(supposed.get(cell))}
  {#if entry}
    {const { digit, number, isSpare } = $derived(entry)}
    {const text = $derived(number === 0 ? 'if' : `${number}`)}
    {const width = $derived(height * Math.max(1, 0.25 + 0.53 * text.length))}
    {const { x, y } = $derived(metrics.corner(cell))}
    {const middle = $derived(metrics.middle(cell))}
    <text
      class={{ spare: isSpare }}
      x={middle.x}
      y={middle.y + (isLarge ? 10 : 3)}
      font-size={isLarge ? 50 : 56}
    >
      {symbolOf(symbols, digit)}
    </text>
    <Tag
      centre={{ x: x + CELL - 4 - width / 2, y: y + 4 + height / 2 }}
      {width}
      {height}
      {text}
      colour={isSpare ? 'var(--mark-receded)' : 'var(--on)'}
    />
  {/if}
{/each}

<style>
  text {
    fill: var(--on);
    font-weight: 650;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .spare {
    font-weight: 250;
  }
</style>
