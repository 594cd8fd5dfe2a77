<script lang="ts">
  import { FAMILY_NAMES, type TechniqueId } from '../../src-shared/model/technique'
  import { allTechniques } from '../services/catalogue'
  import { guide } from '../services/guide.svelte'
  import { settings } from '../services/settings.svelte'

  let sought = $state('')

  /** So that "xwing" finds the X-Wing. */
  const bare = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '')

  const families = $derived(
    Object.entries(FAMILY_NAMES)
      // Killer is a course of its own, and would interrupt the classic one.
      .sort(([a], [b]) => Number(a === 'killer') - Number(b === 'killer'))
      .map(([family, title]) => ({
        title,
        techniques: allTechniques().filter(
          (each) =>
            each.family === family &&
            [each.name, each.id, title].some((name) => bare(name).includes(bare(sought))),
        ),
      }))
      .filter(({ techniques }) => techniques.length > 0),
  )
  const ids = $derived(families.flatMap(({ techniques }) => techniques.map(({ id }) => id)))
  const optionId = (id: TechniqueId): string => `technique-${id}`

  $effect(() => {
    void ids
    document.getElementById(optionId(guide.technique))?.scrollIntoView({ block: 'nearest' })
  })

  function onkeydown(event: KeyboardEvent): void {
    const at = ids.indexOf(guide.technique)
    const moves: Record<string, number> = { ArrowDown: at + 1, ArrowUp: at - 1 }
    const more: Record<string, number> =
      event.target instanceof HTMLInputElement
        ? { Enter: 0 }
        : { Home: 0, End: ids.length, PageDown: at + 10, PageUp: at - 10 }
    const to = moves[event.key] ?? more[event.key]
    if (to === undefined || ids.length === 0) return
    event.preventDefault()
    guide.open(ids[Math.max(0, Math.min(to, ids.length - 1))])
  }
</script>

<nav aria-label="Guide" hidden={!settings.showCollection}>
  <input
    type="search"
    aria-label="Find a technique"
    placeholder="Find a technique"
    bind:value={sought}
    {onkeydown}
  />
  {#if ids.length === 0}
    <p class="soft" role="status">No technique has that name.</p>
  {:else}
    <div
      role="listbox"
      tabindex="0"
      aria-label="Techniques"
      aria-activedescendant={ids.includes(guide.technique) ? optionId(guide.technique) : undefined}
      {onkeydown}
    >
      {#each families as { title, techniques } (title)}
        <div role="group" aria-label={title}>
          <div class="caption" aria-hidden="true">{title}</div>
          {#each techniques as { id, name, rating } (id)}
            <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has the keys) -->
            <div
              id={optionId(id)}
              role="option"
              aria-selected={id === guide.technique}
              onclick={() => guide.open(id)}
            >
              <span>{name}</span>
              <span class="soft rating">{rating.toFixed(1)}</span>
            </div>
          {/each}
        </div>
      {/each}
    </div>
  {/if}
</nav>

<style>
  nav:not([hidden]) {
    grid-area: collection;
    display: flex;
    flex-direction: column;
    width: var(--list-width);
    overflow: hidden;
    border-right: 1px solid var(--border);
    background: var(--surface);
  }
  /* Only a zoomed page is this narrow. The list then sits above the lesson, sparing the board. */
  @media (width < 860px) {
    nav:not([hidden]) {
      grid-area: side;
      width: var(--side-width);
      height: 36%;
      border: solid var(--border);
      border-width: 0 0 1px 1px;
    }
  }
  input {
    flex: none;
    margin: 10px 10px 6px;
  }
  p {
    padding: 8px 16px;
  }
  [role='listbox'] {
    padding: 0 6px 10px;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .caption {
    padding: 12px 10px 4px;
  }
  [role='option'] {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
    padding: 4px 10px;
    border-radius: 6px;
    scroll-margin: 36px;
    cursor: pointer;
  }
  [role='option']:hover {
    background: var(--hover);
  }
  [role='option'][aria-selected='true'] {
    background: var(--accent-soft);
  }
  .rating {
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
</style>
