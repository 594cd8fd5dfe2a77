<!-- The course: the list of lessons, and the one that is open. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { INTRODUCTIONS } from '../../src-shared/guide/introductions'
  import { guide } from '../services/guide.svelte'
  import CourseList from './CourseList.svelte'
  import IntroductionView from './IntroductionView.svelte'
  import { resetBoard } from './reset-board'
  import TechniqueView from './TechniqueView.svelte'

  // This comes first, as the open puzzle's cursor may lie off a 9x9.
  const restoreBoard = resetBoard()
  const introduction = $derived(INTRODUCTIONS.get(guide.lesson))

  guide.resume()
  onMount(() => () => (guide.cameFrom = undefined))
  // During a teardown, Svelte shows state as it was before the change.
  onMount(() => () => queueMicrotask(restoreBoard))
</script>

{#if guide.isReady}
  <CourseList />
  {#if introduction}
    <IntroductionView {introduction} />
  {:else}
    <TechniqueView />
  {/if}
{/if}
