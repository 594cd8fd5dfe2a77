<!-- Opens a review of each picture that the main process offers. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import type { PictureOffer } from '../../src-shared/contract/pictures'
  import { puzzleKey } from '../../src-shared/model/identity'
  import { onCommands } from '../services/commands'
  import { call, on } from '../services/ipc'
  import { notices } from '../services/notices.svelte'
  import { workspace } from '../services/workspace.svelte'

  let offer: PictureOffer | undefined = $state.raw()

  onMount(() =>
    on('pictureOffered', (offered) => {
      if (offered.id !== offer?.id) offer = offered
    }),
  )
  onCommands({
    async 'review-picture'() {
      const key = puzzleKey(workspace.opened?.puzzle ?? workspace.puzzle)
      if (await call('offerPictureOf', key)) return
      notices.tell('There is no picture of this puzzle to show. Open, drop or paste one.')
    },
  })
</script>

{#if offer}
  {#await import('./PictureReviewDialog.svelte') then { default: PictureReviewDialog }}
    {#key offer}<PictureReviewDialog {offer} onclose={() => (offer = undefined)} />{/key}
  {/await}
{/if}
