<!-- The digit that a single places, as a green square, so that it is not taken for one that was there. -->
<script lang="ts">
  import type { Candidate } from '../../src-shared/model/vocabulary'
  import type { Metrics } from '../board/metrics'

  const { placed, metrics }: { placed: Candidate; metrics: Metrics } = $props()
  const { x, y } = $derived(metrics.middle(placed[0]))
  const SIDE = 62
</script>

<rect x={x - SIDE / 2} y={y - SIDE / 2} width={SIDE} height={SIDE} rx="10" />
<text {x} {y}>{placed[1]}</text>

<style>
  rect {
    fill: var(--placed);
  }
  text {
    fill: var(--board);
    font-size: 50px;
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
