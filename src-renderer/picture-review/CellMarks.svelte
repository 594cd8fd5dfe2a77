<!-- Laid over the picture and the grid alike: the doubtful cells and the cursor. A press moves that. -->
<script lang="ts">
  import { CELL } from '../board/metrics'
  import { outline } from '../board/outline'
  import type { Corrections } from './corrections.svelte'

  interface Props {
    corrections: Corrections
    /** Over the picture a tint would hide faint pencil. */
    isTinted?: boolean
    onpress: () => void
  }

  const { corrections, isTinted = false, onpress }: Props = $props()
  const { puzzle, doubtful } = $derived(corrections.transcript)
  const { size } = $derived(puzzle)
  const FLAG = 18
  /** The cursor lies outside its cell, and so hides no sum or pencil mark. */
  const OUTSET = 5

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
    {const right = $derived(((cell % size) + 1) * CELL)}
    {const top = $derived(Math.floor(cell / size) * CELL)}
    <path class={['doubtful', { tinted: isTinted }]} d={outline(size, [cell], 0)} />
    <path class="flag" d="M{right - FLAG} {top}h{FLAG}v{FLAG}Z" />
  {/each}
  <!-- A picture may be of any colour, so the cursor has an edge of its own. -->
  <path class="edge" d={outline(size, [corrections.cursor], -OUTSET)} />
  <path class="cursor" d={outline(size, [corrections.cursor], -OUTSET)} />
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
    stroke: var(--wash-1);
    stroke-width: 2;
  }
  .tinted {
    fill: var(--wash-1);
    fill-opacity: 0.14;
  }
  .flag {
    fill: var(--wash-1);
    stroke: var(--on-mark-paint);
    stroke-width: 0.75;
  }
  .edge {
    stroke: var(--board);
    stroke-width: 4.5;
  }
  .cursor {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
</style>
