<!-- A button for each of a cell's candidates, for those too small to click on the board. -->
<script lang="ts">
  import { digitsOf } from '../../src-shared/model/mask'
  import { symbolOf, type SymbolSet } from '../../src-shared/model/symbols'
  import type { Digit, Mask } from '../../src-shared/model/vocabulary'

  interface Props {
    label: string
    /** The words before the buttons. */
    lead: string
    candidates: Mask
    symbols: SymbolSet
    nameOf: (symbol: string) => string
    onchoose: (digit: Digit) => void
  }

  const { label, lead, candidates, symbols, nameOf, onchoose }: Props = $props()
</script>

<div role="group" aria-label={label}>
  <span class="soft">{lead}</span>
  {#each digitsOf(candidates) as digit (digit)}
    {const symbol = $derived(symbolOf(symbols, digit))}
    <button type="button" aria-label={nameOf(symbol)} onclick={() => onchoose(digit)}>
      {symbol}
    </button>
  {/each}
</div>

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
