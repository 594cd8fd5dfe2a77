<script lang="ts">
  import { defaultBox, range, SIZES, type BoxShape } from '../../src-shared/model/geometry'
  import { emptyPuzzle } from '../../src-shared/model/puzzle'
  import { workspace } from '../services/workspace.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { editor } from './editor.svelte'

  const { onclose }: { onclose: () => void } = $props()
  let size = $state(9)
  let rows = $derived(defaultBox(size)?.[0] ?? 3)
  let isKiller = $state(false)
  const heights = $derived(range(size).filter((height) => height > 1 && size % height === 0))

  function create(event: SubmitEvent): void {
    event.preventDefault()
    const box: BoxShape = [rows, size / rows]
    onclose()
    workspace.open(emptyPuzzle(box), { view: 'edit', label: 'New grid' })
    editor.tool = isKiller ? 'cages' : 'givens'
  }
</script>

<Dialog title="New grid" width={340} {onclose}>
  <form id="new-grid" class="fields" onsubmit={create}>
    <label for="new-size">Size</label>
    <select id="new-size" bind:value={size}>
      {#each SIZES as each (each)}<option value={each}>{each}x{each}</option>{/each}
    </select>
    <label for="new-box">Boxes</label>
    <select id="new-box" bind:value={rows} disabled={heights.length === 1}>
      {#each heights as each (each)}<option value={each}>
          {each} rows by {size / each} columns
        </option>{/each}
    </select>
    <label for="new-kind">Kind</label>
    <select id="new-kind" bind:value={isKiller}>
      <option value={false}>Classic</option>
      <option value={true}>Killer</option>
    </select>
  </form>
  {#snippet footer()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button type="submit" form="new-grid" class="primary">Create</button>
  {/snippet}
</Dialog>
