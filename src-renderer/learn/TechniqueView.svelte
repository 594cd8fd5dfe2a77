<!-- A technique's lesson, with an example to read or a position to practise on. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import { explain } from '../../src-shared/explain/explain'
  import { placeInCourse } from '../../src-shared/guide/course'
  import type { Example, Need } from '../../src-shared/guide/exercise'
  import { followsOneDigit, needsNoMarks } from '../../src-shared/guide/presentation'
  import { Position } from '../../src-shared/model/position'
  import { emptyPuzzle } from '../../src-shared/model/puzzle'
  import Board from '../board/Board.svelte'
  import type { BoardState } from '../board/board-state'
  import RulesPanel from '../board/RulesPanel.svelte'
  import { focusBoard, selection } from '../board/selection.svelte'
  import { Answer } from '../services/answer.svelte'
  import { techniqueInfo, techniqueName } from '../services/catalogue'
  import { onCommands } from '../services/commands'
  import { guide } from '../services/guide.svelte'
  import { runJob } from '../services/ipc'
  import { settings } from '../services/settings.svelte'
  import StepCard from '../steps/StepCard.svelte'
  import { Walkthrough } from '../steps/walkthrough.svelte'
  import { Attempt } from './attempt.svelte'
  import DigitHighlight from './DigitHighlight.svelte'
  import { goOnTo, takeLostFocus } from './focus'
  import Lesson from './Lesson.svelte'
  import { lessonBoard, shadedCells, taskShapes } from './lesson-board'
  import LessonPane from './LessonPane.svelte'
  import { describeMarks, markByKey, markByPointer } from './marking'
  import PlacedDigit from './PlacedDigit.svelte'
  import PlayPuzzle from './PlayPuzzle.svelte'
  import Task from './Task.svelte'

  const BLANK = emptyPuzzle([3, 3])
  const page = new Answer<{ need: Need | null; example?: Example; attempt?: Attempt }>()

  // The last page stays up until the next is ready, so that the board does not blink.
  $effect.pre(() => {
    const { lesson: technique, turn, isPractising } = guide
    const load = async (signal: AbortSignal) => {
      const request = { technique, turn }
      const need = await runJob('puzzleNeed', technique, signal)
      if (!isPractising) return { need, example: await runJob('example', request, signal) }
      return { need, attempt: new Attempt(await runJob('practice', request, signal)) }
    }
    untrack(() => {
      page.value?.attempt?.judgement.cancel()
      selection.set([])
      page.ask(load, { keep: true })
    })
  })

  const example = $derived(page.value?.example)
  const attempt = $derived(page.value?.attempt)
  const shown = $derived(attempt?.practice ?? example)
  const lesson = $derived(shown?.step.technique ?? guide.lesson)
  const technique = $derived(techniqueInfo(lesson))
  const puzzle = $derived(shown?.puzzle ?? BLANK)
  const position = $derived(Position.of(puzzle))
  const step = $derived(attempt ? attempt.step : example?.step)
  const walkthrough = $derived(step && new Walkthrough(explain(step, position)))
  /** The attempt, until its answer is drawn. */
  const task = $derived(step ? undefined : attempt)
  const highlighted = $derived(
    technique && followsOneDigit(technique) ? task?.concluded[0][1] : undefined,
  )
  const single = $derived(step && needsNoMarks(step.technique) ? step.place[0] : undefined)
  const judgement = $derived(task?.judgement.value)
  /** The lesson to go on to, once a position is answered and the goal is met. */
  const nextLesson = $derived(
    attempt && step && guide.recordOf(lesson).isDone ? placeInCourse(lesson).next : undefined,
  )
  const board: BoardState = $derived({
    puzzle,
    symbols: 'numbers',
    digits: position.digits,
    ...(shown &&
      lessonBoard(shown, position, task ? taskShapes(task) : (walkthrough?.shapes ?? []))),
    conflicts: judgement?.kind === 'clash' ? [judgement.conflict] : [],
    cageTints: settings.cageTints,
  })
  const shaded = $derived(shadedCells(board.shapes ?? [], position))

  /** Each new page offers its main button to the keyboard. */
  function asMain(button: HTMLElement): void {
    void page.value
    takeLostFocus(button)
  }

  function practise(): void {
    task?.leave()
    guide.practise()
    settings.showSide = true
    focusBoard()
  }

  onMount(() => () => {
    page.value?.attempt?.judgement.cancel()
    page.clear()
  })
  onCommands({
    hint: () => attempt?.askForHelp(),
    stop: () => attempt?.judgement.cancel(),
  })
</script>

<svelte:document
  onkeydown={(event) => task && markByKey(task, event)}
  onclick={(event) => task && markByPointer(task, event)}
/>

<Board {board} describe={task && ((cell) => describeMarks(task, cell))}>
  {#snippet under(metrics)}
    {#if highlighted}<DigitHighlight {position} digit={highlighted} {shaded} {metrics} />{/if}
  {/snippet}
  {#snippet over(metrics)}
    {#if single}<PlacedDigit placed={single} {metrics} />{/if}
  {/snippet}
  {#snippet controls()}
    <button type="button" onclick={() => (attempt ? guide.open(guide.lesson) : guide.turn++)}>
      {attempt ? 'Example' : 'Another example'}
    </button>
    {#if task || nextLesson}<button type="button" onclick={practise}>Another position</button>{/if}
    {#if task}
      <button
        type="button"
        class="primary"
        title="Check (Enter)"
        disabled={!task.canCheck}
        onclick={() => task.check()}
      >
        Check
      </button>
    {:else if nextLesson}
      <button
        type="button"
        class="primary"
        onclick={() => goOnTo(nextLesson)}
        {@attach takeLostFocus}
      >
        Next lesson
      </button>
    {:else}
      <button type="button" class="primary" onclick={practise} {@attach asMain}>
        {attempt ? 'Another position' : 'Practise'}
      </button>
    {/if}
  {/snippet}
</Board>
<LessonPane
  {lesson}
  level={technique && `rated from ${technique.rating.toFixed(1)}`}
  isLeadingOn={nextLesson !== undefined}
  isBusy={page.state === 'working'}
  isAtWork={task !== undefined}
>
  {#snippet text()}
    {#if technique && !attempt}<Lesson {technique} isFolded={false} />{/if}
  {/snippet}
  <RulesPanel {puzzle} />
  <section class="prose" aria-label={attempt ? 'Practice' : 'Example'}>
    {#if attempt}<Task {attempt} {highlighted} />{/if}
    {#if step && walkthrough}
      {const caption = $derived(
        example ? `Example ${example.index + 1} of ${example.count}` : 'The answer',
      )}
      <StepCard {step} {walkthrough} {caption} isNamed={step.technique !== lesson} />
    {/if}
    {#if single}
      <span class="soft">
        The green square was empty. It shows the digit that this step places.
      </span>
    {/if}
    {#if shown?.simpler}
      <p class="soft">
        A simpler step is open here too ({techniqueName(shown.simpler)}), and the solver would take
        that first.
      </p>
    {/if}
    {#if shown?.isComposed}
      <span class="soft">
        This position was composed for the lesson, as puzzles hardly ever come to the technique with
        nothing simpler open. Take its candidates as given.
      </span>
    {/if}
    {#if page.state === 'failed'}<p role="alert">{page.error}</p>{/if}
    {#if technique && attempt}<Lesson {technique} isFolded />{/if}
  </section>
  {#snippet onward()}
    {#if page.value}<PlayPuzzle technique={lesson} need={page.value.need} />{/if}
  {/snippet}
</LessonPane>

<style>
  section {
    padding: 14px 16px;
  }
</style>
