<!-- The expert's tools, folded away until they are asked for. Each is a command of the Play menu. -->
<script lang="ts" module>
  let isOpen = $state(false)
</script>

<script lang="ts">
  import type { CommandId } from '../../src-shared/commands'
  import { runCommand, withKey } from '../services/commands'

  interface Tool {
    readonly command: CommandId
    readonly label: string
    readonly title: string
  }

  const TOOLS: readonly Tool[] = [
    {
      command: 'check-reasoning',
      label: 'Check my reasoning',
      title: 'Draw or paste a chain, or select a pattern, and see what follows',
    },
  ]
</script>

<details bind:open={isOpen}>
  <summary class="caption">Tools</summary>
  <div>
    {#each TOOLS as { command, label, title } (command)}
      <button type="button" title={withKey(title, command)} onclick={() => runCommand(command)}>
        {label}
      </button>
    {/each}
  </div>
</details>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 5px;
    margin-top: 8px;
  }
</style>
