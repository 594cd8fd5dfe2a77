<!-- A technique's lesson, with an example to read or a position to practise on. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import { explain } from '../../src-shared/explain/explain'
  import type { Example, Need } from '../../src-shared/guide/exercise'
  import { followsOneDigit } from '../../src-shared/guide/presentation'
  import { levelOf } from '../../src-shared/model/level'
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
  import { takeLostFocus } from './focus'
  import Lesson from './Lesson.svelte'
  import { lessonBoard, taskShapes } from './lesson-board'
  import LessonPane from './LessonPane.svelte'
  import { describeMarks, markByKey, markByPointer } from './marking'
  import PlayPuzzle from './PlayPuzzle.svelte'
  import Task from './Task.svelte'

  const BLANK = emptyPuzzle([3, 3])
  const page = new Answer<{ need: Need | null; example?: Example; attempt?: Attempt }>()

  // The last page stays up until the next is ready, so that the board does not blink.
  $effect.pre(() => {
    const { technique, turn, isPractising } = guide
    const load = async (signal: AbortSignal) => {
      const request = { technique, turn }
      const need = await runJob('puzzleNeed', technique, signal)
      if (!isPractising) return { need, example: await runJob('example', request, signal) }
      return { need, attempt: Attempt.begin(await runJob('practice', request, signal)) }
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
  const lesson = $derived(shown?.step.technique ?? guide.technique)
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
  const board: BoardState = $derived({
    puzzle,
    symbols: 'numbers',
    digits: position.digits,
    ...(shown &&
      lessonBoard(shown, position, task ? taskShapes(task) : (walkthrough?.shapes ?? []))),
    cageTints: settings.cageTints,
  })

  function practise(): void {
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
    {#if highlighted}<DigitHighlight {position} digit={highlighted} {metrics} />{/if}
  {/snippet}
  {#snippet controls()}
    <button type="button" onclick={() => (attempt ? guide.open(guide.technique) : guide.turn++)}>
      {attempt ? 'Example' : 'Another example'}
    </button>
    {#if task}
      <button type="button" onclick={practise}>Another position</button>
      <button
        type="button"
        class="primary"
        title="Check (Enter)"
        disabled={!task.canCheck}
        onclick={() => task.check()}
      >
        Check
      </button>
    {:else}
      <button type="button" class="primary" onclick={practise} {@attach takeLostFocus}>
        {attempt ? 'Another position' : 'Practise'}
      </button>
    {/if}
  {/snippet}
</Board>
<LessonPane
  {lesson}
  level={technique && levelOf(technique.rating).name}
  isBusy={page.state === 'working'}
  isAtWork={task !== undefined}
>
  {#snippet text()}
    {#if technique}<Lesson {technique} isFolded={attempt !== undefined} />{/if}
  {/snippet}
  <RulesPanel {puzzle} />
  <section class="prose" aria-label={attempt ? 'Practice' : 'Example'}>
    {#if attempt}<Task {attempt} {highlighted} />{/if}
    {#if step && walkthrough}
      {const caption = $derived(
        example ? `Example ${example.index + 1} of ${example.count}` : 'The answer',
      )}
      <StepCard {step} {walkthrough} {caption} />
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
