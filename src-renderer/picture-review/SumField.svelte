<!-- The sum of the cursor's cage. What is typed is taken when the field is left. -->
<script lang="ts">
  import type { Cell } from '../../src-shared/model/vocabulary'
  import { cageAt } from '../../src-shared/setting/clues'
  import { sumFault } from '../editor/edits'
  import type { Corrections } from './corrections.svelte'
  import { withSum } from './transcript'

  const { corrections, ondone }: { corrections: Corrections; ondone: () => void } = $props()
  const id = $props.id()
  const { transcript, cursor } = $derived(corrections)
  /** Present while the field is typed in. */
  let typed: { cell: Cell; text: string } | undefined = $state.raw()
  let input: HTMLInputElement
  const cage = $derived(cageAt(transcript.puzzle, typed?.cell ?? cursor))
  const sum = $derived(Number(typed?.text) || undefined)
  const fault = $derived(cage && sumFault(transcript.puzzle.size, cage.cells.length, sum))

  export function focus(): void {
    input.focus()
  }

  function commit(): void {
    if (typed && !fault) corrections.change(withSum(transcript, typed.cell, sum))
    typed = undefined
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return
    event.preventDefault()
    if (event.key === 'Escape') typed = undefined
    if (!fault) ondone()
  }
</script>

<div>
  <label for={id}>Cage’s sum</label>
  <input
    {id}
    inputmode="numeric"
    maxlength="3"
    title="The sum of the selected cell’s cage (S)"
    disabled={!cage}
    aria-invalid={Boolean(fault)}
    bind:this={input}
    bind:value={
      () => typed?.text ?? String(cage?.sum ?? ''),
      (text) => (typed = { cell: cursor, text: text.replace(/\D/g, '') })
    }
    onfocus={() => input.select()}
    onblur={commit}
    {onkeydown}
  />
  <p class="error" role="status">{fault}</p>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 30px;
  }
  label {
    white-space: nowrap;
  }
  input {
    flex: none;
    width: 52px;
  }
  p {
    font-size: 12px;
    line-height: 14px;
  }
</style>
