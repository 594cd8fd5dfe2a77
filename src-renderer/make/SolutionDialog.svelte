<script lang="ts" module>
  // The last choice comes back the next time.
  let hasArguments = $state(false)
</script>

<script lang="ts">
  import { onDestroy, tick } from 'svelte'
  import { counted } from '../../src-shared/text'
  import { Answer } from '../services/answer.svelte'
  import { notices } from '../services/notices.svelte'
  import { workspace } from '../services/workspace.svelte'
  import { path } from '../steps/path.svelte'
  import Searching from '../steps/Searching.svelte'
  import type { WorkedSolution } from '../steps/worked-solution'
  import Dialog from '../ui/Dialog.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import { paper, PAPER_OPTIONS, print, savePdf } from './paper.svelte'
  import Preview from './Preview.svelte'
  import Printout from './Printout.svelte'
  import SolutionPages from './SolutionPages.svelte'

  /** There is no `solution` until the path is complete. */
  const { solution, onclose }: { solution?: WorkedSolution; onclose: () => void } = $props()

  const KINDS = [
    { value: 'needed', label: 'Needed' },
    { value: 'short', label: 'Short' },
  ] as const
  /** No more key steps than this fit the first page. */
  const PREVIEWED = 2

  const { route, puzzle } = $derived(path)
  const title = $derived(puzzle.title ?? workspace.labelOf(puzzle) ?? 'Untitled')
  const output = new Answer<void>()
  const isBusy = $derived(output.state === 'working')
  onDestroy(() => output.clear())

  function send(deliver: () => Promise<string | undefined>): void {
    output.ask(async () => {
      await tick()
      const message = await deliver()
      if (!message) return
      notices.tell(message)
      onclose()
    })
  }
</script>

<Dialog title="Print a worked solution" width={640} {onclose}>
  <div class="both">
    <div class="choices">
      <fieldset class="fields" disabled={isBusy}>
        <span>Path</span>
        <Segmented
          label="Path"
          options={KINDS}
          bind:value={() => route.kind, (kind) => path.choose(kind)}
        />
        <span>Paper</span>
        <Segmented label="Paper" options={PAPER_OPTIONS} bind:value={paper.size} />
        <label class="check">
          <input type="checkbox" bind:checked={hasArguments} /> Every inference of chains and nets
        </label>
      </fieldset>
      {#if isBusy}
        <p class="soft" role="status">Making the pages…</p>
      {:else if solution}
        {const { length } = $derived(solution.keySteps)}
        <p class="soft" role="status">
          {length > 0
            ? `A picture and words for ${counted(length, 'key step')}`
            : 'This path has only basics, and so no key step to draw.'}
        </p>
      {:else if route.outcome.state === 'working'}
        <Searching />
      {:else}
        <p class="soft">
          The path is not complete.
          <button type="button" class="quiet" onclick={() => route.resume()}>Carry on</button>
        </p>
      {/if}
      {#if output.state === 'failed'}<p class="error" role="alert">{output.error}</p>{/if}
    </div>
    <Preview>
      <div class="small" inert>
        {#if solution}<SolutionPages {solution} {title} {hasArguments} most={PREVIEWED} />{/if}
      </div>
    </Preview>
  </div>
  {#snippet footer()}
    {const disabled = $derived(!solution || isBusy)}
    <button type="button" {disabled} onclick={() => send(() => savePdf(`${title}, solution`))}>
      Save as PDF…
    </button>
    <button type="button" class="primary" {disabled} onclick={() => send(print)}>Print…</button>
  {/snippet}
</Dialog>
{#if isBusy && solution}
  <Printout><SolutionPages {solution} {title} {hasArguments} /></Printout>
{/if}

<style>
  .both {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 240px;
    align-items: start;
    gap: 24px;
    height: 340px;
  }
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  /* What would not fit the first page moves to a column that is out of sight. */
  .small {
    height: 100%;
    columns: 1;
    column-gap: 200px;
    column-fill: auto;
    contain: size;
    zoom: 0.3;
  }
</style>
