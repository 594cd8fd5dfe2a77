<!-- The side pane of any lesson: its heading and its matter, above the ways on. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import ArrowRight from '@lucide/svelte/icons/arrow-right'
  import List from '@lucide/svelte/icons/list'
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw'
  import { type Snippet, tick } from 'svelte'
  import { type LessonId, placeInCourse } from '../../src-shared/guide/course'
  import { focusBoard } from '../board/selection.svelte'
  import { guide } from '../services/guide.svelte'
  import { panes } from '../services/panes'
  import { settings } from '../services/settings.svelte'
  import { workspace } from '../services/workspace.svelte'
  import { dueNow } from './due.svelte'
  import { goOnTo } from './focus'
  import Goal from './Goal.svelte'
  import { lessonName } from './names'

  interface Props {
    lesson: LessonId
    /** After the chapter's title. */
    level?: string
    isBusy?: boolean
    /** A review is never offered in the middle of a task. */
    isAtWork?: boolean
    /** The main button leads to the next lesson, so the pane need not. */
    isLeadingOn?: boolean
    text: Snippet
    children?: Snippet
    onward?: Snippet
  }

  const { lesson, level, isBusy, isAtWork, isLeadingOn, text, children, onward }: Props = $props()
  const { course, chapter, next } = $derived(placeInCourse(lesson))
  const due = $derived(isAtWork ? [] : dueNow())

  function review(): void {
    guide.practise(due[0])
    focusBoard()
  }

  async function showList(): Promise<void> {
    panes.showsLeft = true
    await tick()
    document.getElementById('lessons')?.focus()
  }

  function startAtTop(pane: Element): void {
    void [lesson, isAtWork]
    pane.scrollTop = 0
  }
</script>

<aside
  class={{ shared: panes.showsLeft }}
  aria-label="Technique"
  aria-busy={isBusy}
  hidden={!settings.showSide}
>
  <div class="ways">
    {#if !panes.showsLeft}
      <button type="button" class="quiet" onclick={showList}><List size={14} />Lessons</button>
    {/if}
    {#if guide.cameFrom}
      {const view = $derived(guide.cameFrom)}
      <button type="button" class="quiet" onclick={() => (workspace.view = view)}>
        <ArrowLeft size={14} />Back to my puzzle
      </button>
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="matter" tabindex="0" {@attach startAtTop}>
    <section aria-label="Lesson">
      <span class="caption">{chapter.title}{level ? ` · ${level}` : ''}</span>
      <div class="name">
        <h2>{lessonName(lesson)}</h2>
        <Goal {lesson} />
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
    {#if !next}
      <p class="soft">This is the last lesson of the {course.name} course.</p>
    {:else if !isLeadingOn}
      <button type="button" class="quiet" onclick={() => goOnTo(next)}>
        Next lesson <span class="soft truncated">{lessonName(next)}</span><ArrowRight size={14} />
      </button>
    {/if}
  </div>
</aside>

<style>
  aside:not([hidden]) {
    grid-area: side;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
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
  .ways:has(button) {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    padding: 4px 8px;
    border-bottom: 1px solid var(--border);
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
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 2px 8px;
    margin-top: -4px;
  }
  h2 {
    font-size: 20px;
    line-height: 1.25;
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
  .foot > :global(:is(p, div:not(.unfinished))) {
    margin: 3px 9px;
    font-size: 12px;
  }
</style>
