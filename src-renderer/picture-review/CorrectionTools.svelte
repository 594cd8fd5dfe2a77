<!-- For the mouse: what the keys do to the cursor's cell. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser'
  import Pencil from '@lucide/svelte/icons/pencil'
  import PencilOff from '@lucide/svelte/icons/pencil-off'
  import Undo from '@lucide/svelte/icons/undo-2'
  import { range } from '../../src-shared/model/geometry'
  import { symbolOf } from '../../src-shared/model/symbols'
  import Keypad from '../editor/Keypad.svelte'
  import { withKey } from '../services/commands'
  import IconButton from '../ui/IconButton.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import type { Corrections } from './corrections.svelte'
  import SumField from './SumField.svelte'
  import { withAllGiven, withoutMarks } from './transcript'

  interface Props {
    corrections: Corrections
    /** Called after each control's work. */
    ondone: () => void
  }

  const KINDS = [
    { value: true, label: 'Given', title: 'Printed with the puzzle (G switches)' },
    { value: false, label: 'Player’s', title: 'Written by whoever is solving it (G switches)' },
  ]
  const MOST_COLUMNS = 17

  const { corrections, ondone }: Props = $props()
  const { transcript, symbols } = $derived(corrections)
  const { size, cages } = $derived(transcript.puzzle)
  let sumField: SumField | undefined = $state()

  export const focusSum = (): void => sumField?.focus()

  /** After a click the keys go back to the grid, so that Enter still plays. */
  function onclick({ target }: MouseEvent): void {
    if (!(target instanceof HTMLInputElement)) ondone()
  }
</script>

<div class="tools" role="presentation" {onclick}>
  <div class="row">
    <Segmented label="The cell’s digit is" options={KINDS} bind:value={corrections.isGiven} />
    {#if transcript.values.some(Boolean)}
      <button
        type="button"
        class="quiet"
        onclick={() => corrections.change(withAllGiven(transcript))}
      >
        Make all givens
      </button>
    {/if}
    <div class="icons">
      {#if transcript.marks.some(Boolean)}
        <IconButton
          icon={PencilOff}
          label="Remove all pencil marks"
          onclick={() => corrections.change(withoutMarks(transcript))}
        />
      {/if}
      <IconButton
        icon={Pencil}
        label="Pencil marks"
        title="Write pencil marks (Shift with a digit)"
        aria-pressed={corrections.isMarking}
        onclick={() => (corrections.isMarking = !corrections.isMarking)}
      />
      <IconButton
        icon={Undo}
        label="Undo"
        title={withKey('Undo', 'undo')}
        disabled={!corrections.isChanged}
        onclick={() => corrections.undo()}
      />
    </div>
  </div>
  <Keypad
    keys={range(size).map((bit) => symbolOf(symbols, bit + 1))}
    onkey={(bit) => corrections.write(bit + 1)}
    last={{ icon: Eraser, label: 'Erase', action: () => corrections.write(0) }}
    columns={size < MOST_COLUMNS ? size + 1 : Math.ceil((size + 1) / 2)}
  />
  {#if cages?.length}<SumField {corrections} {ondone} bind:this={sumField} />{/if}
</div>

<style>
  .tools {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
  }
  .row,
  .icons {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .icons {
    margin-left: auto;
  }
  .icons :global([aria-pressed='true']) {
    background-color: var(--accent-soft);
    color: var(--accent);
  }
</style>
