<!-- A course's first lesson: a few pages, each with a board whose cells can be asked about. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import { untrack } from 'svelte'
  import { placeInCourse } from '../../src-shared/guide/course'
  import type { Introduction } from '../../src-shared/guide/page'
  import { Position } from '../../src-shared/model/position'
  import Board from '../board/Board.svelte'
  import type { BoardState } from '../board/board-state'
  import { selection } from '../board/selection.svelte'
  import { guide } from '../services/guide.svelte'
  import { settings } from '../services/settings.svelte'
  import { workspace } from '../services/workspace.svelte'
  import Sentence from '../steps/Sentence.svelte'
  import { takeLostFocus } from './focus'
  import LessonPane from './LessonPane.svelte'

  const { introduction }: { introduction: Introduction } = $props()
  const { name, pages, toPlay } = $derived(introduction)
  const index = $derived(Math.min(guide.turn, pages.length - 1))
  const page = $derived(pages[index])
  const isLast = $derived(index === pages.length - 1)
  const position = $derived(Position.of(page.puzzle))
  const remark = $derived(
    page.remarkOn(position, selection.cells.length > 0 ? selection.cursor : page.cell),
  )
  const board: BoardState = $derived({
    puzzle: page.puzzle,
    symbols: 'numbers',
    digits: position.digits,
    marks: page.showsCandidates && position.candidates,
    shapes: remark.shapes,
    cageTints: settings.cageTints,
  })

  $effect.pre(() => {
    void page
    untrack(() => selection.set([]))
  })

  function turnTo(turn: number): void {
    guide.turn = turn
    settings.showSide = true
    if (isLast) guide.change(guide.lesson, (record) => ({ ...record, isDone: true }))
  }

  function goOn(): void {
    const { next } = placeInCourse(guide.lesson)
    if (!isLast) turnTo(index + 1)
    else if (next) guide.open(next)
  }
</script>

<Board {board}>
  {#snippet under(metrics)}
    {#each page.numbersBoxes ? position.geometry.boxes : [] as { index, cells } (index)}
      {const { x, y, width, height } = $derived(metrics.bounds(cells))}
      <text class="box" x={x + width / 2} y={y + height / 2}>{index + 1}</text>
    {/each}
  {/snippet}
  {#snippet controls()}
    <button type="button" disabled={index === 0} onclick={() => turnTo(index - 1)}>Back</button>
    <button type="button" class="primary" onclick={goOn} {@attach takeLostFocus}>
      {isLast ? (toPlay ? 'Next lesson' : 'Start the course') : 'Next page'}
    </button>
  {/snippet}
</Board>
<LessonPane
  lesson={guide.lesson}
  level="page {index + 1} of {pages.length}"
  isLeadingOn={isLast && toPlay !== undefined}
>
  {#snippet text()}
    <div class="prose" aria-live="polite">
      <h3>{page.title}</h3>
      {#each page.paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
    </div>
  {/snippet}
  <section class="prose" aria-label="Example">
    <p role="status"><Sentence words={remark.words} /></p>
    <span class="soft">Select another cell to ask about it.</span>
  </section>
  {#snippet onward()}
    {#if toPlay}
      <button
        type="button"
        class="quiet"
        onclick={() => workspace.open(toPlay, { view: 'play', label: `${name}, first puzzle` })}
      >
        Play this puzzle<Play size={14} />
      </button>
    {/if}
  {/snippet}
</LessonPane>

<style>
  .box {
    fill: var(--accent);
    fill-opacity: 0.2;
    font-size: 260px;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
  h3 {
    font-size: 15px;
  }
  p {
    user-select: text;
  }
  section {
    padding: 14px 16px;
  }
</style>
