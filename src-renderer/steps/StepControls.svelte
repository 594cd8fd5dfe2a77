<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first'
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronsRight from '@lucide/svelte/icons/chevrons-right'
  import Pause from '@lucide/svelte/icons/pause'
  import Play from '@lucide/svelte/icons/play'
  import { onCommands, runCommand, withKey } from '../services/commands'
  import IconButton from '../ui/IconButton.svelte'
  import { isSingle, path } from './path.svelte'

  const SINGLE_MS = 700
  const PATTERN_MS = 2600

  // Another puzzle starts paused.
  let isPlaying = $derived.by(() => (void path.puzzle, false))
  const isOver = $derived(path.isAtEnd && path.outcome.state !== 'working')

  $effect(() => {
    if (isOver) isPlaying = false
    if (!isPlaying || path.isAtEnd) return
    const delay = !path.step ? 0 : isSingle(path.step) ? SINGLE_MS : PATTERN_MS
    const timer = setTimeout(() => path.go(path.cursor + 1), delay)
    return () => clearTimeout(timer)
  })

  function go(cursor: number): void {
    isPlaying = false
    path.go(cursor)
  }

  onCommands({
    'next-step': () => go(path.cursor + 1),
    'previous-step': () => go(path.cursor - 1),
    'first-step': () => go(0),
    'last-step': () => path.seek(() => false),
    'skip-singles': () => path.seek((step) => !isSingle(step)),
    autoplay() {
      if (isOver) path.go(0)
      isPlaying = !isPlaying
    },
  })
</script>

<IconButton
  icon={ChevronFirst}
  label="Back to the start"
  command="first-step"
  disabled={path.cursor === 0}
/>
<IconButton
  icon={ChevronLeft}
  label="Previous step"
  command="previous-step"
  disabled={path.cursor === 0}
/>
<button
  type="button"
  class="primary"
  title={withKey('Next step', 'next-step')}
  disabled={isOver}
  onclick={() => runCommand('next-step')}
>
  Next step
</button>
<IconButton
  icon={ChevronsRight}
  label="Skip past singles"
  command="skip-singles"
  disabled={isOver}
/>
<IconButton
  icon={isPlaying ? Pause : Play}
  label={isPlaying ? 'Pause' : 'Play the steps'}
  command="autoplay"
/>

<style>
  button {
    width: 128px;
    height: 34px;
    margin: 0 4px;
  }
</style>
