<!-- What the dialogs that print share: choices beside a preview, and the way to paper or a PDF. -->
<script lang="ts">
  import { onDestroy, tick, type Snippet } from 'svelte'
  import { Answer } from '../services/answer.svelte'
  import { notices } from '../services/notices.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import { paper, PAPER_OPTIONS, print, savePdf } from './paper.svelte'
  import Printout from './Printout.svelte'

  interface Props {
    title: string
    /** The PDF's name, and the document's title. */
    fileName: string
    hasPageNumbers?: boolean
    isReady: boolean
    /** Rows for a form of class `fields`. */
    fields: Snippet
    status: Snippet
    preview: Snippet
    /** Drawn only while they are being printed. */
    pages: Snippet
    onclose: () => void
  }

  const {
    title,
    fileName,
    hasPageNumbers = true,
    isReady,
    fields,
    status,
    preview,
    pages,
    onclose,
  }: Props = $props()

  const output = new Answer<void>()
  const isBusy = $derived(output.state === 'working')
  onDestroy(() => output.clear())

  /** `deliver` gives the message, or nothing if the user backed out. */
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

<Dialog {title} width={720} {onclose}>
  <div class="both">
    <fieldset class="fields" disabled={isBusy}>
      {@render fields()}
      <span>Paper</span>
      <Segmented label="Paper" options={PAPER_OPTIONS} bind:value={paper.size} />
    </fieldset>
    <div class="preview">{@render preview()}</div>
  </div>
  {#snippet footer()}
    {const disabled = $derived(!isReady || isBusy)}
    <div class="status">
      {#if isBusy}
        <p class="soft" role="status">Making the pages…</p>
      {:else}
        {@render status()}
      {/if}
      {#if output.state === 'failed'}<p class="error" role="alert">{output.error}</p>{/if}
    </div>
    <button type="button" {disabled} onclick={() => send(() => savePdf(fileName))}>
      Save as PDF…
    </button>
    <button type="button" class="primary" {disabled} onclick={() => send(print)}>Print…</button>
  {/snippet}
</Dialog>
{#if isBusy}<Printout title={fileName} {hasPageNumbers}>{@render pages()}</Printout>{/if}

<style>
  .both {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 250px;
    align-items: start;
    gap: 24px;
    min-height: 388px;
  }
  fieldset.fields {
    row-gap: 6px;
  }
  .preview {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .status {
    flex: 1;
    align-self: center;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  button {
    flex: none;
    align-self: center;
  }
</style>
