<!-- What the app may add to the board: candidates, and a highlight. -->
<script lang="ts">
  import { range } from '../../src-shared/model/geometry'
  import { symbolOf, type SymbolSet } from '../../src-shared/model/symbols'
  import { onCommands } from '../services/commands'
  import { playInput } from './play-input.svelte'
  import type { Player } from './player.svelte'

  const { player, symbols }: { player: Player; symbols: SymbolSet } = $props()
  const toggle = (): void => player.update({ autoCandidates: !player.game.autoCandidates })

  onCommands({ 'auto-candidates': toggle })
</script>

<div>
  <label class="check">
    <input type="checkbox" bind:checked={() => player.game.autoCandidates, toggle} />
    Auto candidates
  </label>
  <select
    aria-label="Highlight"
    title="Highlight a digit (F1 to F9) or pairs (F10)"
    bind:value={playInput.highlight}
  >
    <option value={undefined}>No highlight</option>
    {#each range(player.puzzle.size) as i (i)}
      <option value={i + 1}>The {symbolOf(symbols, i + 1)}s</option>
    {/each}
    <option value="pairs">Two candidates</option>
  </select>
</div>

<style>
  div {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    white-space: nowrap;
  }
  select {
    min-width: 0;
  }
</style>
