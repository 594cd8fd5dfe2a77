<!-- Watching the solver. -->
<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal'
  import { onMount, untrack } from 'svelte'
  import { explain } from '../../src-shared/explain/explain'
  import Board from '../board/Board.svelte'
  import type { BoardState } from '../board/board-state'
  import { selection } from '../board/selection.svelte'
  import SelectionPanel from '../board/SelectionPanel.svelte'
  import { onCommands } from '../services/commands'
  import { settings, symbolsFor, techniquesInUse } from '../services/settings.svelte'
  import { workspace } from '../services/workspace.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import SidePane from '../verdict/SidePane.svelte'
  import { verdict } from '../verdict/verdict.svelte'
  import AllSteps from './AllSteps.svelte'
  import Ending from './Ending.svelte'
  import { path } from './path.svelte'
  import StepCard from './StepCard.svelte'
  import StepControls from './StepControls.svelte'
  import StepList from './StepList.svelte'
  import { Walkthrough } from './walkthrough.svelte'
  import WhyNot from './WhyNot.svelte'

  const LISTS = [
    { value: 'path', label: 'Path' },
    { value: 'all', label: 'All steps here' },
  ]
  let list = $state('path')
  let card: HTMLElement
  // Moving on puts the searched solution away.
  let showsSearch = $derived.by(() => (void [path.position, path.step], false))

  $effect.pre(() => {
    const { puzzle, landOn } = workspace
    const only = techniquesInUse()
    untrack(() => {
      // Coming back from another view keeps the place.
      if (puzzle !== path.puzzle) path.start(puzzle, only)
      else if (only?.join() !== path.only?.join()) path.keepTo(only)
      else if (path.outcome.state === 'idle') path.resume()
      if (landOn) path.seek(({ technique }, number) => landOn === technique || landOn === number, 0)
      workspace.landOn = undefined
    })
  })

  const { puzzle, position, step } = $derived(path)
  const symbols = $derived(symbolsFor(puzzle))
  const walkthrough = $derived(step && new Walkthrough(explain(step, position, symbols)))
  const searched = $derived(showsSearch ? verdict.solvability.value?.solution : undefined)
  const board: BoardState = $derived({
    puzzle,
    symbols,
    digits: searched ?? position.digits,
    marks: searched ? undefined : position.candidates,
    shapes: walkthrough?.shapes,
    conflicts: verdict.conflicts.value,
    cageTints: settings.cageTints,
  })
  const subject = $derived((step?.place[0] ?? step?.eliminate[0])?.[0])
  const canAskWhyNot = $derived(
    selection.cells.length === 1 && Boolean(board.marks?.[selection.cells[0]]),
  )

  /** A walkthrough can take the whole pane, so asking for a list ends it. */
  function showList(which: string): void {
    list = which
    if (walkthrough) walkthrough.index = -1
  }

  /** The list would keep ↓ for itself, and the card says that it moves through the argument. */
  function focusCard(): void {
    if (walkthrough?.explanation.argument) card.focus()
  }

  onMount(() => workspace.showing(() => path.here))
  // During a teardown, Svelte shows state as it was before the change.
  onMount(() => () => queueMicrotask(() => workspace.view === 'steps' || path.pause()))
  onCommands({
    stop: () => path.outcome.cancel(),
    'all-steps'() {
      showList(list === 'all' ? 'path' : 'all')
      settings.showSide = true
    },
  })
</script>

{#snippet whyNot()}<WhyNot cell={selection.cells[0]} {symbols} />{/snippet}

<Board {board} {subject}>
  {#snippet controls()}<StepControls />{/snippet}
</Board>
<SidePane label="Steps">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <section
    bind:this={card}
    class={[
      'step prose',
      { steady: list === 'all', walking: walkthrough && walkthrough.index >= 0 },
    ]}
    aria-label="Current step"
    tabindex="0"
  >
    {#if step && walkthrough}
      <StepCard {step} {walkthrough} caption="Step {path.cursor}" />
    {:else}
      <Ending bind:showsSearch />
    {/if}
  </section>
  <div class="tabs">
    <Segmented label="List" options={LISTS} bind:value={() => list, showList} />
    <IconButton icon={SlidersHorizontal} label="Techniques in use" command="choose-techniques" />
  </div>
  <div class="list">
    {#if list === 'path'}<StepList {symbols} onchoose={focusCard} />{:else}<AllSteps
        {symbols}
      />{/if}
  </div>
  <SelectionPanel
    {board}
    {subject}
    position={() => path.here}
    children={canAskWhyNot ? whyNot : undefined}
  />
</SidePane>

<style>
  /* Tall enough for most steps, so that the list below does not jump as they change. */
  .step {
    --scroller-padding: 14px;
    position: relative;
    flex: 0 1 auto;
    min-height: min(236px, 26vh);
    max-height: 60%;
    padding: var(--scroller-padding) 16px;
    overflow-y: auto;
    outline-offset: -2px;
  }
  /* Steps are tried one after another there, and must stay under the pointer. */
  .steady:not(.walking) {
    height: min(340px, 46%);
  }
  .walking {
    max-height: none;
  }
  .list {
    container: list / size;
    flex: 1;
    display: flex;
    flex-direction: column;
    min-height: 62px;
    overflow: hidden;
  }
  .walking ~ .list {
    min-height: 0;
  }
  .tabs {
    flex: none;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 8px 10px 8px 16px;
    border-top: 1px solid var(--border);
  }
</style>
