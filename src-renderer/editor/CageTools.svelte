<script lang="ts">
  import { houseTotal } from '../../src-shared/model/rules/cage'
  import { selection } from '../board/selection.svelte'
  import { thenBoard } from '../board/then-board'
  import { workspace } from '../services/workspace.svelte'
  import { inSight } from '../ui/in-sight'
  import { editor } from './editor.svelte'
  import SumPad from './SumPad.svelte'

  const { uncovered }: { uncovered: number } = $props()
  const { size, cages = [] } = $derived(workspace.puzzle)
  const total = $derived(cages.reduce((all, { sum = 0 }) => all + sum, 0))
  const gridTotal = $derived(size * houseTotal(size))
  const isOff = $derived(uncovered === 0 && cages.every(({ sum }) => sum) && total !== gridTotal)
  const touchesCage = $derived(
    cages.some(({ cells }) => cells.some((cell) => selection.cells.includes(cell))),
  )
</script>

<SumPad
  onnumeral={(numeral) => editor.addNumeral(numeral)}
  onend={editor.pending && (() => editor.finishCage())}
  disabled={selection.cells.length === 0}
/>
<dl aria-label="Running total" aria-live="polite">
  <dt class="soft">Total of the sums</dt>
  <dd class={{ error: isOff }}>{total} of {gridTotal}</dd>
  <dt class="soft">Cells in no cage</dt>
  <dd>{uncovered}</dd>
</dl>
{#if editor.refusal}<p class="error" role="alert" {@attach inSight}>
    {editor.refusal}
  </p>{/if}
<div class="buttons">
  <button
    type="button"
    disabled={selection.cells.length === 0}
    onclick={thenBoard(() =>
      editor.symmetry === 'none' ? editor.makeCage() : editor.finishCage(),
    )}
  >
    Cage with no sum
  </button>
  <button type="button" disabled={!touchesCage} onclick={thenBoard(() => editor.deleteCages())}>
    Delete cage
  </button>
</div>

<style>
  .buttons {
    display: flex;
    gap: 8px;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 2px;
    padding: 5px 12px;
    border-radius: var(--radius);
    background: var(--background);
  }
  dd {
    font-weight: 600;
    text-align: right;
  }
</style>
