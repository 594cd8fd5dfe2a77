<!-- A wave of colour across a board that has just been solved. -->
<script lang="ts">
  import { range } from '../../src-shared/model/geometry'
  import { CELL } from '../board/metrics'

  const { size }: { size: number } = $props()
  const WAVE_MS = 900

  /** The cells whose row and column add up to `sum`. */
  const diagonal = (sum: number): string =>
    range(size)
      .filter((row) => row <= sum && sum - row < size)
      .map((row) => `M${(sum - row) * CELL} ${row * CELL}h${CELL}v${CELL}h${-CELL}z`)
      .join('')
</script>

{#each range(2 * size - 1) as sum (sum)}
  <path d={diagonal(sum)} style:animation-delay="{(WAVE_MS * sum) / (2 * size)}ms" />
{/each}

<style>
  path {
    fill: var(--success);
    opacity: 0;
    animation: glow 800ms ease-in-out;
  }
  @keyframes glow {
    40% {
      opacity: 0.4;
    }
  }
</style>
