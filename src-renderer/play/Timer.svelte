<script lang="ts">
  import TimerIcon from '@lucide/svelte/icons/timer'
  import { settings } from '../services/settings.svelte'
  import type { Player } from './player.svelte'
  import { clockText } from './words'

  const { player }: { player: Player } = $props()

  $effect(() => {
    const ticker = setInterval(() => {
      const { isSolved, seconds } = player.game
      if (!isSolved && !document.hidden) player.update({ seconds: seconds + 1 })
    }, 1000)
    return () => clearInterval(ticker)
  })
</script>

<button
  type="button"
  class="quiet"
  title={settings.showTimer ? 'Hide the timer' : 'Show the timer'}
  onclick={() => (settings.showTimer = !settings.showTimer)}
>
  <TimerIcon size={15} />
  {#if settings.showTimer}<span role="timer">{clockText(player.game.seconds)}</span>{/if}
</button>

<style>
  button.quiet {
    justify-content: start;
    width: 80px;
    color: var(--text-soft);
    font-variant-numeric: tabular-nums;
  }
</style>
