<!-- What the game has to say: that it is won, a hint, a broken rule, or how to begin. -->
<script lang="ts">
  import type { SymbolSet } from '../../src-shared/model/symbols'
  import { keyLabel } from '../services/keys'
  import { settings } from '../services/settings.svelte'
  import Sentence from '../steps/Sentence.svelte'
  import Working from '../ui/Working.svelte'
  import Finish from './Finish.svelte'
  import HintCard from './HintCard.svelte'
  import type { Player } from './player.svelte'

  const { player, symbols }: { player: Player; symbols: SymbolSet } = $props()
  const { game, hints } = $derived(player)
  const check = $derived(player.checking.answer)
  const isSolved = $derived(game.isSolved)
  const conflicts = $derived(player.conflicts.value ?? [])
  const CONFLICTS_SHOWN = 3

  /** In a small window a large keypad would push the words below the fold. It comes back after them. */
  function inSight(status: Element): (() => void) | undefined {
    void hints.stage
    if (!isSolved && !hints.answer.value && !check.value) return undefined
    status.scrollIntoView({ block: 'nearest' })
    return () => status.parentElement?.scrollTo({ top: 0 })
  }
</script>

<section class="prose" aria-label="Hint" aria-live="polite" {@attach inSight}>
  {#if isSolved}
    <Finish {player} />
  {:else if hints.isOpen}
    <HintCard {player} {symbols} />
  {:else if check.state === 'working'}
    <Working label="Finding the solution…" oncancel={() => check.cancel()} />
  {:else if check.value}
    <p><Sentence words={check.value} /></p>
  {:else if check.state === 'failed'}
    <p class="error">{check.error}</p>
  {:else if conflicts.length > 0 && !settings.showConflicts && player.isFull}
    <p>The grid is full, but not right. <strong>Check grid</strong> shows where.</p>
  {:else if conflicts.length > 0 && settings.showConflicts}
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
</style>
