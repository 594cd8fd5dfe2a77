<!-- Drawings to come back to. Each is judged afresh when it is taken up. -->
<script lang="ts">
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus'
  import { argumentKey, isBlank } from '../../src-shared/play/drawings'
  import { onCommands } from '../services/commands'
  import IconButton from '../ui/IconButton.svelte'
  import RemoveButton from '../ui/RemoveButton.svelte'
  import type { Drawing } from './drawing.svelte'
  import { drawingName } from './words'

  /** They are all written again at each save. */
  const MOST_KEPT = 30

  const { drawing }: { drawing: Drawing } = $props()
  const { argument, player } = $derived(drawing)
  const { kept } = $derived(player.game.drawings)
  const open = $derived(kept.find((each) => argumentKey(each.argument) === argumentKey(argument)))
  const canKeep = $derived(!open && !isBlank(argument))

  function keep(): void {
    if (!canKeep) return
    const name = drawingName(player.puzzle, argument, drawing.currentReview)
    const hasRoom = kept.length < MOST_KEPT
    if (hasRoom) drawing.save({ kept: [...kept, { name, argument }] })
    drawing.remark = hasRoom ? 'Kept.' : `${MOST_KEPT} drawings are kept already. Remove one first.`
  }

  onCommands({ bookmark: keep })
</script>

<section aria-label="Kept drawings">
  <div>
    <h3 class="caption">Kept drawings</h3>
    <IconButton
      icon={BookmarkPlus}
      label="Keep this drawing"
      command="bookmark"
      disabled={!canKeep}
    />
  </div>
  {#each kept as each (each)}
    <div>
      <button
        type="button"
        class="quiet"
        title={each.name}
        aria-current={each === open}
        onclick={() => drawing.change(each.argument)}
      >
        <span class="truncated">{each.name}</span>
      </button>
      <RemoveButton
        label="Remove the drawing {each.name}"
        onremove={() => drawing.save({ kept: kept.filter((other) => other !== each) })}
      />
    </div>
  {/each}
</section>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-right: -6px;
  }
  button.quiet {
    flex: 0 1 auto;
    min-width: 0;
    margin-left: -8px;
  }
  button.quiet[aria-current='true'] {
    background-color: var(--accent-soft);
  }
</style>
