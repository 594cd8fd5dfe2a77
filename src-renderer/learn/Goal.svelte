<!-- How near a lesson is to its tick: a pip for each position to solve. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check'
  import type { LessonId } from '../../src-shared/guide/course'
  import { goalFor } from '../../src-shared/guide/progress'
  import { range } from '../../src-shared/model/geometry'
  import { techniqueInfo } from '../services/catalogue'
  import { guide } from '../services/guide.svelte'

  const { lesson }: { lesson: LessonId } = $props()
  const { isDone, solved = 0 } = $derived(guide.recordOf(lesson))
  const technique = $derived(techniqueInfo(lesson))
</script>

{#if isDone}
  <span class="goal done"><CircleCheck size={15} />Done</span>
{:else if technique}
  {const goal = $derived(goalFor(technique.rating))}
  <span class="goal soft" title="Positions solved without being shown the answer">
    {#each range(goal) as i (i)}<span class={['pip', { filled: i < solved }]}></span>{/each}
    {solved} of {goal} solved
  </span>
{/if}

<style>
  .goal {
    display: flex;
    align-items: center;
    gap: 4px;
    font-size: 12px;
    white-space: nowrap;
  }
  .done {
    color: var(--success);
    font-weight: 600;
  }
  .pip {
    width: 9px;
    height: 9px;
    border: 1.5px solid currentColor;
    border-radius: 50%;
  }
  .filled {
    background: currentColor;
    color: var(--success);
  }
</style>
