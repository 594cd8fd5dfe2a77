<script lang="ts">
  import { digitsOf } from '../../../src-shared/model/mask'
  import { symbolOf } from '../../../src-shared/model/symbols'
  import type { Cell, Mask } from '../../../src-shared/model/vocabulary'
  import type { BoardState } from '../board-state'
  import type { Metrics } from '../metrics'

  interface Props {
    board: BoardState
    metrics: Metrics
    cells: readonly Cell[]
    markSize: number
  }

  const { board, metrics, cells, markSize }: Props = $props()
  const { puzzle, symbols, digits, marks, conflicts = [], shapes = [] } = $derived(board)
  const clashing = $derived(new Set(conflicts.flatMap((conflict) => conflict.cells)))

  /** A cell's marks are one text with a place for each character: a 25x25 has thousands. */
  function lettering(cell: Cell, mask: Mask): { text: string; x: string; y: string } {
    const glyphs = digitsOf(mask).flatMap((digit) => {
      const { x, y } = metrics.spot([cell, digit])
      return [...symbolOf(symbols, digit)].map((glyph, i, { length }) => ({
        glyph,
        x: x + (i - (length - 1) / 2) * markSize * 0.52,
        y,
      }))
    })
    return {
      text: glyphs.map(({ glyph }) => glyph).join(''),
      x: glyphs.map(({ x }) => x.toFixed(1)).join(' '),
      y: glyphs.map(({ y }) => y.toFixed(1)).join(' '),
    }
  }
</script>

<g class="digits" font-size={symbols === 'numbers' && puzzle.size > 9 ? 54 : 60}>
  {#each cells as cell (cell)}
    {const digit = $derived(digits[cell])}
    {#if digit}
      {const { x, y } = $derived(metrics.middle(cell))}
      <text class={{ given: puzzle.givens[cell], clashing: clashing.has(cell) }} {x} {y}>
        {symbolOf(symbols, digit)}
      </text>
    {/if}
  {/each}
</g>
<g class={['marks', { receded: shapes.length > 0 }]} font-size={markSize}>
  {#each cells as cell (cell)}
    {const mask = $derived(marks?.[cell] ?? 0)}
    {#if mask}
      {const { text, x, y } = $derived(lettering(cell, mask))}
      <text {x} {y}>{text}</text>
    {/if}
  {/each}
</g>

<style>
  g {
    text-anchor: middle;
    dominant-baseline: central;
  }
  .digits {
    fill: var(--accent);
    font-weight: 400;
  }
  .given {
    fill: var(--text);
    font-weight: 560;
  }
  .clashing {
    fill: var(--danger);
  }
  .marks {
    fill: var(--mark);
    font-weight: 450;
  }
  .receded {
    fill: var(--mark-receded);
    font-weight: 330;
  }
</style>
