<!-- Keeps a game's time. While the clock stands the board is hidden, so that a pause gains nothing. -->
<script lang="ts">
  import { onCommands } from '../services/commands'
  import { hasDialog, systemDialogs } from '../services/dialogs'
  import { workspace } from '../services/workspace.svelte'
  import PauseDialog from './PauseDialog.svelte'
  import type { Player } from './player.svelte'

  const { player }: { player: Player } = $props()

  let isPaused = $state(false)
  let visibilityState: Document['visibilityState'] | undefined = $state()
  const isUnderWay = $derived(!player.game.isSolved && !workspace.isWelcoming)
  const isAway = $derived(hasDialog() || systemDialogs.size > 0 || visibilityState === 'hidden')

  // Ticks are counted, not the time between them, so that a computer's sleep adds nothing.
  $effect(() => {
    if (!isUnderWay || isAway) return
    const ticker = setInterval(() => player.update({ seconds: player.game.seconds + 1 }), 1000)
    return () => clearInterval(ticker)
  })

  onCommands({ pause: () => (isPaused = isUnderWay) })
</script>

<svelte:document bind:visibilityState />

{#if isUnderWay && isAway}<p class="cover soft">
    The clock is stopped, so the board is hidden.
  </p>{/if}
{#if isPaused}<PauseDialog seconds={player.game.seconds} onclose={() => (isPaused = false)} />{/if}

<style>
  /* Over the side pane too, where a hint or an enlarged cell may be showing. */
  .cover {
    grid-area: board / board / side / side;
    z-index: 3;
    align-content: end;
    padding: 4px 12px;
    background: var(--background);
  }
</style>
