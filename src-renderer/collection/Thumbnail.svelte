<script lang="ts">
  import { range } from '../../src-shared/model/geometry'
  import type { Puzzle } from '../../src-shared/model/puzzle'

  const { puzzle }: { puzzle: Puzzle } = $props()
  const { size, box, givens, cages } = $derived(puzzle)

  const corner = (cell: number, dx: number, dy: number): string =>
    `M${(cell % size) + dx} ${Math.floor(cell / size) + dy}`

  const dots = $derived(
    givens
      .map((digit, cell) => (digit ? `${corner(cell, 0.17, 0.17)}h.66v.66h-.66z` : ''))
      .join(''),
  )

  const boxLines = $derived(
    range(size)
      .slice(1)
      .map((i) => (i % box[0] ? '' : `M0 ${i}H${size}`) + (i % box[1] ? '' : `M${i} 0V${size}`))
      .join(''),
  )

  /** A cage is drawn as bars between its neighbouring cells, which reads better small than outlines. */
  const cageBars = $derived(
    cages
      ?.flatMap(({ cells }) =>
        cells.map((cell) => {
          const centre = corner(cell, 0.5, 0.5)
          const across = (cell + 1) % size > 0 && cells.includes(cell + 1) ? 1 : 0
          return `${centre}h${across}${centre}v${cells.includes(cell + size) ? 1 : 0}`
        }),
      )
      .join(''),
  )
</script>

<svg viewBox="0 0 {size} {size}" aria-hidden="true">
  <path class="lines" d={boxLines} />
  {#if cageBars}<path class="cages" d={cageBars} />{/if}
  <path class="givens" d={dots} />
</svg>

<style>
  svg {
    flex: none;
    width: 47px;
    height: 47px;
    border: 1px solid var(--cell-line);
    border-radius: 4px;
    background: var(--board);
  }
  .lines {
    stroke: var(--cell-line);
    vector-effect: non-scaling-stroke;
  }
  .cages {
    stroke: var(--mark-receded);
    stroke-width: 0.4;
    stroke-linecap: round;
    fill: none;
  }
  .givens {
    fill: var(--mark);
  }
</style>
