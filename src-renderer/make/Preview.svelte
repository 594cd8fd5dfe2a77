<!-- A page in small, as it will print. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { MARGIN_MM, paper, PAPER_MM } from './paper.svelte'

  const { label = 'The first page', children }: { label?: string; children: Snippet } = $props()
  const PIXELS_A_MM = 96 / 25.4
  const { width, height } = $derived(PAPER_MM[paper.size])
  let room = $state(0)
</script>

<div
  class="frame"
  role="img"
  aria-label={label}
  style:aspect-ratio="{width} / {height}"
  bind:clientWidth={room}
>
  <div
    class="paper"
    inert
    style:width="{width}mm"
    style:height="{height}mm"
    style:padding="{MARGIN_MM}mm"
    style:scale={room / (width * PIXELS_A_MM)}
  >
    {@render children()}
  </div>
</div>

<style>
  .frame {
    overflow: clip;
    contain: size;
    border: 1px solid var(--border);
    background: white;
  }
  /* What would not fit the first page moves to a column that is out of sight. */
  .paper {
    columns: 1;
    column-gap: 100mm;
    column-fill: auto;
    transform-origin: 0 0;
  }
  .paper :global(svg path) {
    shape-rendering: auto;
  }
</style>
