<!-- What a click chooses for a pattern, and the digits that matter in its houses. -->
<script lang="ts">
  import { capital, plainText } from '../../src-shared/explain/words'
  import { isKiller, type Puzzle } from '../../src-shared/model/puzzle'
  import type { SymbolSet } from '../../src-shared/model/symbols'
  import { digitsUpTo } from '../board/digit-list'
  import Segmented from '../ui/Segmented.svelte'
  import DigitButtons from './DigitButtons.svelte'
  import type { PatternInput } from './pattern-input.svelte'
  import { describeParts } from './words'

  interface Props {
    input: PatternInput
    puzzle: Puzzle
    symbols: SymbolSet
  }

  const { input, puzzle, symbols }: Props = $props()
  const chosen = $derived(describeParts(puzzle, input.parts))
  const { houses, digits } = $derived(input.parts)
  const options = $derived(
    input.nouns.map(({ noun, key }) => ({
      value: noun,
      label: plainText(capital([noun])),
      title: `Choose a ${noun} (${key ?? 'Space'})`,
    })),
  )
</script>

{#if chosen}
  <p>Chosen: {chosen}.</p>
{:else}
  <p>
    Click the cells of a pattern, such as {isKiller(puzzle) ? 'a cage or innies' : 'a subset'}, or
    its houses, such as the rows of a fish.
  </p>
{/if}
<div class="nouns">
  <Segmented
    label="What a click chooses"
    {options}
    bind:value={() => input.noun, (noun) => (input.noun = noun)}
  />
</div>
{#if houses.length + digits.length > 0}
  <p class="soft">Narrow the houses to some digits:</p>
  <DigitButtons
    label="Digits of the pattern"
    digits={digitsUpTo(input.geometry.size)}
    {symbols}
    chosen={digits}
    onchoose={(digit) => input.type(digit)}
  />
{/if}

<style>
  .nouns > :global(div) {
    display: flex;
    flex-wrap: wrap;
  }
</style>
