<!-- Says that the steps start from the player's own position, and gives the ways out. -->
<script lang="ts">
  import { runCommand, withKey } from '../services/commands'
  import { path } from './path.svelte'
</script>

<section aria-label="From your game">
  <div>
    <h2>From your position</h2>
    <button type="button" class="quiet" onclick={() => path.leaveGame()}>Puzzle’s own path</button>
  </div>
  <div class="ways">
    <button
      type="button"
      title={withKey('Leave it as it was', 'view-play')}
      onclick={() => runCommand('view-play')}
    >
      Back to my game
    </button>
    <button
      type="button"
      title={withKey('Play the step shown, with any before it, as one move', 'play-on')}
      disabled={!path.step && path.route.done === 0}
      onclick={() => runCommand('play-on')}
    >
      Take into game
    </button>
  </div>
</section>

<style>
  section {
    flex: none;
    padding: 2px 16px 8px;
    background: var(--accent-soft);
  }
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
  }
  h2 {
    white-space: nowrap;
  }
  button.quiet {
    margin-right: -8px;
  }
  .ways button {
    flex: 1;
    height: 26px;
    padding: 0;
  }
</style>
