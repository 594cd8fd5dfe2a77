<!-- Like any dialog, it hides the board and stops the clock. -->
<script lang="ts">
  import { commandOf } from '../../src-shared/commands'
  import { clockText } from '../games/words'
  import { acceleratorOf } from '../services/keys'
  import { settings } from '../services/settings.svelte'
  import Dialog from '../ui/Dialog.svelte'

  const { seconds, onclose }: { seconds: number; onclose: () => void } = $props()

  /** The key that pauses also resumes. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.repeat || !commandOf('pause').keys?.includes(acceleratorOf(event))) return
    event.preventDefault()
    onclose()
  }
</script>

<svelte:document {onkeydown} />

<Dialog title="Paused" width={280} {onclose}>
  {#if settings.showTimer}<p>{clockText(seconds)}</p>{/if}
  <button type="button" class="primary" onclick={onclose}>Resume</button>
</Dialog>

<style>
  p {
    margin-bottom: 14px;
    font-size: 32px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  button {
    width: 100%;
    height: 36px;
  }
</style>
