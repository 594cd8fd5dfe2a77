<script lang="ts">
  import { symbolOf, type SymbolSet } from '../../src-shared/model/symbols'
  import type { Digit } from '../../src-shared/model/vocabulary'

  interface Props {
    label: string
    digits: readonly Digit[]
    symbols: SymbolSet
    /** Where the buttons are switches, those that are on. */
    chosen?: readonly Digit[]
    onchoose: (digit: Digit) => void
  }

  const { label, digits, symbols, chosen, onchoose }: Props = $props()
</script>

<div role="group" aria-label={label}>
  {#each digits as digit (digit)}
    <button
      type="button"
      class="switch"
      aria-pressed={chosen?.includes(digit)}
      onclick={() => onchoose(digit)}
    >
      {symbolOf(symbols, digit)}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(9, minmax(0, 1fr));
    gap: 3px;
  }
  button {
    height: 28px;
    padding: 0;
  }
</style>
