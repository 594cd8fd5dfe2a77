<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first'
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronsRight from '@lucide/svelte/icons/chevrons-right'
  import Pause from '@lucide/svelte/icons/pause'
  import Play from '@lucide/svelte/icons/play'
  import { isKeyStep } from '../../src-shared/model/path'
  import { onCommands, runCommand, withKey } from '../services/commands'
  import { notices } from '../services/notices.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import { cruxOf } from './key-steps'
  import { path } from './path.svelte'
  import { isSingle } from './runs'

  const SINGLE_MS = 700
  const PATTERN_MS = 2600

  const { route, preview } = $derived(path)
  // Another puzzle or path starts paused, and so does a preview.
  let isPlaying = $derived.by(() => (void [route, preview], false))
  const isAtStart = $derived(route.cursor === 0 && !preview)
  const isOver = $derived(route.isAtEnd && route.outcome.state !== 'working')

  $effect(() => {
    if (isOver) isPlaying = false
    if (!isPlaying || route.isAtEnd) return
    const delay = !route.step ? 0 : isSingle(route.step) ? SINGLE_MS : PATTERN_MS
    const timer = setTimeout(() => path.move(1), delay)
    return () => clearTimeout(timer)
  })

  function go(cursor: number): void {
    isPlaying = false
    path.go(cursor)
  }

  function move(by: 1 | -1): void {
    isPlaying = false
    path.move(by)
  }

  onCommands({
    'next-step': () => move(1),
    'previous-step': () => move(-1),
    'first-step': () => go(0),
    'last-step': () => path.seek(() => false),
    'skip-singles': () => path.seek((step) => !isSingle(step)),
    'next-key-step': () => path.seek(isKeyStep),
    'previous-key-step': () => go(route.steps.slice(0, route.done).findLastIndex(isKeyStep) + 1),
    crux() {
      if (route.outcome.state === 'working') notices.tell('The path is still being found.')
      else go(cruxOf(route.steps) + 1)
    },
    autoplay() {
      path.leave()
      if (isOver) path.go(0)
      isPlaying = !isPlaying
    },
  })
</script>

<IconButton
  icon={ChevronFirst}
  label="Back to the start"
  command="first-step"
  disabled={isAtStart}
/>
<IconButton icon={ChevronLeft} label="Previous step" command="previous-step" disabled={isAtStart} />
<button
  type="button"
  class="primary"
  title={withKey('Next step', 'next-step')}
  disabled={preview ? preview.index === preview.steps.length - 1 : isOver}
  onclick={() => runCommand('next-step')}
>
  Next step
</button>
<IconButton
  icon={ChevronsRight}
  label="Skip to the next key step"
  command="next-key-step"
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
