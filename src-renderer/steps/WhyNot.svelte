<!-- Asks why one of a cell's candidates cannot stay. -->
<script lang="ts">
  import { cellName } from '../../src-shared/model/notation'
  import type { SymbolSet } from '../../src-shared/model/symbols'
  import type { Cell } from '../../src-shared/model/vocabulary'
  import CandidateButtons from '../board/CandidateButtons.svelte'
  import { onCommands } from '../services/commands'
  import Working from '../ui/Working.svelte'
  import { path } from './path.svelte'
  import { whyNot } from './why-not.svelte'

  const { cell, symbols }: { cell: Cell; symbols: SymbolSet } = $props()
  const name = $derived(cellName(path.puzzle.size, cell))
  const { reply } = whyNot

  $effect(() => {
    if (cell !== whyNot.cell) reply.clear()
  })

  $effect(() => {
    void path.question
    return () => reply.clear()
  })

  onCommands({ stop: () => reply.cancel() })
</script>

<CandidateButtons
  label="Why not this candidate?"
  lead="Why not…"
  candidates={path.position.candidates[cell]}
  {symbols}
  nameOf={(symbol) => `Why not ${symbol} in ${name}?`}
  onchoose={(digit) => whyNot.ask([cell, digit])}
/>
{#if reply.state === 'working'}
  <Working label="Looking for an argument…" oncancel={() => reply.cancel()} />
{/if}
<p aria-live="polite">{reply.state === 'failed' ? reply.error : reply.value}</p>
