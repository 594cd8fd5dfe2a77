<!-- Solving it yourself. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { Answer } from '../services/answer.svelte'
  import { workspace } from '../services/workspace.svelte'
  import { Player } from './player.svelte'
  import Table from './Table.svelte'

  const player = new Answer<Player>()

  $effect.pre(() => {
    const { puzzle } = workspace
    // The last game stays up for the moment that loading takes, so that the board does not blink.
    untrack(() => player.ask(() => Player.load(puzzle), { keep: true }))
  })
</script>

{#if player.value}<Table player={player.value} />{/if}
