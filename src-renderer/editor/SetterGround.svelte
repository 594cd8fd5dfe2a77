<!-- What the setter's tools draw under the digits: the pattern, the symmetry, and the givens just removed. -->
<script lang="ts">
  import { withPartners } from '../../src-shared/setting/partners'
  import type { Metrics } from '../board/metrics'
  import { outline } from '../board/outline'
  import { selection } from '../board/selection.svelte'
  import { workspace } from '../services/workspace.svelte'
  import { editor } from './editor.svelte'
  import { setter } from './setter.svelte'

  const { metrics }: { metrics: Metrics } = $props()
  const { size, givens } = $derived(workspace.puzzle)
  const pattern = $derived(
    editor.pattern.filter((cell) => editor.tool === 'pattern' || !givens[cell]),
  )
  const partners = $derived.by(() => {
    const selected = new Set(selection.cells)
    return withPartners(size, editor.symmetry, selection.cells).filter(
      (cell) => !selected.has(cell),
    )
  })
</script>

{#each pattern as cell (cell)}<rect class="pattern" {...metrics.bounds([cell], 9)} rx="12" />{/each}
{#each setter.asymmetry.gaps as cell (cell)}<rect class="gap" {...metrics.bounds([cell])} />{/each}
{#each setter.removed.filter(({ kind }) => kind === 'given') as { cell } (cell)}
  <rect class="removed" {...metrics.bounds([cell], 4)} rx="8" />
{/each}
<path class="partners" d={outline(size, partners, 3.5)} />

<style>
  .pattern {
    fill: var(--pattern-fill);
    stroke: var(--pattern);
    stroke-width: 2;
  }
  .gap {
    fill: var(--warning);
    fill-opacity: 0.2;
  }
  .removed {
    fill: var(--fin-fill);
  }
  /* No dashes, which would pass for a cage's. */
  .partners {
    fill: var(--accent);
    fill-opacity: 0.06;
    stroke: var(--accent);
    stroke-opacity: 0.55;
    stroke-width: 2;
  }
</style>
