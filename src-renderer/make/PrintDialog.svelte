<script lang="ts" module>
  import { counted } from '../../src-shared/text'
  import type { PerPage } from './pages'

  // The last choices come back the next time.
  let perPage: PerPage = $state(1)
  let hasSolutions = $state(false)
</script>

<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte'
  import type { Puzzle } from '../../src-shared/model/puzzle'
  import { library } from '../collection/library.svelte'
  import { Answer } from '../services/answer.svelte'
  import { runJob } from '../services/ipc'
  import { notices } from '../services/notices.svelte'
  import { asShown } from '../services/settings.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import Working from '../ui/Working.svelte'
  import Page from './Page.svelte'
  import { paginate, puzzleFigure, solutionFigure, type Figure } from './pages'
  import { paper, PAPER_OPTIONS, print, savePdf } from './paper.svelte'
  import Preview from './Preview.svelte'
  import { PrintRun } from './print-run.svelte'
  import Printout from './Printout.svelte'

  const { onclose }: { onclose: () => void } = $props()

  const SOURCES = [
    { value: false, label: 'This puzzle' },
    { value: true, label: 'From the list' },
  ]
  const PER_PAGE = ([1, 2, 4, 6] as const).map((value) => ({ value, label: String(value) }))

  const run = new PrintRun()
  const chosen = new Answer<Puzzle[]>()
  const puzzles = $derived((chosen.value ?? []).map(asShown))
  const pages = $derived(paginate(puzzles.map(puzzleFigure), perPage))

  $effect(() => {
    const asked = run.puzzles()
    untrack(() => chosen.ask(() => asked, { keep: true }))
  })

  const output = new Answer<void>()
  let printed: Figure[][] | undefined = $state.raw()
  const isReady = $derived(
    chosen.state === 'done' && pages.length > 0 && output.state !== 'working',
  )
  onDestroy(() => output.clear())

  /** `deliver` gives the message, or nothing if the user backed out. */
  function send(deliver: () => Promise<string | undefined>): void {
    output.ask(async (signal) => {
      const solutions: Figure[] = []
      for (const puzzle of hasSolutions ? puzzles : []) {
        solutions.push(solutionFigure(puzzle, await runJob('solve', puzzle, signal)))
      }
      printed = [...pages, ...paginate(solutions, perPage)]
      await tick()
      const message = await deliver().finally(() => (printed = undefined))
      if (!message) return
      notices.tell(message)
      onclose()
    })
  }

  const save = () => savePdf((run.isRange ? library.collection?.name : puzzles[0].title) ?? '')
</script>

<Dialog title="Print or save as PDF" width={640} {onclose}>
  <div class="both">
    <div class="choices">
      <fieldset class="fields" disabled={output.state === 'working'}>
        <span>Print</span>
        <Segmented label="Print" options={SOURCES} bind:value={run.isRange} />
        {#if run.isRange}
          <span>Puzzles</span>
          <div class="range">
            <input
              type="number"
              aria-label="First puzzle"
              min="1"
              max={run.last}
              bind:value={run.from}
            />
            to
            <input
              type="number"
              aria-label="Last puzzle"
              min="1"
              max={run.last}
              bind:value={run.to}
            />
          </div>
        {/if}
        <span>To a page</span>
        <Segmented label="Puzzles to a page" options={PER_PAGE} bind:value={perPage} />
        <span>Paper</span>
        <Segmented label="Paper" options={PAPER_OPTIONS} bind:value={paper.size} />
        <label class="check">
          <input type="checkbox" bind:checked={hasSolutions} /> Solutions at the end
        </label>
      </fieldset>
      {#if run.fault || chosen.state === 'failed'}
        <p class="error" role="alert">{run.fault ?? chosen.error}</p>
      {:else}
        <p class="soft" role="status">
          {counted(puzzles.length, 'puzzle')} on {counted(
            pages.length * (hasSolutions ? 2 : 1),
            'page',
          )}
        </p>
      {/if}
      {#if output.state === 'failed'}<p class="error" role="alert">{output.error}</p>{/if}
      {#if printed}
        <p class="soft" role="status">Making the pages…</p>
      {:else if output.state === 'working'}
        <Working label="Finding the solutions…" oncancel={() => output.clear()} />
      {/if}
    </div>
    <Preview><Page figures={pages[0] ?? []} {perPage} /></Preview>
  </div>
  {#snippet footer()}
    <button type="button" disabled={!isReady} onclick={() => send(save)}>Save as PDF…</button>
    <button type="button" class="primary" disabled={!isReady} onclick={() => send(print)}>
      Print…
    </button>
  {/snippet}
</Dialog>
{#if printed}
  <Printout>
    {#each printed as figures, i (i)}
      <div class="sheet"><Page {figures} {perPage} /></div>
    {/each}
  </Printout>
{/if}

<style>
  .sheet {
    height: 100vh;
    break-inside: avoid;
  }
  .both {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 240px;
    align-items: start;
    gap: 24px;
    height: 340px;
  }
  .choices {
    display: grid;
    align-content: start;
    gap: 14px;
  }
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  .range {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .range input {
    flex: 1;
    min-width: 0;
  }
</style>
