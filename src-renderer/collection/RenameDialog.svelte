<script lang="ts">
  import { untrack } from 'svelte'
  import type { CollectionState } from '../../src-shared/contract/library'
  import { call } from '../services/ipc'
  import FormDialog from './FormDialog.svelte'

  const { collection, onclose }: { collection: CollectionState; onclose: () => void } = $props()

  let name = $state(untrack(() => collection.name))

  const rename = (): Promise<void> =>
    call('renameCollection', { collection: collection.id, name: name.trim() })
</script>

<FormDialog title="Rename the collection" verb="Rename" onsubmit={rename} {onclose}>
  <label>
    Name
    <input bind:value={name} maxlength="60" required onfocus={(e) => e.currentTarget.select()} />
  </label>
</FormDialog>
