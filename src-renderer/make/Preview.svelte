<!-- A page in small, as it will print. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { PaperSize } from '../../src-shared/contract/make'
  import { paper } from './paper.svelte'

  const { children }: { children: Snippet } = $props()
  const SHAPES: Record<PaperSize, string> = { A4: '210 / 297', Letter: '8.5 / 11' }
</script>

<div role="img" aria-label="The first page" style:aspect-ratio={SHAPES[paper.size]}>
  {@render children()}
</div>

<style>
  div {
    padding: 16px;
    overflow: hidden;
    border: 1px solid var(--border);
    background: white;
  }
  /* Lines keep their width on screen, which on so small a page would swamp the digits. */
  div :global(svg path.boxes) {
    stroke-width: 1;
  }
  div :global(.cells) {
    stroke-opacity: 0.4;
  }
</style>
