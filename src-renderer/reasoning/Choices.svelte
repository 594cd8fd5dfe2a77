<!-- A layer of the board: what has been chosen, and what a click would choose. It waits for no review. -->
<script lang="ts">
  import { spots } from '../../src-shared/explain/shapes'
  import { range } from '../../src-shared/model/geometry'
  import type { BoardState } from '../board/board-state'
  import { CELL, distance, type Metrics } from '../board/metrics'
  import { outline } from '../board/outline'
  import { targetUnder, type Pointer } from '../board/press'
  import { isLoop, isStrongNext } from './chain-edits'
  import type { ChainInput } from './chain-input.svelte'
  import { PatternInput } from './pattern-input.svelte'

  interface Props {
    board: BoardState
    metrics: Metrics
    input: ChainInput | PatternInput
  }

  const { board, metrics, input }: Props = $props()
  const { size } = $derived(metrics)
  let layer: SVGGElement
  let pointer: Pointer | undefined = $state.raw()

  function onpointermove({ target, clientX, clientY }: PointerEvent): void {
    const point = new DOMPoint(clientX, clientY).matrixTransform(layer.getScreenCTM()?.inverse())
    const [column, row] = [point.x, point.y].map((at) => Math.floor(at / CELL))
    const isOnBoard =
      (target as Element).closest('#board') && [row, column].every((i) => range(size).includes(i))
    pointer = isOnBoard ? { cell: row * size + column, point } : undefined
  }
</script>

<svelte:window {onpointermove} onkeydown={() => (pointer = undefined)} />

<g bind:this={layer} stroke-width={size / 4}>
  {#if input instanceof PatternInput}
    {#each input.houses as { id, cells } (id)}
      <path class="house" d={outline(size, cells, 4)} />
    {/each}
    {#each input.parts.cells as cell (cell)}
      <rect class="cell" {...metrics.bounds([cell], 4)} rx="10" />
    {/each}
    {#each pointer ? input.housesAt([pointer.cell]) : [] as { id, cells } (id)}
      <path class="offered" d={outline(size, cells, 0)} />
    {/each}
  {:else if input.choice.kind === 'set'}
    {#each input.choice.cells as cell (cell)}
      <rect class="cell" {...metrics.bounds([cell], 4)} rx="10" />
    {/each}
  {:else if input.nodes}
    {const last = $derived(input.nodes.at(-1))}
    {const ends = $derived(
      last?.digits
        .flatMap((digit) => spots(last.cells, digit))
        .map((candidate) => metrics.spot(candidate)) ?? [],
    )}
    {const target = $derived(pointer && targetUnder(board, pointer))}
    {#if target}
      {const from = $derived(
        ends.toSorted((a, b) => distance(a, target) - distance(b, target)).at(0),
      )}
      {#if from && input.choice.kind === 'node' && !isLoop(input.nodes)}
        <path
          class="next"
          d="M{from.x} {from.y}L{target.x} {target.y}"
          stroke-dasharray={isStrongNext(input.nodes) ? undefined : size * 0.7}
        />
      {/if}
      <circle class="target" cx={target.x} cy={target.y} r={target.radius} />
    {/if}
  {/if}
</g>

<style>
  g {
    fill: var(--accent);
    stroke: var(--accent);
    stroke-linejoin: round;
  }
  .house {
    fill-opacity: 0.05;
  }
  .cell {
    fill-opacity: 0.12;
  }
  .offered {
    fill-opacity: 0.08;
    stroke: none;
  }
  .next {
    stroke: var(--link);
    stroke-opacity: 0.35;
  }
  .target {
    fill: var(--accent-soft);
  }
</style>
