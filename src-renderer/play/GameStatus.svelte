<!-- What the game has to say: that it is won, a hint, a broken rule, or how to begin. -->
<script lang="ts">
  import type { SymbolSet } from '../../src-shared/model/symbols'
  import { runCommand } from '../services/commands'
  import { keyLabel } from '../services/keys'
  import { settings } from '../services/settings.svelte'
  import HintCard from './HintCard.svelte'
  import type { Player } from './player.svelte'
  import { clockText } from './words'

  const { player, symbols }: { player: Player; symbols: SymbolSet } = $props()
  const { game, hints } = $derived(player)
  const isSolved = $derived(game.isSolved)
  const conflicts = $derived(player.conflicts.value ?? [])
  const CONFLICTS_SHOWN = 3

  /** In a small window a large keypad would push the words below the fold. */
  function inSight(status: Element): void {
    void hints.stage
    if (isSolved || hints.answer.value) status.scrollIntoView({ block: 'nearest' })
  }
</script>

<section class="prose" aria-label="Hint" aria-live="polite" {@attach inSight}>
  {#if isSolved}
    <h2 class="solved">Solved{settings.showTimer ? ` in ${clockText(game.seconds)}` : ''}</h2>
    <p>Every cell is filled, and no rule is broken.</p>
    <div class="onward">
      <button type="button" onclick={() => runCommand('view-steps')}>Watch the solver</button>
      <button type="button" onclick={() => player.restart()}>Start again</button>
    </div>
  {:else if hints.isOpen}
    <HintCard {player} {symbols} />
  {:else if conflicts.length > 0}
    {#each conflicts.slice(0, CONFLICTS_SHOWN) as { message }, i (i)}
      <p class="error">{message}</p>
    {/each}
  {:else if game.autoCandidates}
    <p class="soft">
      A corner or centre mark now strikes a candidate out, or brings it back. Your own notes are
      kept, out of sight.
    </p>
  {:else if game.cursor === 0}
    <p class="soft">
      Select a cell and type its digit. Hold <kbd>Shift</kbd> for a corner mark, or
      <kbd>{keyLabel('CmdOrCtrl')}</kbd> for a centre mark.
    </p>
    <p class="soft">Stuck? <strong>Hint</strong> starts by saying only where to look.</p>
  {/if}
</section>

<style>
  section {
    margin-bottom: auto;
    scroll-margin: 14px;
  }
  .solved {
    color: var(--success);
    font-size: 22px;
  }
</style>
