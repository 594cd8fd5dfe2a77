<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import type { ExportOrder, ExportPreview } from '../../src-shared/contract/library'
  import { counted, messageOf, withCommas } from '../../src-shared/text'
  import { Answer } from '../services/answer.svelte'
  import { call, on } from '../services/ipc'
  import { notices } from '../services/notices.svelte'
  import { workspace } from '../services/workspace.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import { orderFor } from './export-order'
  import { library } from './library.svelte'

  const { startsOnList, onclose }: { startsOnList: boolean; onclose: () => void } = $props()
  const id = $props.id()

  const puzzles = { puzzle: workspace.puzzle, position: workspace.shown(), list: undefined }
  const listed = $derived(library.collection?.listed ?? 0)
  const subjects = $derived([
    { value: 'puzzle', label: 'Puzzle' },
    { value: 'position', label: 'Position with marks' },
    { value: 'list', label: `List of ${withCommas(listed)}` },
  ] as const)

  let subject: keyof typeof puzzles = $state(untrack(() => startsOnList) ? 'list' : 'puzzle')
  /** What the user last chose. Another subject keeps it only if it fits. */
  let chosen: ExportOrder['format'] | undefined
  let format: ExportOrder['format'] = $state('jsonl')
  let formats: { id: ExportOrder['format']; name: string }[] = $state.raw([])
  /** The share that has been written, while an export runs. */
  let progress: number | undefined = $state()
  let problem = $state('')

  const preview = new Answer<ExportPreview & { order: ExportOrder }>()
  const isComplete = $derived(library.collection?.isComplete)
  const isReady = $derived(
    progress === undefined &&
      preview.state === 'done' &&
      preview.value?.sampled !== 0 &&
      !isHopeless(preview.value),
  )

  function isHopeless(sample?: ExportPreview): boolean {
    return sample?.written === 0 && (subject !== 'list' || sample.sampled === listed)
  }

  function show(wanted?: ExportOrder['format']): void {
    const puzzle = puzzles[subject]
    const preferred = chosen ?? (subject === 'position' ? 'marks' : undefined)
    problem = ''
    preview.ask(
      async (signal) => {
        const fitting = wanted ?? (await call('fittingFormat', { puzzle, preferred }))
        signal.throwIfAborted()
        format = fitting
        const order = await orderFor(fitting, puzzle, signal)
        return { ...(await call('previewExport', order)), order }
      },
      { keep: true },
    )
  }

  $effect(() => {
    if (subject === 'list') void isComplete
    show()
  })

  // The reply can overtake the last word of progress, which must not lock the dialog again.
  onMount(() => on('exported', (share) => progress === undefined || (progress = share)))
  onMount(() => {
    call('exportFormats').then((all) => (formats = all), notices.problem)
    return () => void call('cancelExport')
  })

  async function run(to: 'file' | 'clipboard'): Promise<void> {
    if (!preview.value) return
    progress = 0
    try {
      const report = await call('runExport', { ...preview.value.order, to })
      if (!report) return
      const { written, warnings } = report
      const message = `${to === 'file' ? 'Saved' : 'Copied'} ${counted(written, 'puzzle')}.`
      // What the preview did not foretell stays on screen until it has been read.
      if (String(warnings) === String(preview.value?.warnings)) notices.tell(message)
      else notices.problem([message, ...warnings].join(' '))
      onclose()
    } catch (error) {
      problem = messageOf(error)
    } finally {
      progress = undefined
    }
  }
</script>

<Dialog title="Export" width={780} {onclose}>
  <fieldset disabled={progress !== undefined}>
    <Segmented label="What to export" options={subjects} bind:value={subject} />
    <label for={id} class="soft">Format</label>
    <select {id} bind:value={format} onchange={() => show((chosen = format))}>
      {#each formats as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </fieldset>
  <textarea readonly wrap="off" aria-label="Preview" value={preview.value?.text ?? ''}></textarea>
  <div class="notes" role="status">
    {#if problem || preview.state === 'failed'}
      <p class="error">{problem || preview.error}</p>
    {:else if preview.value}
      {const { warnings, sampled } = $derived(preview.value)}
      {const isSample = $derived(subject === 'list' && sampled < listed)}
      <p class={warnings.length > 0 ? 'warning' : 'soft'}>
        {isSample ? `Of the first ${sampled}: ` : ''}{warnings.join(' ') ||
          'Nothing is lost in this format.'}
        {preview.value.order.solution ? 'The link has the solution, for its answer check.' : ''}
      </p>
    {/if}
  </div>
  {#snippet footer()}
    {#if progress !== undefined}<progress aria-label="Exporting" value={progress}></progress>{/if}
    <button type="button" onclick={onclose}>Cancel</button>
    <button type="button" disabled={!isReady} onclick={() => run('clipboard')}>Copy</button>
    <button type="button" class="primary" disabled={!isReady} onclick={() => run('file')}>
      Save…
    </button>
  {/snippet}
</Dialog>

<style>
  fieldset {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  label {
    margin-left: auto;
  }
  textarea {
    display: block;
    width: 100%;
    height: 240px;
    margin: 12px 0 10px;
    padding: 10px;
    border: 0;
    background: var(--sunken);
    font:
      11px/1.45 ui-monospace,
      monospace;
    resize: none;
  }
  .notes {
    min-height: 2lh;
  }
  progress {
    flex: 1;
    align-self: center;
  }
</style>
