<!-- A course's chapters and lessons with their ticks, or those of any course that match a search. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw'
  import {
    type Course,
    COURSES,
    type LessonId,
    lessonsOf,
    otherNamesOf,
    placeInCourse,
  } from '../../src-shared/guide/course'
  import { FAMILY_NAMES } from '../../src-shared/model/technique'
  import { techniqueInfo } from '../services/catalogue'
  import { guide } from '../services/guide.svelte'
  import { panes } from '../services/panes'
  import Segmented from '../ui/Segmented.svelte'
  import { dueNow } from './due.svelte'
  import { goOnTo } from './focus'
  import { lessonName } from './names'

  const COURSE_OPTIONS = COURSES.map((value) => ({ value, label: value.name }))

  let sought = $state('')

  /** So that "xwing" finds the X-Wing. */
  const bare = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '')

  /** So that "hidden pairs" finds the Hidden Pair. */
  const isSought = (name: string): boolean =>
    bare(name).includes(bare(sought).replace(/(?<=\w{3})e?s$/, ''))

  const namesOf = (id: LessonId): string[] => [id, ...[id, ...otherNamesOf(id)].map(lessonName)]
  /** A family's id is a name too: Watch calls locked candidates intersections. */
  function familyNamesOf(id: LessonId): string[] {
    const family = techniqueInfo(id)?.family
    return family ? [family, FAMILY_NAMES[family]] : []
  }
  const isDone = (id: LessonId): boolean => guide.recordOf(id).isDone === true
  const optionId = (id: LessonId): string => `technique-${id}`

  const { course } = $derived(placeInCourse(guide.lesson))
  const all = $derived(lessonsOf(course))
  const done = $derived(all.filter(isDone).length)
  const due = $derived(dueNow())
  const chapters = $derived(
    (sought ? COURSES : [course])
      .flatMap((each) => each.chapters)
      .map(({ title, lessons }) => ({
        title,
        lessons: lessons.filter((id) =>
          [title, ...familyNamesOf(id), ...namesOf(id)].some(isSought),
        ),
      }))
      .filter(({ lessons }) => lessons.length > 0),
  )
  const ids = $derived(chapters.flatMap(({ lessons }) => lessons))

  $effect(() => {
    void [ids, panes.showsLeft]
    document.getElementById(optionId(guide.lesson))?.scrollIntoView({ block: 'nearest' })
  })

  function openCourse(chosen: Course): void {
    const lessons = lessonsOf(chosen)
    sought = ''
    if (chosen !== course) guide.open(lessons.find((id) => !isDone(id)) ?? lessons[0])
  }

  /** In a narrow window, the list then gives its room back to the board. */
  function choose(id: LessonId): void {
    if (!panes.isNarrow) return guide.open(id)
    panes.showsLeft = false
    goOnTo(id)
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !(event.target instanceof HTMLInputElement)) {
      event.preventDefault()
      return choose(guide.lesson)
    }
    const at = ids.indexOf(guide.lesson)
    const moves: Record<string, number> = { ArrowDown: at + 1, ArrowUp: at - 1 }
    const more: Record<string, number> =
      event.target instanceof HTMLInputElement
        ? { Enter: ids.findIndex((id) => namesOf(id).map(bare).includes(bare(sought))) }
        : { Home: 0, End: ids.length, PageDown: at + 10, PageUp: at - 10 }
    const to = moves[event.key] ?? more[event.key]
    if (to === undefined || ids.length === 0) return
    event.preventDefault()
    guide.open(ids[Math.max(0, Math.min(to, ids.length - 1))])
  }
</script>

<nav aria-label="Guide" hidden={!panes.showsLeft}>
  <div class="head">
    <Segmented label="Course" options={COURSE_OPTIONS} bind:value={() => course, openCourse} />
    <label class="done soft">
      <progress max={all.length} value={done}></progress>
      {done} of {all.length} done
    </label>
    <input
      type="search"
      aria-label="Find a technique"
      placeholder="Find a technique"
      bind:value={sought}
      {onkeydown}
    />
  </div>
  {#if ids.length === 0}
    <p class="soft" role="status">No technique has that name.</p>
  {:else}
    <div
      id="lessons"
      role="listbox"
      tabindex="0"
      aria-label="Lessons"
      aria-activedescendant={ids.includes(guide.lesson) ? optionId(guide.lesson) : undefined}
      {onkeydown}
    >
      {#each chapters as { title, lessons } (title)}
        <div role="group" aria-label={title}>
          <div class="caption" aria-hidden="true">{title}</div>
          {#each lessons as id (id)}
            <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has the keys) -->
            <div
              id={optionId(id)}
              role="option"
              aria-selected={id === guide.lesson}
              onclick={() => choose(id)}
            >
              <span class="name">{lessonName(id)}</span>
              {#if due.includes(id)}
                <span class="due" role="img" aria-label="due for review" title="Due for review">
                  <RotateCcw size={14} />
                </span>
              {:else if isDone(id)}
                <span class="tick" role="img" aria-label="done"><Check size={14} /></span>
              {/if}
              <span class="soft rating" title="The least that such a step is rated">
                {techniqueInfo(id)?.rating.toFixed(1)}
              </span>
            </div>
          {/each}
        </div>
      {/each}
    </div>
  {/if}
</nav>

<style>
  nav:not([hidden]) {
    grid-area: collection;
    display: flex;
    flex-direction: column;
    width: var(--list-width);
    overflow: hidden;
    border-right: 1px solid var(--border);
    background: var(--surface);
  }
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 10px 10px 6px;
  }
  .head :global(button) {
    padding: 0 4px;
  }
  .done {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 0 6px;
    font-size: 12px;
    white-space: nowrap;
  }
  progress {
    flex: 1;
    min-width: 0;
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--sunken);
  }
  progress::-webkit-progress-value {
    background: var(--success);
  }
  /* Only a zoomed page is this narrow. The list then sits above the lesson, sparing the board. */
  @media (width < 860px) {
    nav:not([hidden]) {
      grid-area: side;
      display: block;
      width: var(--side-width);
      height: 36%;
      overflow-y: auto;
      border: solid var(--border);
      border-width: 0 0 1px 1px;
    }
  }
  p {
    padding: 8px 16px;
  }
  [role='listbox'] {
    padding: 0 6px 10px;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .caption {
    padding: 12px 10px 4px;
  }
  [role='option'] {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 4px 10px;
    border-radius: 6px;
    scroll-margin: 36px;
    cursor: pointer;
  }
  [role='option']:hover {
    background: var(--hover);
  }
  [role='option'][aria-selected='true'] {
    background: var(--accent-soft);
  }
  .name {
    flex: 1;
  }
  [role='img'] {
    display: flex;
  }
  .tick {
    color: var(--success);
  }
  .due {
    color: var(--accent);
  }
  .rating {
    min-width: 18px;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
</style>
