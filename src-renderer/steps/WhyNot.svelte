<!-- Asks why one of a cell's candidates cannot stay. The argument is shown as a preview. -->
<script lang="ts">
  import { digitsOf } from '../../src-shared/model/mask'
  import { cellName } from '../../src-shared/model/notation'
  import { symbolOf, type SymbolSet } from '../../src-shared/model/symbols'
  import type { Cell, Digit } from '../../src-shared/model/vocabulary'
  import { counted } from '../../src-shared/text'
  import { Answer } from '../services/answer.svelte'
  import { onCommands } from '../services/commands'
  import { runJob } from '../services/ipc'
  import Working from '../ui/Working.svelte'
  import { path } from './path.svelte'

  const { cell, symbols }: { cell: Cell; symbols: SymbolSet } = $props()
  const name = $derived(cellName(path.puzzle.size, cell))
  const reply = new Answer<string | undefined>()

  $effect(() => {
    void [cell, path.question]
    return () => reply.clear()
  })

  function ask(digit: Digit): void {
    const symbol = symbolOf(symbols, digit)
    reply.ask(async (signal) => {
      const request = { ...path.question, candidate: [cell, digit] as const }
      const answer = await runJob('whyNot', request, signal)
      if (answer.kind === 'answer') return `Nothing removes ${symbol}: it is the answer in ${name}.`
      if (answer.kind === 'undecided') return answer.reason
      const { length } = answer.steps
      const note = `${length > 1 ? `${counted(length, 'step')} remove` : 'This removes'} ${symbol} from ${name}`
      // Asked part-way through a preview, the answer rests on the steps before.
      const before = path.preview?.steps.slice(0, path.preview.index) ?? []
      path.try({ steps: [...before, ...answer.steps], index: before.length, note })
    })
  }

  onCommands({ stop: () => reply.cancel() })
</script>

<div role="group" aria-label="Why not this candidate?">
  <span class="soft">Why not…</span>
  {#each digitsOf(path.position.candidates[cell]) as digit (digit)}
    {const symbol = $derived(symbolOf(symbols, digit))}
    <button type="button" aria-label="Why not {symbol} in {name}?" onclick={() => ask(digit)}>
      {symbol}
    </button>
  {/each}
</div>
{#if reply.state === 'working'}
  <Working label="Looking for an argument…" oncancel={() => reply.cancel()} />
{/if}
<p aria-live="polite">{reply.state === 'failed' ? reply.error : reply.value}</p>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
  }
  span {
    margin-right: 2px;
  }
  button {
    height: 24px;
    min-width: 24px;
    padding: 0 4px;
  }
</style>
