<!-- Keeps a game's time. While the clock stands the board is hidden, so that a pause gains nothing. -->
<script lang="ts">
  import { onCommands } from '../services/commands'
  import { hasDialog, systemDialogs } from '../services/dialogs'
  import { workspace } from '../services/workspace.svelte'
  import Cover from './Cover.svelte'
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

{#if isUnderWay && isAway}<Cover puzzle={player.puzzle} />{/if}
{#if isPaused}<PauseDialog seconds={player.game.seconds} onclose={() => (isPaused = false)} />{/if}
