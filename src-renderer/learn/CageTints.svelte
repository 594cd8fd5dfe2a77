<!-- The cages' tints at full strength round a step. The board fades them, and a learner needs them. -->
<script lang="ts">
  import type { Position } from '../../src-shared/model/position'
  import type { Cell } from '../../src-shared/model/vocabulary'
  import { outline } from '../board/outline'
  import { cageColour, cageTints } from '../board/tints'

  const { position, shaded }: { position: Position; shaded: ReadonlySet<Cell> } = $props()
  const { size, layout } = $derived(position)
  const tints = $derived(cageTints(size, layout.cages))
</script>

{#each layout.cages as { cells }, index (index)}
  {const clear = $derived(cells.filter((cell) => !shaded.has(cell)))}
  {#if clear.length > 0}
    <path d={outline(size, clear, 0)} style:fill={cageColour(tints[index])} />
  {/if}
{/each}
