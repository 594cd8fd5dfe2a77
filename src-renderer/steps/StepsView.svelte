<!-- Watching the solver. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal'
  import { onMount, untrack } from 'svelte'
  import { explain } from '../../src-shared/explain/explain'
  import { lemmaShapes, lessonFor } from '../../src-shared/explain/lemmas'
  import type { Lemma } from '../../src-shared/model/lemma'
  import { symbolOf } from '../../src-shared/model/symbols'
  import Board from '../board/Board.svelte'
  import type { BoardState } from '../board/board-state'
  import { targetUnder, type Picker } from '../board/press'
  import { focusBoard, isForBoard, selection } from '../board/selection.svelte'
  import SelectionPanel from '../board/SelectionPanel.svelte'
  import { typedCandidate } from '../board/typed-candidate'
  import { onCommands, runCommand, withKey } from '../services/commands'
  import { settings, symbolsFor, techniquesInUse } from '../services/settings.svelte'
  import { workspace } from '../services/workspace.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import SidePane from '../verdict/SidePane.svelte'
  import { verdict } from '../verdict/verdict.svelte'
  import AllSteps from './AllSteps.svelte'
  import Ending from './Ending.svelte'
  import GameBar from './GameBar.svelte'
  import LemmaList from './LemmaList.svelte'
  import { path } from './path.svelte'
  import PreviewBar from './PreviewBar.svelte'
  import type { RouteKind } from './route.svelte'
  import StepCard from './StepCard.svelte'
  import StepControls from './StepControls.svelte'
  import StepList from './StepList.svelte'
  import { Walkthrough } from './walkthrough.svelte'
  import { whyNot } from './why-not.svelte'
  import WhyNot from './WhyNot.svelte'

  const LISTS = [
    {
      value: 'needed',
      label: 'Needed',
      title: 'The easiest way, less the steps that are not needed',
    },
    {
      value: 'short',
      label: 'Short',
      title: withKey('Search for fewer key steps, none much harder', 'short-path'),
    },
    { value: 'all', label: 'All steps here', title: withKey('Every step open here', 'all-steps') },
  ] as const
  let listsAll = $state(false)
  let card: HTMLElement
  // Moving on puts the searched solution away.
  let showsSearch = $derived.by(() => (void [path.position, path.step], false))

  /** The lemma that is drawn in place of the step, while it is pointed at. */
  let lemma: Lemma | undefined = $derived.by(() => void [path.position, path.step])

  // An answer, or any other move, ends the choosing of a candidate to ask about.
  $effect.pre(() => {
    void [path.position, path.step]
    whyNot.isChoosing = false
  })

  $effect.pre(() => {
    const { puzzle, landOn } = workspace
    const only = techniquesInUse()
    untrack(() => {
      // Coming back from another view keeps the place.
      if (puzzle !== path.puzzle) path.start(puzzle, only)
      else path.use(only)
      if (landOn) path.leaveGame()
      if (landOn) path.seek(({ technique }, number) => landOn === technique || landOn === number, 0)
      workspace.landOn = undefined
    })
  })

  const { puzzle, position, step, route, preview } = $derived(path)
  const symbols = $derived(symbolsFor(puzzle))
  const walkthrough = $derived(step && new Walkthrough(explain(step, position, symbols)))
  const searched = $derived(showsSearch ? verdict.solvability.value?.solution : undefined)
  const board: BoardState = $derived({
    puzzle,
    symbols,
    digits: searched ?? position.digits,
    marks: searched ? undefined : position.candidates,
    shapes: lemma
      ? lemmaShapes(lemma, position)
      : whyNot.isChoosing
        ? undefined
        : walkthrough?.shapes,
    conflicts: verdict.conflicts.value,
    cageTints: settings.cageTints,
  })
  const subject = $derived(
    (step?.place[0] ?? step?.eliminate[0] ?? step?.proves?.[0]?.oneOf[0])?.[0],
  )
  const caption = $derived.by(() => {
    if (!preview) return `Step ${route.cursor}`
    const { index, steps } = preview
    return steps.length > 1 ? `Preview, ${index + 1} of ${steps.length}` : 'Preview'
  })
  const canAskWhyNot = $derived(
    selection.cells.length === 1 && Boolean(board.marks?.[selection.cells[0]]),
  )

  const picker: Picker = {
    targetAt: (pointer) => (whyNot.isChoosing ? targetUnder(board, pointer) : undefined),
    tip: ([, digit]) => `Why not ${symbolOf(symbols, digit)}?`,
    pick: (candidate, gesture) => gesture === 'click' && whyNot.ask(candidate),
  }

  /** Elsewhere a digit takes up the game, which must not change while it is being asked about. */
  function onkeydown(event: KeyboardEvent): void {
    if (!whyNot.isChoosing && !path.isFromGame) return
    const candidate = typedCandidate(event, position, symbols)
    if (candidate) whyNot.ask(candidate)
    else if (event.key === 'Escape' && isForBoard(event)) whyNot.isChoosing = false
  }

  /** A walkthrough can take the whole pane, so asking for a list ends it. */
  function showList(which: RouteKind | 'all'): void {
    listsAll = which === 'all'
    if (which !== 'all') path.choose(which)
    settings.showSide = true
    if (walkthrough) walkthrough.index = -1
  }

  /** The list would keep ↓ for itself, and the card says that it moves through the argument. */
  function focusCard(): void {
    if (walkthrough?.explanation.argument) card.focus()
  }

  function endPreview(isTaken: boolean): void {
    if (isTaken) listsAll = false
    card.focus()
  }

  onMount(() => workspace.showing(() => path.question.puzzle))
  // The arrows should move through the steps, as the board would keep them.
  onMount(() => void (path.isFromGame && card.focus()))
  onCommands({
    stop: () => path.cancel(),
    'all-steps': () => showList(listsAll ? route.kind : 'all'),
    'why-not'() {
      settings.showSide = whyNot.isChoosing = true
      focusBoard()
    },
    'short-path': () => showList(route.kind === 'short' ? 'needed' : 'short'),
  })
