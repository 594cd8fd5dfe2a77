<!-- Laid over the picture and the grid alike: the doubtful cells and the cursor. A press moves that. -->
<script lang="ts">
  import { CELL } from '../board/metrics'
  import { outline } from '../board/outline'
  import type { Corrections } from './corrections.svelte'

  const { corrections, onpress }: { corrections: Corrections; onpress: () => void } = $props()
  const { puzzle, doubtful } = $derived(corrections.transcript)
  const { size } = $derived(puzzle)
  const FLAG = 26

  function onmousedown(event: MouseEvent & { currentTarget: Element }): void {
    const { left, top, width } = event.currentTarget.getBoundingClientRect()
    const [column, row] = [event.clientX - left, event.clientY - top].map((at) =>
      Math.min(Math.max(Math.floor((at / width) * size), 0), size - 1),
    )
    corrections.cursor = row * size + column
    // The focus would otherwise leave the grid.
    event.preventDefault()
    onpress()
  }
</script>

<svg viewBox="0 0 {size * CELL} {size * CELL}" aria-hidden="true" {onmousedown}>
  {#each doubtful as cell (cell)}
    {const right = $derived(((cell % size) + 1) * CELL - 4)}
    {const top = $derived(Math.floor(cell / size) * CELL + 4)}
    <path class="doubtful" d={outline(size, [cell], 4)} />
    <path class="flag" d="M{right - FLAG} {top}h{FLAG}v{FLAG}Z" />
  {/each}
  <!-- A picture may be of any colour, so the cursor has an edge of its own. -->
  <path class="edge" d={outline(size, [corrections.cursor], 0)} />
  <path class="cursor" d={outline(size, [corrections.cursor], 0)} />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
  }
  path {
    fill: none;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .doubtful {
    fill: var(--wash-1);
    fill-opacity: 0.14;
    stroke: var(--wash-1);
    stroke-width: 2;
  }
  .flag {
    fill: var(--wash-1);
    stroke: var(--on-mark-paint);
    stroke-width: 0.75;
  }
  .edge {
    stroke: var(--board);
    stroke-width: 5;
  }
  .cursor {
    stroke: var(--accent);
    stroke-width: 3;
  }
</style>
