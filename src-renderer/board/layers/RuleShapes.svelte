<!-- The rules' areas and lines. They let through what lies below, and the digits go on top. -->
<script lang="ts">
  import { CELL } from '../metrics'
  import type { RuleDrawing } from '../rule-drawing'

  const { size, drawing }: { size: number; drawing: RuleDrawing } = $props()
</script>

{#each drawing.areas as { outline, hatching }, i (i)}
  <path class={['area', hatching ? 'hatched' : 'shaded']} d={hatching ?? outline} />
{/each}
{#if drawing.lines.length > 0}
  <!-- An inner SVG clips the lines' ends to the grid. -->
  <svg width={size * CELL} height={size * CELL}>
    {#each drawing.lines as line, i (i)}<path class="line" d={line} />{/each}
  </svg>
{/if}

<style>
  .shaded {
    fill: var(--shade);
    fill-opacity: var(--shade-opacity);
  }
  .hatched {
    fill: none;
    stroke: var(--shade);
    stroke-opacity: var(--shade-opacity);
    stroke-width: 6;
  }
  /* Broad and pale: a fine line through a pencil mark would seem to strike it out. */
  .line {
    fill: none;
    stroke: var(--rule-line);
    stroke-opacity: var(--rule-line-opacity);
    stroke-width: 11;
  }
</style>
