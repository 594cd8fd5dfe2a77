<script lang="ts">
  import { onDestroy, untrack } from 'svelte'
  import type { Puzzle } from '../../src-shared/model/puzzle'
  import { counted, withCommas } from '../../src-shared/text'
  import { library } from '../collection/library.svelte'
  import { Answer } from '../services/answer.svelte'
  import { asShown } from '../services/settings.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import Working from '../ui/Working.svelte'
  import Page from './Page.svelte'
  import { exerciseFigure, paginate, solutionFigure } from './pages'
  import Preview from './Preview.svelte'
  import { PrintRun } from './print-run.svelte'
  import { type Purpose, remember, setupFor } from './print-setup'
  import PrintFrame from './PrintFrame.svelte'
  import Span from './Span.svelte'
  import WorkedAnswers from './WorkedAnswers.svelte'
  import { type Choices, usesKeyPositions, Worksheet } from './worksheet.svelte'
  import WorksheetFields from './WorksheetFields.svelte'

  const { purpose = 'plain', onclose }: { purpose?: Purpose; onclose: () => void } = $props()

  const SOURCES = [
    { value: false, label: 'This puzzle' },
    { value: true, label: 'From the list' },
  ]
  const PARTS = [
    { value: false, label: 'Puzzles' },
    { value: true, label: 'Answers' },
  ]
  /** No more worked answers than this fit the first page. */
  const PREVIEWED = 6

  const setup = untrack(() => setupFor(purpose))
  let choices: Choices = $state({ ...setup.choices })
  const run = new PrintRun(setup.selection)
  onDestroy(() => remember({ ...setup, choices: { ...choices }, selection: run }))

  const chosen = new Answer<Puzzle[]>()
  const puzzles = $derived((chosen.value ?? []).map(asShown))
  $effect(() => {
    const asked = run.puzzles()
    untrack(() => chosen.ask(() => asked, { keep: true }))
  })

  const worksheet = new Worksheet(
    () => puzzles,
    untrack(() => choices),
  )
  const { exercises, work } = $derived(worksheet)
  const { perPage, answers, hasNameLine, isFromKey } = $derived(choices)
  const heading = $derived(choices.heading.trim())
  const instruction = $derived((choices.instruction ?? worksheet.usualInstruction).trim())
  const answersHeading = $derived(heading ? `${heading}: answers` : 'Answers')
  const sheets = $derived(paginate(exercises, perPage))
  const fault = $derived(run.fault ?? (chosen.state === 'failed' ? chosen.error : worksheet.error))
  const ownName = $derived(run.isRange ? library.collection?.name : puzzles.at(0)?.title)
  let previewsAnswers = $state(false)
</script>

{#snippet puzzlePage(index: number)}
  {const figures = $derived((sheets[index] ?? []).map((each) => exerciseFigure(each, isFromKey)))}
  <Page
    {figures}
    {perPage}
    {heading}
    {instruction}
    {hasNameLine}
    hasRulers={usesKeyPositions(choices)}
  />
{/snippet}

{#snippet solutionPage(index: number)}
  <Page figures={(sheets[index] ?? []).map(solutionFigure)} {perPage} heading={answersHeading} />
{/snippet}

<PrintFrame
  title={setup.purpose === 'worksheet' ? 'Make a worksheet' : 'Print or save as PDF'}
  fileName={heading || (ownName ?? '')}
  hasPageNumbers={sheets.length > 1 || answers !== 'none'}
  isReady={chosen.state === 'done' && sheets.length > 0 && !work && !fault}
  {onclose}
>
  {#snippet fields()}
    <span>Print</span>
    <Segmented label="Print" options={SOURCES} bind:value={run.isRange} />
    {#if run.isRange}
      <span>List places</span>
      <Span
        labels={['First place in the list', 'Last place in the list']}
        suffix="of {withCommas(run.last)}"
        min={1}
        max={run.last}
        bind:from={run.from}
        bind:to={run.to}
      />
    {/if}
    <WorksheetFields
      bind:choices
      usualInstruction={worksheet.usualInstruction}
      isUsed={(id) => worksheet.uses(id)}
    />
  {/snippet}
  {#snippet status()}
    {#if fault}
      <p class="error" role="alert">{fault}</p>
    {:else if work}
      <Working {...work} />
    {:else}
      {const pages = $derived(counted(sheets.length * (answers === 'solutions' ? 2 : 1), 'page'))}
      <div role="status">
        <p class="soft">
          {counted(puzzles.length, 'puzzle')} on {pages}{answers === 'worked'
            ? ', and then the answers'
            : ''}
        </p>
        {#if worksheet.levelNote}<p class="soft note">{worksheet.levelNote}</p>{/if}
        {#each worksheet.cautions as caution (caution)}<p class="warning note">{caution}</p>{/each}
      </div>
    {/if}
  {/snippet}
  {#snippet preview()}
    {#if answers === 'none' || !previewsAnswers}
      <Preview>{@render puzzlePage(0)}</Preview>
    {:else}
      <Preview label="The first page of answers">
        {#if answers === 'solutions'}
          {@render solutionPage(0)}
        {:else if !work}
          <WorkedAnswers exercises={exercises.slice(0, PREVIEWED)} heading={answersHeading} />
        {/if}
      </Preview>
    {/if}
    {#if answers !== 'none'}
      <Segmented label="Preview" options={PARTS} bind:value={previewsAnswers} />
    {/if}
  {/snippet}
  {#snippet pages()}
    {#each sheets.keys() as index (index)}
      <div class="sheet">{@render puzzlePage(index)}</div>
    {/each}
    {#if answers === 'worked'}
      <WorkedAnswers {exercises} heading={answersHeading} />
    {:else if answers === 'solutions'}
      {#each sheets.keys() as index (index)}
        <div class="sheet">{@render solutionPage(index)}</div>
      {/each}
    {/if}
  {/snippet}
</PrintFrame>

<style>
  .sheet {
    height: 100vh;
    break-inside: avoid;
  }
  .note {
    font-size: 12px;
  }
</style>
