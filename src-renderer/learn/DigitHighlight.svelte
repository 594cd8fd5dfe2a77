<!-- Under the digits: the cells that may still hold one digit. -->
<script lang="ts">
  import { range } from '../../src-shared/model/geometry'
  import type { Position } from '../../src-shared/model/position'
  import type { Cell, Digit } from '../../src-shared/model/vocabulary'
  import type { Metrics } from '../board/metrics'

  interface Props {
    position: Position
    digit: Digit
    /** In these only the candidate is highlighted. */
    shaded: ReadonlySet<Cell>
    metrics: Metrics
  }

  const { position, digit, shaded, metrics }: Props = $props()
  const cells = $derived(range(position.digits.length).filter((cell) => position.has(cell, digit)))
</script>

{#each cells as cell (cell)}
  {#if !shaded.has(cell)}<rect class="highlighted" {...metrics.bounds([cell], 4)} rx="12" />{/if}
  {const { x, y } = $derived(metrics.spot([cell, digit]))}
  <circle cx={x} cy={y} r={metrics.discRadius} />
{/each}

<style>
  .highlighted {
    fill: var(--highlight-0);
    fill-opacity: 0.4;
  }
  circle {
    fill: var(--highlight-0);
    stroke: var(--text-soft);
    stroke-width: 1.5;
  }
</style>
