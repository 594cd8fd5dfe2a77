<!-- What the setter's tools draw over the digits. Each mark has a shape of its own. -->
<script lang="ts">
  import { digitsOf, isSingle, lowestDigit } from '../../src-shared/model/mask'
  import type { Clue } from '../../src-shared/model/setting'
  import type { Cell } from '../../src-shared/model/vocabulary'
  import { firstCell } from '../../src-shared/setting/clues'
  import { CELL, type Circle, type Metrics } from '../board/metrics'
  import { setter } from './setter.svelte'

  const { metrics, cells }: { metrics: Metrics; cells: readonly Cell[] } = $props()
  const { marks, undecidedMarks, spare, asymmetry } = $derived(setter)
  const removed = $derived(setter.minimising.answer.value?.removed ?? [])
  const odd = $derived(new Set([...asymmetry.givens, ...asymmetry.cages.map(firstCell)]))
  const settled = $derived(
    cells.filter((cell) => isSingle(marks?.[cell] ?? 0) && !undecidedMarks?.[cell]),
  )
  /** One path for them all, as a 25x25 has thousands. */
  const dots = $derived(
    cells
      .flatMap((cell) =>
        digitsOf(undecidedMarks?.[cell] ?? 0).map((digit) => metrics.spot([cell, digit])),
      )
      .map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h0`)
      .join(''),
  )

  const placeOf = ({ kind, cell }: Clue): Circle =>
    kind === 'sum' ? metrics.sum([cell]) : { ...metrics.middle(cell), radius: 35 }
</script>

{#snippet ring(clue: Clue, kind: 'spare' | 'doubtful')}
  {const { x, y, radius } = $derived(placeOf(clue))}
  <circle class={kind} cx={x} cy={y} r={radius} />
{/snippet}

<path class="dots" d={dots} stroke-width={metrics.markSize / 4} />
{#each settled as cell (cell)}
  {const { x, y } = $derived(metrics.spot([cell, lowestDigit(marks?.[cell] ?? 0)]))}
  {const reach = $derived(metrics.discRadius * 0.9)}
  <rect class="settled" x={x - reach} y={y - reach} width={2 * reach} height={2 * reach} rx="4" />
{/each}
{#each spare?.undecided ?? [] as clue (clue)}{@render ring(clue, 'doubtful')}{/each}
{#each spare?.found ?? [] as clue (clue)}{@render ring(clue, 'spare')}{/each}
{#each removed as clue (clue)}
  {const { x, y, radius } = $derived(placeOf(clue))}
  {const reach = $derived(radius * 0.4)}
  <path
    class="removed"
    d="M{x - reach} {y - reach}L{x + reach} {y + reach}M{x - reach} {y + reach}L{x + reach} {y -
      reach}"
  />
{/each}
{#each odd as cell (cell)}
  {const { x, y } = $derived(metrics.corner(cell))}
  <path class="odd" d="M{x + CELL - 2} {y + 2}v24l-24 -24z" />
{/each}

<style>
  .dots {
    stroke: var(--mark-receded);
    stroke-linecap: round;
  }
  .settled {
    fill: none;
    stroke: var(--placed);
    stroke-width: 1.8;
  }
  circle {
    fill: none;
  }
  .spare {
    stroke: var(--fin);
    stroke-width: 3;
  }
  .doubtful {
    stroke: var(--mark-receded);
    stroke-width: 2.5;
    stroke-dasharray: 0 7;
    stroke-linecap: round;
  }
  .removed {
    stroke: var(--fin);
    stroke-opacity: 0.6;
    stroke-width: 3;
    stroke-linecap: round;
  }
  .odd {
    fill: var(--warning);
  }
</style>
