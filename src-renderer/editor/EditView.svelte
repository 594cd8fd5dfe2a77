<!-- Typing a puzzle in, or mending one. -->
<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2'
  import Undo2 from '@lucide/svelte/icons/undo-2'
  import { onMount, untrack } from 'svelte'
  import { filledDigits } from '../../src-shared/model/puzzle'
  import { symbolOf } from '../../src-shared/model/symbols'
  import type { Cell } from '../../src-shared/model/vocabulary'
  import Board from '../board/Board.svelte'
  import type { BoardState } from '../board/board-state'
  import type { Metrics } from '../board/metrics'
  import { targetUnder, type Picker } from '../board/press'
  import { focusBoard, isForBoard, selection } from '../board/selection.svelte'
  import SelectionPanel from '../board/SelectionPanel.svelte'
  import { onCommands, runCommand, withKey } from '../services/commands'
  import { settings, symbolsFor } from '../services/settings.svelte'
  import { workspace } from '../services/workspace.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import SidePane from '../verdict/SidePane.svelte'
  import { verdict } from '../verdict/verdict.svelte'
  import CageTools from './CageTools.svelte'
  import { editor } from './editor.svelte'
  import { uncoveredCells } from './edits'
  import GivenPad from './GivenPad.svelte'
  import { PatternBrush } from './pattern-brush'
  import PatternTools from './PatternTools.svelte'
  import { outcome } from './rules/outcome.svelte'
  import RegionGround from './rules/RegionGround.svelte'
  import RulePreview from './rules/RulePreview.svelte'
  import RuleTools from './rules/RuleTools.svelte'
  import { toolbox } from './rules/toolbox.svelte'
  import { describeCell } from './setter-words'
  import { setter } from './setter.svelte'
  import SetterGround from './SetterGround.svelte'
  import SetterMarks from './SetterMarks.svelte'
  import SetterTools from './SetterTools.svelte'
  import ToolHelp from './ToolHelp.svelte'

  const TOOLS = [
    { value: 'givens', label: 'Givens' },
    { value: 'cages', label: 'Cages' },
    { value: 'rules', label: 'Rules' },
    { value: 'pattern', label: 'Pattern' },
  ] as const
  const HEADINGS = {
    givens: 'Type the givens',
    cages: 'Draw the cages',
    rules: 'Add rules',
    pattern: 'Fill a pattern',
  }

  const { puzzle } = $derived(workspace)
  const isSetting = $derived(settings.showSetterTools)
  const tools = $derived(TOOLS.filter(({ value }) => isSetting || value !== 'pattern'))
  const brush = new PatternBrush()
  const uncovered = $derived(uncoveredCells(puzzle))
  const preview = $derived(toolbox.tool?.preview)
  const regions = $derived(preview?.regions)
  const board: BoardState = $derived({
    puzzle: regions ? { ...puzzle, box: [1, puzzle.size], regions } : puzzle,
    symbols: symbolsFor(puzzle),
    digits: filledDigits(puzzle),
    marks: setter.marks,
    conflicts: verdict.conflicts.value,
    cageTints: settings.cageTints,
  })

  const picker: Picker = {
    targetAt: (pointer) => (editor.tool === 'givens' ? targetUnder(board, pointer) : undefined),
    tip: ([, digit]) => `Double-click to make ${symbolOf(board.symbols, digit)} a given`,
    pick: ([, digit], gesture) => gesture === 'double-click' && editor.place(digit),
  }

  const finishSum = (): void => editor.finishSum()

  // Selecting elsewhere, or leaving, ends the sum that was being typed.
  $effect(() => {
    void [selection.cells, editor.tool]
    untrack(finishSum)
  })
  setter.keepGameUnspoiled()
  onMount(() => () => queueMicrotask(finishSum))

  $effect(() => {
    void [workspace.opened, editor.tool]
    untrack(() => selection.cells.length === 0 && selection.set([selection.cursor]))
    focusBoard()
  })

  $effect(() => {
    void [selection.cells, selection.cursor]
    untrack(() => brush.reach(selection.cursor))
  })

  function onkeydown(event: KeyboardEvent): void {
    if (isForBoard(event) && editor.press(event)) event.preventDefault()
  }

  /** A rule tool has the keys before the board does, as it gives the arrows other work. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (!toolbox.key(event)) return
    event.preventDefault()
    event.stopPropagation()
  }

  /** A line or a number that is under way is dropped, and that is all that Undo does then. */
  function changeWith(command: 'undo' | 'redo' | 'clear'): void {
    if (toolbox.tool?.cancel?.() && command === 'undo') return
    outcome.say('')
    editor[command]()
  }

  onCommands({
    undo: () => changeWith('undo'),
    redo: () => changeWith('redo'),
    'clear-grid': () => changeWith('clear'),
  })
  onCommands({ 'setter-tools': () => setter.toggle() }, { isSole: true })
