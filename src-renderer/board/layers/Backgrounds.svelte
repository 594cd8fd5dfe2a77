<!-- What lies under the digits: cage tints, bands, sets, supposed cells, paint and conflicts. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { geometryOf } from '../../../src-shared/model/layout'
  import type { HouseId } from '../../../src-shared/model/vocabulary'
  import { shapesOf, type BoardState } from '../board-state'
  import type { Metrics } from '../metrics'
  import { outline } from '../outline'
  import { cageColour, cageTints, tintColour, washColour } from '../tints'

  interface Props {
    board: BoardState
    metrics: Metrics
    tintsCages: boolean
    /** The player's paint, which lies over all but the conflicts. */
    children: Snippet
  }

  const { board, metrics, tintsCages, children }: Props = $props()
  const { puzzle, shapes = [], conflicts = [] } = $derived(board)
  const { size, cages = [] } = $derived(puzzle)
  const { houses } = $derived(geometryOf(puzzle))
  const tints = $derived(cageTints(size, cages))
  const band = (house: HouseId): string => outline(size, houses[house].cells, 0)
</script>

{#if tintsCages}
  {#each cages as { cells }, index (index)}
    <path d={outline(size, cells, 0)} style:fill={cageColour(tints[index])} />
  {/each}
{/if}
<!-- Bases go on top, opaque, as a mix of the two tints reads as neither. -->
{#each ['cover', 'base'] as role (role)}
  {#each shapesOf(shapes, 'house').filter((band) => band.role === role) as { house }, i (i)}
    <path class={role} d={band(house)} />
  {/each}
{/each}
{#each shapesOf(shapes, 'set') as { cells, tint }, i (i)}
  <path
    class="set"
    d={outline(size, cells, 2.5 + (i % 2))}
    style:color={tintColour(tint)}
    style:fill={washColour(tint)}
  />
{/each}
{#each shapesOf(shapes, 'supposed').flatMap(({ filled }) => filled) as cell, i (i)}
  <rect class="supposed" {...metrics.bounds([cell])} />
{/each}
{#each shapesOf(shapes, 'broken') as { cells }, i (i)}
  <path class="unmet" d={outline(size, cells, 0)} />
{/each}
{@render children()}
{#each conflicts as { house, cells }, i (i)}
  {#if house !== undefined}<path class="broken" d={band(house)} />{/if}
  {#each cells as cell (cell)}<rect class="clash" {...metrics.bounds([cell], 4)} rx="12" />{/each}
{/each}

<style>
  .base {
    fill: var(--band-base);
  }
  .cover {
    fill: var(--band-cover);
  }
  .set {
    fill-opacity: 0.18;
    stroke: currentColor;
    stroke-opacity: 0.55;
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .supposed {
    fill: var(--on);
    fill-opacity: 0.14;
  }
  .unmet {
    fill: var(--fin);
    fill-opacity: 0.09;
  }
  .broken {
    fill: var(--danger);
    fill-opacity: 0.07;
  }
  .clash {
    fill: var(--danger-soft);
    stroke: var(--danger);
    stroke-width: 3;
  }
</style>
