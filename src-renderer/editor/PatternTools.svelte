<script lang="ts">
  import { onMount } from 'svelte'
  import { range } from '../../src-shared/model/geometry'
  import { counted } from '../../src-shared/text'
  import { thenBoard } from '../board/then-board'
  import { workspace } from '../services/workspace.svelte'
  import { editor } from './editor.svelte'
  import RewriteStatus from './RewriteStatus.svelte'
  import { fillWords } from './setter-words'
  import { setter } from './setter.svelte'

  const { filling } = setter
  const { size, givens } = $derived(workspace.puzzle)
  const { cellsToFill } = $derived(setter)
  const { lastDraft } = $derived(editor)
  const kept = $derived(
    range(givens.length).filter((cell) => givens[cell] && !cellsToFill.includes(cell)),
  )
  const outcome = $derived(filling.answer.value)
  const closest = $derived(outcome?.kind === 'gave-up' ? outcome.closest : undefined)
  const fewest = $derived(filling.progress?.solutions)

  // With its progress and its Cancel out of sight, a fill must not land by surprise.
  onMount(() => () => filling.drop())
</script>

<div>
  <div class="onward">
    <button
      type="button"
      class="primary"
      disabled={cellsToFill.length === 0 || filling.isWorking}
      onclick={thenBoard(() => setter.fill())}
    >
      Fill {cellsToFill.length > 0 ? counted(cellsToFill.length, 'cell') : 'the pattern'}
    </button>
    <button
      type="button"
      disabled={editor.pattern.length === 0}
      onclick={thenBoard(() => editor.setPattern([]))}
    >
      Clear pattern
    </button>
  </div>
  <div class={{ working: filling.isWorking }}>
    <RewriteStatus
      rewrite={filling}
      label={fewest ? `Best: ${counted(fewest, 'solution')}` : 'Filling…'}
      words={(each) => fillWords(each, size)}
    />
  </div>
  {#if closest}
    <button
      type="button"
      class="quiet"
      onclick={thenBoard(() => editor.useFilling(closest.puzzle))}
    >
      Use the closest
    </button>
  {/if}
  {#if editor.filled.length > 0}
    <button
      type="button"
      class="quiet"
      title="Fix them, as if you had typed them"
      onclick={thenBoard(() => editor.keepFilling())}
    >
      Keep these digits
    </button>
  {:else if lastDraft && editor.pattern.length === 0}
    <button type="button" class="quiet" onclick={thenBoard(() => editor.useDraft(lastDraft))}>
      Use your last {size}x{size} pattern
    </button>
  {/if}
</div>
{#if kept.length > 0}
  <p class="kept">
    {counted(kept.length, 'given')} kept
    <button
      type="button"
      class="quiet"
      onclick={thenBoard(() => editor.setPattern([...editor.pattern, ...kept]))}
    >
      Let {kept.length > 1 ? 'them' : 'it'} change
    </button>
  </p>
{/if}
<p class="soft">The pattern is not saved to disk. It lasts until you quit.</p>

<style>
  .working {
    margin-top: 8px;
  }
  div > .quiet {
    margin: 4px 0 0 -9px;
  }
  .kept {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: -6px -8px -6px 0;
  }
</style>