</script>

<svelte:document
  {onkeydown}
  {onkeydowncapture}
  onpointermove={(event) => brush.move(event)}
  onpointerup={() => brush.lift()}
/>

{#snippet under(metrics: Metrics)}
  {#if editor.tool === 'cages' && puzzle.cages}
    {#each uncovered as cell (cell)}<rect class="uncovered" {...metrics.bounds([cell])} />{/each}
  {/if}
  {#if regions}<RegionGround {metrics} {regions} />{/if}
  {#if isSetting}<SetterGround {metrics} />{/if}
{/snippet}

{#snippet over(metrics: Metrics, cells: readonly Cell[])}
  {#if isSetting}<SetterMarks {metrics} {cells} />{/if}
  {#if preview}<RulePreview size={puzzle.size} {preview} />{/if}
  {#if editor.pending}
    {const { x, y } = $derived(metrics.corner(Math.min(...editor.pending.cells)))}
    <rect class="typing" x={x + 3} y={y + 3} width="58" height="32" rx="6" />
    <text x={x + 9} y={y + 28}>{editor.pending.sum}_</text>
  {/if}
{/snippet}

<Board
  {board}
  {under}
  {over}
  {picker}
  describe={isSetting ? (cell) => describeCell(setter.factsOf(cell), board.symbols) : undefined}
  hasWholeMargin={toolbox.tool?.needsMargin}
  onpointer={toolbox.point}
  onpress={(press) => brush.press(press)}
>
  {#snippet controls()}
    <IconButton icon={Undo2} label="Undo" command="undo" disabled={!editor.history.canUndo} />
    <Segmented label="What to type" options={tools} bind:value={editor.tool} />
    <IconButton icon={Redo2} label="Redo" command="redo" disabled={!editor.history.canRedo} />
  {/snippet}
</Board>
<SidePane label="Editor" isAddingRules={editor.tool === 'rules'}>
  <div class={['tools', { compact: isSetting || editor.tool === 'rules' }]}>
    <h2>{HEADINGS[editor.tool]}</h2>
    {#if !isSetting}<ToolHelp />{/if}
    {#if editor.tool === 'givens'}
      <GivenPad />
      {#if editor.symmetry === 'none'}
        <label class="check">
          <input type="checkbox" bind:checked={settings.advanceWhenTyping} onchange={focusBoard} />
          Move on after each digit
        </label>
      {/if}
    {:else if editor.tool === 'cages'}
      <CageTools uncovered={uncovered.length} />
    {:else if editor.tool === 'rules'}
      <RuleTools />
    {:else}
      <PatternTools />
    {/if}
    <!-- In a low window it is the words that fall below the fold, and not the controls. -->
    {#if isSetting}<SetterTools /><ToolHelp />{/if}
    {#if editor.tool === 'cages'}
      <p class="soft">
        To change a sum, select one cell of its cage and type. To split a cage, select a part of it
        and type that part’s sum.
      </p>
    {/if}
    {#if verdict.solvability.value?.solutions === 1 && editor.tool !== 'pattern'}
      <div class="onward">
        <button type="button" class="primary" onclick={() => (workspace.view = 'play')}>
          Play this puzzle
        </button>
        <button type="button" onclick={() => (workspace.view = 'steps')}>Watch it solved</button>
      </div>
    {/if}
    <p class="soft kept">
      <span>Your edits are kept as you make them.</span>
      <button type="button" class="quiet" onclick={() => runCommand('show-grids')}>
        Your grids…
      </button>
      {#if !isSetting}
        <button
          type="button"
          class="quiet"
          title={withKey('Setter’s tools', 'setter-tools')}
          onclick={() => setter.toggle()}
        >
          Setter’s tools
        </button>
      {/if}
    </p>
  </div>
  <SelectionPanel {board} {over} position={() => puzzle} />
</SidePane>

<style>
  .tools {
    flex: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
    padding: 14px 16px;
    overflow-y: auto;
  }
  .compact {
    gap: 8px;
    padding-top: 10px;
  }
  h2 {
    font-size: 16px;
  }
  .kept {
    display: flex;
    flex-wrap: wrap;
    column-gap: 9px;
    padding-top: 12px;
    border-top: 1px solid var(--border);
  }
  .kept span {
    flex-basis: 100%;
  }
  .kept button {
    margin-left: -9px;
  }
  .uncovered {
    fill: var(--sunken);
  }
  /* Grey would pass for a shaded area. */
  :global(.with-areas) .uncovered {
    fill: var(--band-cover);
  }
  .typing {
    fill: var(--accent);
  }
  text {
    fill: var(--on-accent);
    font-size: 25px;
    font-weight: 650;
  }
</style>
