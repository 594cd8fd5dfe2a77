<!-- The way back from a preview that was taken. Undo does the same while it shows. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2'
  import { onCommands } from '../services/commands'

  const { onclick }: { onclick: () => void } = $props()

  onCommands({ undo: () => onclick() })
</script>

<button type="button" class="quiet" {onclick}>
  <Undo size={14} />Back to the path as it was
</button>

<style>
  button {
    align-self: start;
    margin: -4px 8px 2px;
  }
</style>
