<script lang="ts" module>
  import type { Choices } from './worksheet.svelte'

  /** A worksheet from the list starts with these. */
  const FOR_A_CLASS: Choices = {
    heading: '',
    hasNameLine: true,
    hasTitles: false,
    hasLevels: true,
    perPage: 6,
    isFromKey: false,
    answers: 'worked',
  }

  // The last choices come back the next time, a worksheet's apart from those of plain printing.
  const last: Record<'plain' | 'worksheet', Choices> = {
    plain: { ...FOR_A_CLASS, hasNameLine: false, hasTitles: true, perPage: 1, answers: 'none' },
    worksheet: FOR_A_CLASS,
  }
</script>

<script lang="ts">
  import { onDestroy, untrack } from 'svelte'
  import type { Puzzle } from '../../src-shared/model/puzzle'
  import { counted } from '../../src-shared/text'
  import { library } from '../collection/library.svelte'
  import { takeWorksheetRequest } from '../collection/worksheet-request'
  import { Answer } from '../services/answer.svelte'
  import { techniqueName } from '../services/catalogue'
  import { asShown } from '../services/settings.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import Working from '../ui/Working.svelte'
  import Page from './Page.svelte'
  import { exerciseFigure, paginate, solutionFigure } from './pages'
  import Preview from './Preview.svelte'
  import { PrintRun } from './print-run.svelte'
  import PrintFrame from './PrintFrame.svelte'
  import Span from './Span.svelte'
  import WorkedAnswers from './WorkedAnswers.svelte'
  import { Worksheet } from './worksheet.svelte'
  import WorksheetFields from './WorksheetFields.svelte'

  const { onclose }: { onclose: () => void } = $props()

  const SOURCES = [
    { value: false, label: 'This puzzle' },
    { value: true, label: 'From the list' },
  ]
  const PARTS = [
    { value: false, label: 'Puzzles' },
    { value: true, label: 'Answers' },
  ]
  const USUAL_COUNT = 12
  /** No more worked answers than this fit the first page. */
  const PREVIEWED = 6

  const request = takeWorksheetRequest()
  const purpose = request ? 'worksheet' : 'plain'
  const { technique } = request ?? library.query
  let choices: Choices = $state({
    ...last[purpose],
    technique,
    ...(request && { heading: `${technique ? techniqueName(technique) : 'Sudoku'} practice` }),
  })
  onDestroy(() => (last[purpose] = { ...choices }))

  const count = request ? (request.count ?? last.worksheet.perPage) : USUAL_COUNT
  const run = new PrintRun(request !== undefined, count)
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
  const answersHeading = $derived(heading ? `${heading}: answers` : 'Answers')
  const sheets = $derived(paginate(exercises, perPage))
  const fault = $derived(run.fault ?? (chosen.state === 'failed' ? chosen.error : worksheet.error))
  const ownName = $derived(run.isRange ? library.collection?.name : puzzles.at(0)?.title)
  let previewsAnswers = $state(false)
</script>

{#snippet puzzlePage(index: number)}
  {const figures = $derived((sheets[index] ?? []).map((each) => exerciseFigure(each, isFromKey)))}
  <Page {figures} {perPage} {heading} {hasNameLine} />
{/snippet}

{#snippet solutionPage(index: number)}
  <Page figures={(sheets[index] ?? []).map(solutionFigure)} {perPage} heading={answersHeading} />
{/snippet}

<PrintFrame
  title={request ? 'Make a worksheet' : 'Print or save as PDF'}
  fileName={heading || (ownName ?? '')}
  isReady={chosen.state === 'done' && sheets.length > 0 && !work && !fault}
  {onclose}
>
  {#snippet fields()}
    <span>Print</span>
    <Segmented label="Print" options={SOURCES} bind:value={run.isRange} />
    {#if run.isRange}
      <span>Puzzles</span>
      <Span
        labels={['First puzzle', 'Last puzzle']}
        min={1}
        max={run.last}
        bind:from={run.from}
        bind:to={run.to}
      />
    {/if}
    <WorksheetFields bind:choices isUsed={(id) => worksheet.uses(id)} />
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
        {#each worksheet.cautions as caution (caution)}<p class="caution">{caution}</p>{/each}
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
  .caution {
    color: var(--warning);
    font-size: 12px;
  }
</style>
