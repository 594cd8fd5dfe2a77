<!-- The straightened picture beside the grid, over what there is to check and the means to correct it. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { isOnControl } from '../board/selection.svelte'
  import CellMarks from './CellMarks.svelte'
  import { CorrectionKeys } from './correction-keys'
  import CorrectionTools from './CorrectionTools.svelte'
  import Findings from './Findings.svelte'
  import type { ReviewedGrid } from './picture-review.svelte'
  import RasterCanvas from './RasterCanvas.svelte'
  import TranscriptGrid from './TranscriptGrid.svelte'
  import { TranscriptVerdict } from './transcript-verdict'

  const { grid, onenter }: { grid: ReviewedGrid; onenter: () => void } = $props()
  const { corrections, straightened } = untrack(() => grid)
  const verdict = new TranscriptVerdict()
  const keys = new CorrectionKeys(corrections, () => tools.focusSum())
  const { puzzle, values } = $derived(corrections.transcript)
  let cells: TranscriptGrid
  let tools: CorrectionTools

  export const focusGrid = (): void => cells.focus()

  $effect(() => {
    const asked = [{ ...puzzle, symbols: corrections.symbols }, values] as const
    untrack(() => verdict.ask(...asked))
  })
  $effect(() => () => verdict.clear())

  /** The keys are the grid's wherever the focus is, unless the control that has it needs them. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented) return
    const isPress = event.key === 'Enter' || event.key === ' '
    if (event.target instanceof HTMLInputElement || (isPress && isOnControl(event))) return
    if (event.key === 'Enter') {
      event.preventDefault()
      if (event.repeat) return
      // While cells are in doubt, Enter answers for the one in hand.
      if (corrections.transcript.doubtful.length > 0) corrections.accept()
      else onenter()
    } else if (keys.press(event)) {
      event.preventDefault()
      if (!(document.activeElement instanceof HTMLInputElement)) focusGrid()
    }
  }
</script>

<svelte:window {onkeydown} />

<div class="comparison">
  <div class="square">
    <RasterCanvas raster={straightened} label="The picture, straightened" />
    <CellMarks {corrections} onpress={focusGrid} />
  </div>
  <div class="square">
    <TranscriptGrid {corrections} conflicts={verdict.conflicts} bind:this={cells} />
    <CellMarks {corrections} isTinted onpress={focusGrid} />
  </div>
  <Findings {corrections} {verdict} ondone={focusGrid} />
  <CorrectionTools {corrections} ondone={focusGrid} bind:this={tools} />
</div>

<style>
  .comparison {
    display: grid;
    grid-template: auto var(--below) / repeat(2, minmax(0, 1fr));
    gap: 10px 20px;
  }
  .square {
    position: relative;
    justify-self: center;
    width: var(--side);
    height: var(--side);
    box-shadow: 0 0 0 1px var(--border);
  }
</style>
