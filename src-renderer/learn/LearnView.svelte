<!-- The guide: a technique's lesson, with an example to read or a position to practise on. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import { explain } from '../../src-shared/explain/explain'
  import { nudgeToward } from '../../src-shared/explain/nudge'
  import { discs } from '../../src-shared/explain/shapes'
  import type { Example } from '../../src-shared/guide/exercise'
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
  import Lesson from './Lesson.svelte'
  import { describeMarks, markByKey, markByPointer } from './marking'
  import { resetBoard } from './reset-board'
  import Task from './Task.svelte'
  import TechniqueList from './TechniqueList.svelte'

  // This comes first, as the open puzzle's cursor may lie off a 9x9.
  const restoreBoard = resetBoard()
  const BLANK = emptyPuzzle([3, 3])
  const page = new Answer<{ example: Example; attempt?: Attempt }>()

  // The last page stays up until the next is ready, so that the board does not blink.
  $effect.pre(() => {
    const { technique, turn, isPractising } = guide
    const load = async (signal: AbortSignal) => {
      const example = await runJob('example', { technique, turn }, signal)
      return { example, attempt: isPractising ? new Attempt(example) : undefined }
    }
    untrack(() => {
      page.value?.attempt?.judgement.cancel()
      selection.set([])
      page.ask(load, { keep: true })
    })
  })

  const example = $derived(page.value?.example)
  const attempt = $derived(page.value?.attempt)
  const technique = $derived(techniqueInfo(example?.step.technique ?? guide.technique))
  const puzzle = $derived(example?.puzzle ?? BLANK)
  const position = $derived(Position.of(puzzle))
  const step = $derived(attempt ? attempt.step : example?.step)
  const walkthrough = $derived(step && new Walkthrough(explain(step, position)))
  const nudge = $derived(
    attempt?.help === 'where' ? nudgeToward(attempt.example.step, position, 'numbers') : undefined,
  )
  const board: BoardState = $derived({
    puzzle,
    symbols: 'numbers',
    digits: position.digits,
    marks: example && position.candidates,
    shapes: walkthrough?.shapes ?? [
      ...(nudge?.shapes ?? []),
      ...discs(attempt?.marks.eliminate ?? [], 'eliminated'),
      ...discs(attempt?.marks.place ?? [], 'placed'),
    ],
    cageTints: settings.cageTints,
  })

  function practise(): void {
    guide.practise()
    focusBoard()
  }

  /** The button that ended a practice goes, and the keyboard should not lose its place. */
  function takeLostFocus(button: HTMLElement): void {
    if (untrack(() => attempt) && document.activeElement === document.body) button.focus()
  }

  onMount(() => () => {
    page.value?.attempt?.judgement.cancel()
    page.clear()
    // During a teardown, Svelte shows state as it was before the change.
    queueMicrotask(restoreBoard)
  })
  onCommands({
    hint: () => attempt?.askForHelp(),
    stop: () => attempt?.judgement.cancel(),
  })
</script>

<svelte:document
  onkeydown={(event) => attempt && markByKey(attempt, event)}
  onclick={(event) => attempt && markByPointer(attempt, event)}
/>

<TechniqueList />
<Board {board} describe={attempt && !step ? (cell) => describeMarks(attempt, cell) : undefined}>
  {#snippet controls()}
    <button type="button" onclick={() => (attempt ? guide.open(guide.technique) : guide.turn++)}>
      {attempt ? 'Example' : 'Another example'}
    </button>
    {#if attempt && !step}
      <button type="button" onclick={practise}>Another position</button>
      <button
        type="button"
        class="primary"
        title="Check (Enter)"
        disabled={!attempt.canCheck}
        onclick={() => attempt.check()}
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
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<aside
  class={{ shared: settings.showCollection }}
  aria-label="Technique"
  aria-busy={page.state === 'working'}
  tabindex="0"
  hidden={!settings.showSide}
>
  {#if technique}<Lesson {technique} />{/if}
  <RulesPanel {puzzle} />
  <section class="prose" aria-label={attempt ? 'Practice' : 'Example'}>
    {#if attempt}<Task {attempt} {nudge} />{/if}
    {#if example && step && walkthrough}
      {const caption = $derived(`Example ${example.index + 1} of ${example.count}`)}
      <StepCard {step} {walkthrough} caption={attempt ? 'The answer' : caption} />
    {/if}
    {#if example?.simpler}
      <p class="soft">
        A simpler step is open here too ({techniqueName(example.simpler)}), and the solver would
        take that first.
      </p>
    {/if}
    {#if page.state === 'failed'}<p role="alert">{page.error}</p>{/if}
  </section>
</aside>

<style>
  aside {
    position: relative;
    grid-area: side;
    width: var(--side-width);
    overflow: hidden auto;
    border-left: 1px solid var(--border);
    background: var(--surface);
    outline-offset: -2px;
  }
  @media (width < 860px) {
    .shared {
      align-self: end;
      height: 64%;
    }
  }
  section {
    padding: 14px 16px;
  }
</style>
