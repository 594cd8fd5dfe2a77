<!-- The search for the rest of the path. One for a short path knows how far it has got. -->
<script lang="ts">
  import { counted } from '../../src-shared/text'
  import Working from '../ui/Working.svelte'
  import { path } from './path.svelte'

  /** `label` is for the needed path. */
  const { label = 'Finding the rest…' }: { label?: string } = $props()
  const { kind, progress } = $derived(path.route)
  const shortLabel = $derived(
    progress?.keySteps === undefined
      ? 'Searching…'
      : `Best: ${counted(progress.keySteps, 'key step')}`,
  )
</script>

<Working
  label={kind === 'short' ? shortLabel : label}
  share={kind === 'short' ? (progress?.share ?? 0) : undefined}
  oncancel={() => path.cancel()}
/>
