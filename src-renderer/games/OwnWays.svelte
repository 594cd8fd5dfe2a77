<!-- The ways to bring a puzzle of one's own. -->
<script lang="ts">
  import type { CommandId } from '../../src-shared/commands'
  import { withKey } from '../services/commands'
  import { settings } from '../services/settings.svelte'

  const WAYS = [
    { command: 'new-grid', label: 'Type it in' },
    { command: 'open-file', label: 'Open a file or photo' },
    { command: 'paste', label: 'Paste it' },
  ] as const

  const { onchoose }: { onchoose: (command: CommandId) => void } = $props()

  function choose(command: CommandId): void {
    // A printed puzzle is copied row by row.
    if (command === 'new-grid') settings.advanceWhenTyping = true
    onchoose(command)
  }
</script>

<div role="group" aria-label="Bring your own">
  {#each WAYS as { command, label } (command)}
    <button
      type="button"
      class="quiet"
      title={withKey(label, command)}
      onclick={() => choose(command)}
    >
      {label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }
</style>
