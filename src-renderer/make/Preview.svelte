<!-- A page in small, as it will print. -->
<script lang="ts">
  import type { PaperSize } from '../../src-shared/contract/make'
  import Page from './Page.svelte'
  import type { Figure, PerPage } from './pages'

  interface Props {
    figures: readonly Figure[]
    perPage: PerPage
    paper: PaperSize
  }

  const { figures, perPage, paper }: Props = $props()
  const SHAPES: Record<PaperSize, string> = { A4: '210 / 297', Letter: '8.5 / 11' }
</script>

<div role="img" aria-label="The first page" style:aspect-ratio={SHAPES[paper]}>
  <Page {figures} {perPage} />
</div>

<style>
  div {
    padding: 16px;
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
