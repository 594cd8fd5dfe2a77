<script lang="ts">
  import { MAX_COMBINATIONS } from '../../src-shared/analysis/cage-combinations'
  import { counted } from '../../src-shared/text'
  import type { Puzzle } from '../../src-shared/model/puzzle'
  import type { Cell, Digit } from '../../src-shared/model/vocabulary'
  import { Answer } from '../services/answer.svelte'
  import { runJob } from '../services/ipc'
  import { totalOf } from './total'

  const { position, cells }: { position: Puzzle; cells: readonly Cell[] } = $props()
  const SHOWN = 12

  const { cages = [] } = $derived(position)
  const cage = $derived(cages.findIndex((each) => cells.every((cell) => each.cells.includes(cell))))
  const { total, unknown } = $derived(totalOf(position, cells))
  const answer = new Answer<{ count: number; combinations: Digit[][] }>()

  $effect(() => {
    if (cages[cage]?.sum === undefined) return
    const request = { puzzle: position, cage, limit: SHOWN }
    answer.ask((signal) => runJob('combinations', request, signal))
    return () => answer.clear()
  })
</script>

{#if cells.length > 1 && total > 0}
  <p>
    Total <strong>{total}</strong>{unknown ? `, plus ${counted(unknown, 'open cell')}` : ''}
  </p>
{/if}
{#if answer.value && cages[cage]}
  {const { count, combinations } = $derived(answer.value)}
  <p class="soft">
    {count || 'No'}{count === MAX_COMBINATIONS ? ' or more' : ''} combination{count === 1
      ? ''
      : 's'} left for the cage
  </p>
  <ul aria-label="Combinations">
    {#each combinations as digits, i (i)}<li>{digits.join('+')}</li>{/each}
    {#if count > combinations.length}<li>…</li>{/if}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  li {
    padding: 1px 6px;
    border-radius: 5px;
    background: var(--sunken);
  }
</style>
