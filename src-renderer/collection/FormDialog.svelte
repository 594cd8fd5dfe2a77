<script lang="ts">
  import type { Snippet } from 'svelte'
  import { messageOf } from '../../src-shared/text'
  import Dialog from '../ui/Dialog.svelte'

  interface Props {
    title: string
    /** What its main button says. */
    verb: string
    /** The dialog closes once this is done, and shows whatever it throws. */
    onsubmit: () => Promise<void>
    onclose: () => void
    children: Snippet
  }

  const { title, verb, onsubmit, onclose, children }: Props = $props()
  const id = $props.id()

  let problem = $state('')
  let isBusy = $state(false)

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    isBusy = true
    await onsubmit().then(onclose, (error: unknown) => (problem = messageOf(error)))
    isBusy = false
  }
</script>

<Dialog {title} width={380} {onclose}>
  <form {id} onsubmit={submit}>
    {@render children()}
    {#if problem}<p class="error" role="alert">{problem}</p>{/if}
  </form>
  {#snippet footer()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button type="submit" class="primary" form={id} disabled={isBusy}>{verb}</button>
  {/snippet}
</Dialog>

<style>
  form,
  form :global(label:not(.check)) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  form {
    gap: 12px;
    overflow-wrap: anywhere;
  }
</style>
