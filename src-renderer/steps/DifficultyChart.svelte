<script lang="ts">
  import { runCommand } from '../services/commands'
  import { cruxOf } from './key-steps'
  import { path } from './path.svelte'

  const { steps, cursor, step, outcome } = $derived(path.route)
  const peak = $derived(steps.reduce((most, { rating }) => Math.max(most, rating), 0))
  /** It is not known until the rest of the path is. */
  const crux = $derived(outcome.state === 'working' ? undefined : cruxOf(steps))
  const height = $derived(Math.max(peak, 4))
  const slots = $derived(Math.max(steps.length, 24))

  const bar = (index: number): string =>
    `M${index + 0.1} ${height}v${-steps[index].rating}h0.8v${steps[index].rating}z`

  function pick(event: PointerEvent): void {
    if (event.buttons !== 1) return
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect()
    path.go(Math.min(steps.length, Math.floor(((event.clientX - left) / width) * slots) + 1))
  }
</script>

{#if steps.length > 0}
  <div class="chart">
    <!-- Its keys are the commands that move between steps. -->
    <svg
      viewBox="0 0 {slots} {height}"
      preserveAspectRatio="none"
      role="slider"
      tabindex="-1"
      aria-label="Difficulty along the path"
      aria-valuemin={0}
      aria-valuemax={steps.length + 1}
      aria-valuenow={cursor}
      onpointerdown={pick}
      onpointermove={pick}
    >
      <path class="bars" d={steps.map((_, index) => bar(index)).join('')} />
      {#if crux !== undefined}<path class="crux" d={bar(crux)} />{/if}
      {#if step}
        <rect x={cursor - 1} width="1" {height} />
        <path class="current" d={bar(cursor - 1)} />
      {/if}
    </svg>
    <button
      type="button"
      class="quiet"
      title="Go to the step that cracks the puzzle"
      disabled={crux === undefined}
      onclick={() => runCommand('crux')}
    >
      Crux
    </button>
  </div>
{/if}

<style>
  .chart {
    flex: none;
    display: flex;
    align-items: end;
    gap: 4px;
    padding: 0 10px 8px 16px;
  }
  /* Where there is room for only one of them, the list comes before the chart. */
  @container list (height < 100px) {
    .chart {
      display: none;
    }
  }
  svg {
    flex: 1;
    min-width: 0;
    height: 34px;
    outline: none;
    cursor: pointer;
  }
  .bars {
    fill: var(--mark-receded);
    opacity: 0.55;
  }
  .crux,
  .current {
    stroke: currentColor;
    fill: currentColor;
    vector-effect: non-scaling-stroke;
  }
  .crux {
    color: var(--warning);
  }
  .current {
    color: var(--accent);
  }
  rect {
    fill: var(--accent-soft);
  }
</style>
