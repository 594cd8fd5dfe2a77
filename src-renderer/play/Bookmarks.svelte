<script lang="ts">
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus'
  import { onCommands } from '../services/commands'
  import IconButton from '../ui/IconButton.svelte'
  import RemoveButton from '../ui/RemoveButton.svelte'
  import type { Player } from './player.svelte'

  const { player }: { player: Player } = $props()
  const { bookmarks } = $derived(player.game)

  onCommands({ bookmark: () => player.addBookmark() })
</script>

<div>
  <div class="row">
    <h2 class="caption">Bookmarks</h2>
    <IconButton icon={BookmarkPlus} label="Add a bookmark" command="bookmark" />
  </div>
  {#each bookmarks as bookmark (bookmark)}
    <div class="row">
      <button
        type="button"
        class="quiet"
        onclick={() => player.play({ kind: 'jump', to: bookmark.writing })}
      >
        {bookmark.name}
      </button>
      <RemoveButton
        label="Remove the bookmark {bookmark.name}"
        onremove={() => player.update({ bookmarks: bookmarks.filter((each) => each !== bookmark) })}
      />
    </div>
  {:else}
    <p class="soft">Keep a position to come back to.</p>
  {/each}
</div>

<style>
  .row {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-right: -6px;
  }
  .quiet {
    margin-left: -8px;
  }
</style>
