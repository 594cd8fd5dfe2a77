<!-- A technique's name over what is said of it, with the way to its lesson. -->
<script lang="ts">
  import type { TechniqueId } from '../../src-shared/model/technique'
  import { techniqueInfo, techniqueName } from '../services/catalogue'
  import { workspace } from '../services/workspace.svelte'
  import LessonButton from './LessonButton.svelte'

  interface Props {
    technique: TechniqueId
    rating?: number
    /** The technique to learn, where it is another. */
    lesson?: TechniqueId
  }

  const { technique, rating, lesson = technique }: Props = $props()
</script>

<div class={{ long: techniqueName(technique).length > 20 }}>
  <h2 aria-live="polite" aria-atomic="true" title={techniqueInfo(technique)?.idea}>
    {techniqueName(technique)}
    {#if rating !== undefined}
      <span
        class="soft"
        title="How hard the step is. Singles are about 1 to 2, and the hardest over 10."
      >
        {rating.toFixed(1)}
      </span>
    {/if}
  </h2>
  {#if workspace.view !== 'learn'}
    <LessonButton technique={lesson} text="Learn" aria-label="Learn this technique" />
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: start;
    justify-content: space-between;
    margin-right: -5px;
  }
  h2 {
    font-size: 16px;
  }
  span {
    margin-left: 2px;
    font-size: 13px;
    font-weight: 500;
  }
  /* In a narrow pane, a long name needs the room of the button's word. */
  @media (width < 1300px) {
    .long :global(.lesson) {
      gap: 0;
      font-size: 0;
    }
  }
</style>
