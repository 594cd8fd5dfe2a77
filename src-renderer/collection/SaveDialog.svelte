<script lang="ts">
  import { onMount } from 'svelte'
  import type { CollectionLink } from '../../src-shared/contract/library'
  import { counted, withCommas } from '../../src-shared/text'
  import { call } from '../services/ipc'
  import { notices } from '../services/notices.svelte'
  import { workspace } from '../services/workspace.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import FormDialog from './FormDialog.svelte'
  import { library } from './library.svelte'

  const { onclose }: { onclose: () => void } = $props()

  const listed = $derived(library.collection?.listed ?? 0)
  const subjects = $derived([
    { value: false, label: 'Puzzle' },
    { value: true, label: `List of ${withCommas(listed)}` },
  ])

  const { lastSavedGrid, lastSavedTo } = library
  const gridId = workspace.grid?.id
  const earlier = lastSavedGrid?.id === gridId ? lastSavedGrid?.puzzle : undefined

  let isList = $state(false)
  let title = $state(workspace.puzzle.title ?? earlier?.title ?? '')
  let replaces = $state(true)
  let existing: readonly CollectionLink[] = $state.raw([])
  /** Null for a new collection. */
  let chosen = $state.raw<CollectionLink | null>(null)
  let newName = $state('My puzzles')
  const isSavedAgain = $derived(
    earlier && !isList && chosen?.name === lastSavedTo && title.trim() === (earlier.title ?? ''),
  )

  onMount(() => {
    call('collectionLinks').then((links) => {
      existing = links.filter(({ group }) => group === 'own')
      chosen = existing.find(({ name }) => name === lastSavedTo) ?? existing.at(0) ?? null
      if (chosen) newName = ''
    }, notices.problem)
  })

  async function save(): Promise<void> {
    const name = chosen?.name ?? newName.trim()
    const puzzle = isList ? undefined : { ...workspace.puzzle, title: title.trim() || undefined }
    const collection = chosen?.key ?? { name }
    const replacing = isSavedAgain && replaces ? earlier : undefined
    const count = await call('saveToCollection', { collection, puzzle, replacing })
    library.lastSavedTo = name
    library.lastSavedGrid = puzzle && gridId ? { id: gridId, puzzle } : undefined
    notices.tell(`Saved ${counted(count, 'puzzle')} to ${name}.`)
  }
</script>

<FormDialog title="Save to a collection" verb="Save" onsubmit={save} {onclose}>
  {#if listed > 1}<Segmented label="What to save" options={subjects} bind:value={isList} />{/if}
  {#if !isList}
    <!-- svelte-ignore a11y_autofocus (It is a modal dialog, and Enter here saves.) -->
    <label>Title <input bind:value={title} placeholder="Optional" autofocus /></label>
  {/if}
  {#if existing.length > 0}
    <label>
      Collection
      <select bind:value={chosen}>
        {#each existing as each (each.key)}<option value={each}>{each.name}</option>{/each}
        <option value={null}>A new collection…</option>
      </select>
    </label>
  {/if}
  {#if isSavedAgain}
    <label class="check">
      <input type="checkbox" bind:checked={replaces} /> Replace the version that you saved last
    </label>
  {/if}
  {#if !chosen}
    <label>
      Name of the new collection <input bind:value={newName} maxlength="60" required />
    </label>
  {/if}
</FormDialog>