</script>

<svelte:document {onkeydown} />

{#snippet askWhyNot()}<WhyNot cell={selection.cells[0]} {symbols} />{/snippet}

<Board {board} {subject} {picker}>
  {#snippet aside()}
    {#if !path.isFromGame}
      <button
        type="button"
        class="quiet play-on"
        aria-label="Play on from here"
        title={withKey('Play on from here', 'play-on')}
        onclick={() => runCommand('play-on')}
      >
        <Pencil size={14} /><span>Play on from here</span>
      </button>
    {/if}
  {/snippet}
  {#snippet controls()}<StepControls />{/snippet}
</Board>
<SidePane label="Steps">
  {#if path.isFromGame}<GameBar />{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <section
    bind:this={card}
    class={[
      'step prose',
      { 'from-game': path.isFromGame },
      { steady: listsAll, previewing: preview, walking: walkthrough && walkthrough.index >= 0 },
    ]}
    aria-label="Current step"
    tabindex="0"
  >
    {#if whyNot.isChoosing}
      <h2>Why not?</h2>
      <p role="status">
        Click a candidate, or select its cell and type it. The solver looks for the shortest
        argument that removes it.
      </p>
      <button type="button" onclick={() => (whyNot.isChoosing = false)}>Cancel</button>
    {:else if step && walkthrough}
      <StepCard {step} {walkthrough} {caption} lesson={lessonFor(step, position)} />
    {:else}
      <Ending bind:showsSearch />
    {/if}
  </section>
  {#if preview}<PreviewBar {preview} onend={endPreview} />{/if}
  <LemmaList {symbols} bind:shown={lemma} />
  <div class="tabs">
    <Segmented
      label="List"
      options={LISTS}
      bind:value={() => (listsAll ? 'all' : route.kind), showList}
    />
    <IconButton icon={SlidersHorizontal} label="Techniques in use" command="choose-techniques" />
  </div>
  <div class="list">
    {#if listsAll}<AllSteps {symbols} />{:else}<StepList {symbols} onchoose={focusCard} />{/if}
  </div>
  <SelectionPanel
    {board}
    {subject}
    position={() => path.question.puzzle}
    children={canAskWhyNot ? askWhyNot : undefined}
  />
</SidePane>

<style>
  @container (width < 150px) {
    .play-on span {
      display: none;
    }
  }
  /* Tall enough for most steps, so that the list below does not jump as they change. */
  .step {
    --scroller-padding: 14px;
    --steady-height: min(340px, 46%);
    position: relative;
    flex: 0 1 auto;
    min-height: min(236px, 26vh);
    max-height: 60%;
    padding: var(--scroller-padding) 16px;
    overflow-y: auto;
    outline-offset: -2px;
  }
  /* The bar above takes its room from the card, and not from the list. */
  .from-game {
    --steady-height: min(340px, 46% - 62px);
  }
  /* Steps are tried one after another there, and must stay under the pointer. */
  .steady:not(.walking) {
    height: var(--steady-height);
  }
  /* The preview's bar takes its room from the card, so that the list stays where it is. */
  .steady.previewing:not(.walking) {
    height: calc(var(--steady-height) - var(--preview-height));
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
  .tabs :global([role='group'] button) {
    padding: 0 9px;
  }
  @media (height < 700px) {
    .step {
      --scroller-padding: 8px;
      gap: 6px;
    }
    .tabs {
      padding-block: 4px;
    }
  }
</style>
