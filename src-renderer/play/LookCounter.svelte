<!-- Counts a visit to Watch that shows any step as help, in the puzzle's game. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { notices } from '../services/notices.svelte'
  import { workspace } from '../services/workspace.svelte'
  import { path } from '../steps/path.svelte'
  import { Player } from './player.svelte'

  const isLooking = $derived(path.step !== undefined || path.neededCursor > 0 || path.isFromGame)
  let counted: typeof workspace.opened

  $effect(() => {
    const { puzzle, opened } = workspace
    if (!isLooking || path.puzzle !== puzzle || counted === opened) return
    counted = opened
    untrack(() => Player.load(puzzle)).then((player) => player.countHelp('looks'), notices.problem)
  })
</script>
