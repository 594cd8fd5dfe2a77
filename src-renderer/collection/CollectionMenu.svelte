<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import { DropdownMenu } from 'bits-ui'
  import type { CollectionState, CollectionLink } from '../../src-shared/contract/library'
  import { runCommand } from '../services/commands'
  import { call } from '../services/ipc'
  import { notices } from '../services/notices.svelte'
  import { library } from './library.svelte'

  const { collection }: { collection: CollectionState } = $props()

  const GROUPS = { recent: 'Recent', own: 'My collections', bundled: 'Built in' }

  let links: readonly CollectionLink[] = $state.raw([])

  function refresh(): void {
    call('collectionLinks').then((all) => (links = all), notices.problem)
  }

  async function removePicked(): Promise<void> {
    await call('removePicked', collection.id)
    notices.tell('Removed. The puzzle is still on the board, if you want to save it again.')
  }

  /** The last part of a folder's path. A date has no parts. */
  const shortened = (detail: string): string => detail.replace(/^.*[\\/](?=.)/, '')
</script>

{#snippet action(label: string, onSelect: () => unknown, disabled = false)}
  <DropdownMenu.Item {onSelect} {disabled}>{label}</DropdownMenu.Item>
{/snippet}

<div class="switcher">
  <DropdownMenu.Root onOpenChange={(isOpen) => isOpen && refresh()}>
    <h2>
      <DropdownMenu.Trigger title="Open another collection">
        <span class="truncated">{collection.name}</span>
        <ChevronDown size={14} />
      </DropdownMenu.Trigger>
    </h2>
    <DropdownMenu.Content
      align="start"
      strategy="fixed"
      sideOffset={4}
      preventScroll={false}
      aria-label="Collections"
      loop
    >
      {@render action('Open files…', () => runCommand('open-file'))}
      {@render action('Open a folder…', () => runCommand('open-folder'))}
      {@render action('Open a picture or PDF…', () => runCommand('open-picture'))}
      {@render action('Your games', () => runCommand('show-games'))}
      {@render action('Your grids…', () => runCommand('show-grids'))}
      {@render action(
        'Export the list…',
        () => (library.dialog = 'export-list'),
        !collection.listed,
      )}
      {#if collection.isOwn}
        <DropdownMenu.Separator class="rule" />
        {@render action(
          'Remove the open puzzle',
          () => removePicked().catch(notices.problem),
          collection.pickedPlace < 0,
        )}
        {@render action('Rename the collection…', () => (library.dialog = 'rename'))}
        {@render action('Delete the collection…', () => (library.dialog = 'delete'))}
      {/if}
      {#each Map.groupBy(links, ({ group }) => group) as [group, members] (group)}
        <DropdownMenu.Group>
          <DropdownMenu.GroupHeading class="caption">{GROUPS[group]}</DropdownMenu.GroupHeading>
          {#each members as { key, name, detail } (key)}
            <DropdownMenu.Item
              title={detail}
              aria-label={name}
              aria-current={key === collection.key}
              onSelect={() => call('openLink', key).catch(notices.problem)}
            >
              <span class="truncated">{name}</span>
              {#if detail}<span class="detail truncated">{shortened(detail)}</span>{/if}
              {#if key === collection.key}<Check size={14} />{/if}
            </DropdownMenu.Item>
          {/each}
        </DropdownMenu.Group>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Root>
</div>

<style>
  .switcher {
    margin: 0 -6px;
  }
  .switcher :global {
    h2 button {
      max-width: 100%;
      padding: 0 6px;
      border: 0;
      background-color: transparent;
      font-size: 14px;
      font-weight: 600;
    }
    h2 svg {
      flex: none;
      color: var(--text-soft);
    }
    [role='menu'] {
      z-index: 5;
      width: 260px;
      max-height: calc(100vh - 110px);
      padding: 4px;
      overflow: auto;
      border: 1px solid var(--border);
      border-radius: 10px;
      outline: none;
      background: var(--surface);
      box-shadow: var(--shadow);
    }
    [role='menuitem'] {
      display: flex;
      align-items: center;
      gap: 8px;
      padding: 4px 8px;
      border-radius: 6px;
      outline: none;
      cursor: pointer;
    }
    [role='menuitem'] svg {
      flex: none;
      margin-left: auto;
    }
    .detail {
      flex: 1 1 0;
      font-size: 11px;
    }
    [data-disabled],
    :not([data-highlighted]) > .detail {
      color: var(--text-soft);
    }
    [data-disabled] {
      opacity: 0.6;
      cursor: default;
    }
    [data-highlighted] {
      background: var(--accent);
      color: var(--on-accent);
    }
    .rule {
      margin: 4px 0;
      border-top: 1px solid var(--border);
    }
    .caption {
      margin-top: 4px;
      padding: 8px 8px 3px;
      border-top: 1px solid var(--border);
    }
  }
</style>
