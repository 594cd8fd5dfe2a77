<!-- The setter's part of the side pane. Its work lasts only as long as it is shown. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { onMount, untrack } from 'svelte'
  import { SYMMETRIES, SYMMETRY_NAMES } from '../../src-shared/model/generation'
  import { listClues } from '../../src-shared/setting/clues'
  import { withCommas } from '../../src-shared/text'
  import { thenBoard } from '../board/then-board'
  import { onCommands } from '../services/commands'
  import { symbolsFor } from '../services/settings.svelte'
  import { workspace } from '../services/workspace.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Working from '../ui/Working.svelte'
  import { editor } from './editor.svelte'
  import RewriteStatus from './RewriteStatus.svelte'
  import {
    asymmetryWords,
    candidateWords,
    countWords,
    minimisedWords,
    spareNotes,
    spareWords,
  } from './setter-words'
  import { setter } from './setter.svelte'
  import Swatch from './Swatch.svelte'

  const { survey, minimising, filling } = setter
  const { puzzle } = $derived(workspace)
  const { count, candidates } = $derived(
    survey.value ?? { count: undefined, candidates: undefined },
  )
  const { state } = $derived(survey.answer)
  const asymmetry = $derived(asymmetryWords(setter.asymmetry))
  const isSymmetric = $derived(editor.symmetry !== 'none')
  const isUnsolvable = $derived(count?.bound === 'exactly' && count.found === 0)
  const isPattern = $derived(editor.tool === 'pattern')
  const hasEntries = $derived(puzzle.values?.some((digit, cell) => digit && !puzzle.givens[cell]))

  $effect(() => {
    const { wantsCandidates, wantsSpare } = setter
    const wants = { wantsCandidates, wantsSpare, symmetry: editor.symmetry }
    void puzzle
    untrack(() => {
      survey.follow(puzzle, wants)
      minimising.follow(puzzle)
      filling.follow(puzzle)
    })
  })
  // A fill is for the pattern that it began with.
  $effect(() => {
    const { pattern } = editor
    untrack(() => setter.followPattern(pattern))
  })
  onMount(() => () => setter.stop())
  onCommands({ stop: () => setter.stop() })
</script>

<section aria-label="Setter’s tools">
  <div class="head">
    <h2 class="caption">Setter’s tools</h2>
    <div class="status">
      {#if state === 'working'}
        <Working
          label={survey.counted === undefined
            ? 'Searching…'
            : `Counted ${withCommas(survey.counted)}…`}
          oncancel={thenBoard(() => survey.answer.cancel())}
        />
      {:else if survey.isStopped}
        <div class="row">
          <span class={state === 'failed' ? 'error' : 'soft'}>
            {state === 'failed' ? survey.answer.error : 'Search stopped.'}
          </span>
          <button type="button" class="quiet" onclick={thenBoard(() => survey.resume())}>
            Search on
          </button>
        </div>
      {/if}
    </div>
    <IconButton icon={X} label="Hide the setter’s tools" command="setter-tools" />
  </div>
  <div class="row">
    <strong aria-live={state === 'working' ? 'off' : 'polite'}>
      {count ? countWords(count) : ''}
    </strong>
    {#if survey.nextLimit && !survey.isStopped}
      <button
        type="button"
        class="quiet"
        title="Count as far as {withCommas(survey.nextLimit)}"
        onclick={thenBoard(() => survey.countOn())}
      >
        Count on
      </button>
    {/if}
  </div>
  <div class="row">
    <label class="check">
      <input
        type="checkbox"
        disabled={isPattern}
        bind:checked={
          () => setter.wantsCandidates && !isPattern, (wants) => (setter.wantsCandidates = wants)
        }
      />True candidates
    </label>
  </div>
  {#if isPattern}
    <p class="soft detail">Not shown in Pattern</p>
  {:else if setter.wantsCandidates}
    <p class="soft detail">
      {#if candidates}
        {#if !candidates.undecided.some(Boolean)}<Swatch mark="settled" />{/if}{candidateWords(
          candidates,
          puzzle,
        )}
      {/if}
    </p>
  {/if}
  <div class="row">
    <label class="check">
      <input type="checkbox" bind:checked={setter.wantsSpare} />Spare clues
    </label>
    <button
      type="button"
      class="quiet"
      title="Remove clues for as long as the solutions stay the same"
      disabled={minimising.isWorking || isUnsolvable || listClues(puzzle).length === 0}
      onclick={thenBoard(() => setter.minimise())}
    >
      Minimise
    </button>
  </div>
  {#if isUnsolvable}
    <p class="soft detail">Minimise needs a solution to keep.</p>
  {:else if setter.wantsSpare}
    <p class="soft detail">
      {#if setter.spare}
        <Swatch mark="spare" />{spareWords(setter.spare, isSymmetric)}
        {#each spareNotes(setter.spare, puzzle, { isSymmetric, count }) as note (note)}<br
          />{note}{/each}
      {/if}
    </p>
  {/if}
  <RewriteStatus
    rewrite={minimising}
    label="Minimising…"
    words={(outcome, before) =>
      minimisedWords(outcome, before, symbolsFor(before), { isSymmetric, count })}
  />
  <label class="row symmetry">
    Symmetry
    <select bind:value={editor.chosenSymmetry} onchange={() => minimising.answer.clear()}>
      {#each SYMMETRIES as each (each)}<option value={each}>{SYMMETRY_NAMES[each]}</option>{/each}
    </select>
  </label>
  {#if asymmetry}<p class="warning"><Swatch mark="odd" />{asymmetry}</p>{/if}
  {#if setter.asymmetry.gaps.length > 0}<p class="soft">
      <Swatch mark="gap" />Where a partner belongs
    </p>{/if}
  {#if hasEntries}<p class="soft">
      Entered digits are no clues, so these tools leave them out.
    </p>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    margin: 0 -16px;
    padding: 0 16px 8px;
    border-block: 1px solid var(--border);
  }
  .row {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 26px;
  }
  .row :global(button) {
    margin-right: -8px;
  }
  strong {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
  /* These keep their room while there is no answer, so that nothing moves at a keystroke. */
  .detail {
    min-height: 1lh;
    margin-top: -4px;
    padding-left: 21px;
  }
  .detail :global(span) {
    margin-right: 5px;
  }
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    margin-right: -8px;
  }
  /* The state of the search covers the heading, for the same reason. */
  h2,
  .status {
    grid-area: 1 / 1;
  }
  .status > :global(*) {
    padding-right: 8px;
    background: var(--surface);
  }
  .symmetry {
    margin: 6px 0 4px;
  }
</style>
