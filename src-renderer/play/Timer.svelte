<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Pause from '@lucide/svelte/icons/pause'
  import TimerIcon from '@lucide/svelte/icons/timer'
  import { clockText } from '../games/words'
  import { settings } from '../services/settings.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import type { Player } from './player.svelte'

  const { player }: { player: Player } = $props()
</script>

<div>
  {#if !player.game.isSolved}
    <IconButton icon={Pause} label="Pause" command="pause" />
  {:else if !settings.showSide}
    <strong><Check size={18} /> Solved</strong>
  {/if}
  <button
    type="button"
    class="quiet"
    title={settings.showTimer ? 'Hide the timer' : 'Show the timer'}
    onclick={() => (settings.showTimer = !settings.showTimer)}
  >
    {#if settings.showTimer}
      <span role="timer">{clockText(player.game.seconds)}</span>
    {:else}
      <TimerIcon size={15} />
    {/if}
  </button>
</div>

<style>
  div,
  strong {
    display: flex;
    align-items: center;
  }
  strong {
    gap: 6px;
    color: var(--success);
    font-size: 15px;
  }
  button.quiet {
    padding: 0 6px;
    color: var(--text-soft);
    font-variant-numeric: tabular-nums;
  }
</style>
