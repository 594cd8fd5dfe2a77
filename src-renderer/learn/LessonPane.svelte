<!-- The side pane of any lesson: its heading and its matter, above the ways on. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right'
  import CircleCheck from '@lucide/svelte/icons/circle-check'
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw'
  import type { Snippet } from 'svelte'
  import { type LessonId, placeInCourse } from '../../src-shared/guide/course'
  import { focusBoard } from '../board/selection.svelte'
  import { guide } from '../services/guide.svelte'
  import { settings } from '../services/settings.svelte'
  import { dueNow } from './due.svelte'
  import { lessonName } from './names'

  interface Props {
    lesson: LessonId
    /** After the chapter's title. */
    level?: string
    isBusy?: boolean
    /** A review is never offered in the middle of a task. */
    isAtWork?: boolean
    text: Snippet
    children?: Snippet
    onward?: Snippet
  }

  const { lesson, level, isBusy, isAtWork, text, children, onward }: Props = $props()
  const { course, chapter, next } = $derived(placeInCourse(lesson))
  const due = $derived(isAtWork ? [] : dueNow())

  function review(): void {
    guide.practise(due[0])
    focusBoard()
  }

  function startAtTop(pane: Element): void {
    void [lesson, isAtWork]
    pane.scrollTop = 0
  }
</script>

<aside
  class={{ shared: settings.showCollection }}
  aria-label="Technique"
  aria-busy={isBusy}
  hidden={!settings.showSide}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="matter" tabindex="0" {@attach startAtTop}>
    <section aria-label="Lesson">
      <span class="caption">{chapter.title}{level ? ` · ${level}` : ''}</span>
      <div class="name">
        <h2>{lessonName(lesson)}</h2>
        {#if guide.recordOf(lesson).isDone}<span class="done">
            <CircleCheck size={15} />Done
          </span>{/if}
      </div>
      {@render text()}
    </section>
    {@render children?.()}
  </div>
  <div class="foot">
    {#if due.length > 0}
      <button type="button" class="quiet" title="You missed this earlier" onclick={review}>
        <span class="truncated">Review {lessonName(due[0])}</span>
        {#if due.length > 1}<span class="soft">{due.length} due</span>{/if}
        <RotateCcw size={14} />
      </button>
    {/if}
    {@render onward?.()}
    {#if next}
      <button type="button" class="quiet" onclick={() => guide.open(next)}>
        Next lesson <span class="soft truncated">{lessonName(next)}</span><ArrowRight size={14} />
      </button>
    {:else}
      <p class="soft">This is the last lesson of the {course.name} course.</p>
    {/if}
  </div>
</aside>

<style>
  aside:not([hidden]) {
    grid-area: side;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    width: var(--side-width);
    overflow: hidden;
    border-left: 1px solid var(--border);
    background: var(--surface);
  }
  @media (width < 860px) {
    .shared {
      align-self: end;
      height: 64%;
    }
  }
  .matter {
    position: relative;
    overflow: hidden auto;
    outline-offset: -2px;
  }
  section {
    display: grid;
    gap: 6px;
    padding: 14px 16px;
    border-bottom: 1px solid var(--border);
  }
  .name {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
    margin-top: -4px;
  }
  h2 {
    font-size: 20px;
    line-height: 1.25;
  }
  .done {
    display: flex;
    align-self: center;
    align-items: center;
    gap: 4px;
    color: var(--success);
    font-weight: 600;
  }
  .foot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 6px 8px;
    border-top: 1px solid var(--border);
  }
  .foot > :global(button) {
    justify-content: start;
  }
  .foot > :global(button svg) {
    flex: none;
    margin-left: auto;
  }
  .foot > :global(:is(p, div)) {
    margin: 3px 9px;
    font-size: 12px;
  }
</style>
