<!-- Says that the step on the board is only being tried, and offers to take it or leave it. -->
<script lang="ts">
  import { hasDialog } from '../services/dialogs'
  import { path, type Preview } from './path.svelte'

  /** `onend` is told after either choice, as the buttons go and the focus would go with them. */
  const { preview, onend }: { preview: Preview; onend: (isTaken: boolean) => void } = $props()
  const { length } = $derived(preview.steps)

  function end(isTaken: boolean): void {
    onend(isTaken)
    if (isTaken) path.take()
    else path.leave()
  }

  function onkeydown({ key, defaultPrevented }: KeyboardEvent): void {
    if (key === 'Escape' && !defaultPrevented && !hasDialog()) path.leave()
  }
</script>

<svelte:window {onkeydown} />

<section aria-label="Preview">
  <p>{preview.note ?? 'Another way on'}</p>
  <button
    type="button"
    title="Into the solver’s path, which goes on from there"
    onclick={() => end(true)}
  >
    Take {length > 1 ? 'them' : 'it'}
  </button>
  <button type="button" class="quiet" title="Leave (Esc)" onclick={() => end(false)}>Leave</button>
</section>

<style>
  section {
    flex: none;
    display: flex;
    align-items: center;
    gap: 2px;
    min-height: var(--preview-height);
    padding: 0 8px 0 16px;
    background: var(--accent-soft);
  }
  p {
    flex: 1;
    padding-right: 6px;
    font-size: 12px;
    line-height: 1.25;
  }
  button {
    height: 26px;
  }
</style>
