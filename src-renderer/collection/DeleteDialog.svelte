<script lang="ts">
  import type { CollectionState } from '../../src-shared/contract/library'
  import { counted } from '../../src-shared/text'
  import { call } from '../services/ipc'
  import FormDialog from './FormDialog.svelte'

  const { collection, onclose }: { collection: CollectionState; onclose: () => void } = $props()

  const remove = (): Promise<void> => call('deleteCollection', collection.id)
</script>

<FormDialog title="Delete the collection?" verb="Delete" onsubmit={remove} {onclose}>
  <p>
    <b>{collection.name}</b>, with its {counted(collection.count, 'puzzle')}, cannot be brought
    back. The games that you have played stay in Your Games.
  </p>
</FormDialog>
