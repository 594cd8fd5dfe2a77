<script lang="ts">
  import { range } from '../../../src-shared/model/geometry'
  import { CELL } from '../metrics'

  interface Props {
    size: number
    /** The path between the boxes. */
    borders: string
    /** Borders that the eye cannot foresee are drawn heavier. */
    isIrregular: boolean
  }

  const { size, borders, isIrregular }: Props = $props()

  const lines = (step: number): string =>
    range(size / step + 1)
      .map((i) => `M0 ${i * step * CELL}H${size * CELL}M${i * step * CELL} 0V${size * CELL}`)
      .join('')
</script>

<path class="cells" d={lines(1)} />
<path class={['boxes', { irregular: isIrregular }]} d={lines(size) + borders} />

<style>
  path {
    fill: none;
    stroke-linecap: square;
    vector-effect: non-scaling-stroke;
    shape-rendering: crispEdges;
  }
  .cells {
    stroke: var(--cell-line);
    stroke-width: 1;
  }
  .boxes {
    stroke: var(--box-line);
    stroke-width: 2;
  }
  .irregular {
    stroke-width: 3;
  }
</style>
