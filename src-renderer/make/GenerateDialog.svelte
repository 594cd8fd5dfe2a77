<script lang="ts" module>
  import type { Recipe } from '../../src-shared/contract/make'

  // The last choices come back the next time.
  let recipe: Recipe = $state.raw({ box: [3, 3], symmetry: 'half-turn' })
  let count = $state(10)
</script>

<script lang="ts">
  import { untrack } from 'svelte'
  import { MOST_GENERATED, type Prospect } from '../../src-shared/contract/make'
  import { counted } from '../../src-shared/text'
  import { openWorksheet } from '../collection/worksheet-request'
  import { Answer } from '../services/answer.svelte'
  import { call, runJob } from '../services/ipc'
  import { notices } from '../services/notices.svelte'
  import Dialog, { takeFocus } from '../ui/Dialog.svelte'
  import { GeneratorRun } from './generator-run.svelte'
  import RecipeFields from './RecipeFields.svelte'

  const { onclose }: { onclose: () => void } = $props()
  const prospect = new Answer<Prospect>()
  const { fault, caution }: Prospect = $derived(prospect.value ?? {})
  const saving = new Answer<void>()
  let seed = $state('')
  let run: GeneratorRun | undefined = $state.raw()

  $effect(() => {
    const asked = recipe
    untrack(() => prospect.ask((signal) => runJob('recipeProspect', asked, signal), { keep: true }))
  })

  function start(event: SubmitEvent): void {
    event.preventDefault()
    run = new GeneratorRun(recipe, seed.trim() || String(Math.floor(Math.random() * 1e6)), count)
  }

  function close(): void {
    run?.stop()
    prospect.cancel()
    onclose()
  }

  async function saveAsFile(): Promise<void> {
    const report = await call('runExport', {
      format: recipe.variants?.length ? 'jsonl' : recipe.killer ? 'killer' : 'line',
      to: 'file',
    })
    if (!report) return
    notices.tell([`Saved ${counted(report.written, 'puzzle')}.`, ...report.warnings].join(' '))
    onclose()
  }
</script>

<Dialog title="Generate puzzles" width={440} onclose={close}>
  {#if !run}
    <form id="generate" class="fields" onsubmit={start}>
      <RecipeFields bind:recipe />
      <label for="make-count">How many</label>
      <input
        id="make-count"
        type="number"
        required
        min="1"
        max={MOST_GENERATED}
        bind:value={count}
      />
      <label for="make-seed">Seed</label>
      <input
        id="make-seed"
        maxlength="40"
        placeholder="Random"
        title="The same seed and choices give the same puzzles."
        bind:value={seed}
      />
    </form>
    {#if fault}
      <p class="error" role="alert">No such puzzle can be made: {fault}.</p>
    {:else if caution}
      <p class="warning" role="status">{caution}</p>
    {/if}
  {:else}
    {const made = $derived(run.puzzles.length)}
    <div class="report" role="status">
      {#if run.isRunning}
        <p>Made {made} of {counted(run.count, 'puzzle')}…</p>
        <progress aria-label="Generating" max={run.count} value={run.tried}></progress>
        {#if caution}<p class="warning">{caution}</p>{/if}
      {:else if made > 0}
        <p>Made {counted(made, 'puzzle')} from seed <span class="seed">{run.seed}</span>.</p>
        <p class="soft">
          The list is open now, and stays for a while under Recent in its menu. Save a file to keep
          it for good.
        </p>
      {:else}
        <p>No puzzle was made.</p>
      {/if}
      {#if run.tried > made}
        <p class="soft">
          {counted(run.tried - made, 'attempt')} came to nothing: such puzzles are rare. Another seed,
          or no symmetry, may do better.
        </p>
      {/if}
      {#if run.error}<p class="error">{run.error}</p>{/if}
      {#if saving.state === 'failed'}<p class="error">{saving.error}</p>{/if}
    </div>
  {/if}
  {#snippet footer()}
    {#if !run}
      <button type="button" onclick={close}>Cancel</button>
      <button type="submit" form="generate" class="primary" disabled={Boolean(fault)}>
        Generate
      </button>
    {:else if run.isRunning}
      <button type="button" onclick={() => run?.stop()} {@attach takeFocus}>
        {run.puzzles.length > 0 ? 'Stop and keep these' : 'Stop'}
      </button>
    {:else if run.puzzles.length > 0}
      <button type="button" onclick={() => saving.ask(saveAsFile)}>Save as a file…</button>
      <button
        type="button"
        onclick={() => openWorksheet({ technique: recipe.technique, count: run?.puzzles.length })}
      >
        Make a worksheet…
      </button>
      <button type="button" class="primary" onclick={close} {@attach takeFocus}>Done</button>
    {:else}
      <button type="button" onclick={() => (run = undefined)} {@attach takeFocus}>Back</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  form + p {
    margin-top: 12px;
  }
  .report {
    display: grid;
    gap: 8px;
  }
  .seed {
    font-weight: 600;
    user-select: text;
  }
  progress {
    width: 100%;
  }
</style>
