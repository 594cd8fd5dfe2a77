<script lang="ts">
  import { VIEWS } from '../../src-shared/commands'
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point'
  import PanelLeft from '@lucide/svelte/icons/panel-left'
  import PanelRight from '@lucide/svelte/icons/panel-right'
  import { commandOf } from '../../src-shared/commands'
  import { counted } from '../../src-shared/text'
  import { clueCount } from '../../src-shared/library/listing'
  import { kindName } from '../../src-shared/model/rules'
  import { onCommands, withKey } from '../services/commands'
  import { saveWarning } from '../services/notices.svelte'
  import { settings } from '../services/settings.svelte'
  import { VIEW_NAMES, workspace } from '../services/workspace.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Segmented from '../ui/Segmented.svelte'

  const options = $derived(
    VIEWS.map((value) => {
      const { id, label } = commandOf(`view-${value}`)
      return { value, label: VIEW_NAMES[value], title: withKey(label, id) }
    }),
  )

  const { puzzle, opened } = $derived(workspace)
  const isGuide = $derived(workspace.view === 'learn')
  const title = $derived(
    isGuide ? 'Guide to the techniques' : (puzzle.title ?? opened?.label ?? 'Untitled'),
  )
  const facts = $derived.by(() => {
    const givens = clueCount(puzzle)
    return [
      puzzle.author && `by ${puzzle.author}`,
      kindName(puzzle),
      givens > 0 && counted(givens, 'clue'),
      puzzle !== opened?.puzzle && 'edited',
    ]
      .filter(Boolean)
      .join(' · ')
  })

  onCommands({
    'view-steps': () => (workspace.view = 'steps'),
    'view-play': () => (workspace.view = 'play'),
    'view-learn': () => (workspace.view = 'learn'),
    'view-edit': () => (workspace.view = 'edit'),
    'toggle-collection': () => (settings.showCollection = !settings.showCollection),
    'toggle-side': () => (settings.showSide = !settings.showSide),
    find: () => (settings.showCollection = true),
  })
</script>

<svelte:head><title>{title} – Ergo Sudoku</title></svelte:head>

<header>
  <div class="title">
    <IconButton
      icon={PanelLeft}
      label="Collection pane"
      command="toggle-collection"
      aria-pressed={settings.showCollection}
    />
    <h1 class="truncated">{title}</h1>
    {#if !isGuide}<span class="soft truncated" title={facts}>{facts}</span>{/if}
  </div>
  <Segmented label="View" {options} bind:value={workspace.view} />
  <div class="end">
    {#if saveWarning.text}
      <button type="button" class="quiet" title="Show why" onclick={() => saveWarning.show()}>
        <TriangleAlert size={15} /> Not saved
      </button>
    {/if}
    <IconButton
      icon={PanelRight}
      label="Side pane"
      command="toggle-side"
      aria-pressed={settings.showSide}
    />
  </div>
</header>

<style>
  header {
    grid-area: toolbar;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: 16px;
    padding: 0 8px;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }
  .title {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  h1 {
    font-size: 14px;
  }
  span {
    flex: 1;
  }
  .end {
    display: flex;
    align-items: center;
    justify-self: end;
    gap: 4px;
  }
  .end .quiet {
    color: var(--danger);
  }
</style>
