<!-- Solving it yourself. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { Answer } from '../services/answer.svelte'
  import { workspace } from '../services/workspace.svelte'
  import GameView from './GameView.svelte'
  import { Player } from './player.svelte'

  const player = new Answer<Player>()

  $effect.pre(() => {
    const { puzzle } = workspace
    // The last game stays up for the moment that loading takes, so that the board does not blink.
    untrack(() => player.ask(() => Player.load(puzzle), { keep: true }))
  })
</script>

{#if player.value}<GameView player={player.value} />{/if}
