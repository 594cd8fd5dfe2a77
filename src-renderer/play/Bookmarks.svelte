<script lang="ts">
  import { onCommands } from '../services/commands'
  import RemoveButton from '../ui/RemoveButton.svelte'
  import type { Player } from './player.svelte'

  const { player }: { player: Player } = $props()
  const { bookmarks } = $derived(player.game)

  onCommands({ bookmark: () => player.addBookmark() })
</script>

{#if bookmarks.length > 0}<div>
    <h2 class="caption">Bookmarks</h2>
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
          onremove={() =>
            player.update({ bookmarks: bookmarks.filter((each) => each !== bookmark) })}
        />
      </div>
    {/each}
  </div>{/if}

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
