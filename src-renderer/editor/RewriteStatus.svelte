<!-- The progress of a minimise or a fill, and then what came of it. -->
<script lang="ts" generics="Outcome">
  import type { Puzzle } from '../../src-shared/model/puzzle'
  import { thenBoard } from '../board/then-board'
  import Working from '../ui/Working.svelte'
  import type { Rewrite } from './rewrite.svelte'

  interface Props {
    rewrite: Rewrite<Outcome>
    label: string
    words: (outcome: Outcome, before: Puzzle) => string
  }

  const { rewrite, label, words }: Props = $props()
  const { answer, before, progress } = $derived(rewrite)
</script>

{#if rewrite.isWorking}<Working
    {label}
    share={progress?.share}
    oncancel={thenBoard(() => answer.cancel())}
  />{/if}
<div aria-live="polite">
  {#if answer.state === 'failed'}
    <p class="error">{answer.error}</p>
  {:else if answer.state === 'cancelled'}
    <p>Stopped. No clues were changed.</p>
  {:else if answer.value !== undefined && before}
    <p>{words(answer.value, before)}</p>
  {/if}
</div>

<style>
  p {
    margin-top: 6px;
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--background);
  }
</style>
