<script lang="ts">
  import type { Snippet } from 'svelte'
  import { isShortcut } from '../services/keys'

  interface Props {
    label: string
    count: number
    rowHeight: number
    /** The place of the chosen row, or -1. */
    selected: number
    onchoose: (place: number) => void
    /** Told of Enter, once the row is chosen. */
    onenter: () => void
    /** Told which rows are in view. */
    onview: (from: number, count: number) => void
    row: Snippet<[place: number]>
  }

  const { label, count, rowHeight, selected, onchoose, onenter, onview, row }: Props = $props()
  const id = $props.id()

  /** Browsers cap an element's height, so a longer list is mapped onto a track of this length. */
  const LONGEST_TRACK = 4_000_000

  let scroller: HTMLElement
  let height = $state(0)
  let wantedOffset = $state(0)
  /** Where this code last put the scrollbar, which is coarser than the offset on a long list. */
  let placedTop = 0

  const length = $derived(count * rowHeight)
  const lastOffset = $derived(Math.max(length - height, 0))
  const track = $derived(Math.min(length, LONGEST_TRACK))
  const scale = $derived(length > track ? lastOffset / (track - height) : 1)
  const offset = $derived(Math.min(wantedOffset, lastOffset))
  const first = $derived(Math.floor(offset / rowHeight))
  const shown = $derived(Math.min(Math.ceil(height / rowHeight) + 1, count - first))
  const places = $derived(Array.from({ length: shown }, (_, i) => first + i))

  $effect(() => onview(first, shown))

  // The scale changes as a collection is indexed, and a hidden pane forgets where it was.
  $effect(() => {
    if (height === 0 || Math.abs(scroller.scrollTop - offset / scale) < 1) return
    scroller.scrollTop = offset / scale
    placedTop = scroller.scrollTop
  })

  export function reveal(place: number): void {
    const top = Math.max(place, 0) * rowHeight
    wantedOffset = Math.min(Math.max(offset, top + rowHeight - height), top)
  }

  export function focus(): void {
    scroller.focus()
  }

  function onscroll(): void {
    const { scrollTop } = scroller
    if (height === 0 || scrollTop === placedTop) return
    placedTop = -1
    wantedOffset = scrollTop > track - height - 1 ? lastOffset : scrollTop * scale
  }

  /** The wheel moves the rows at their own pace, however coarse the scrollbar. */
  function onwheel(event: WheelEvent): void {
    if (scale === 1 || event.ctrlKey) return
    event.preventDefault()
    wantedOffset = Math.max(offset + event.deltaY, 0)
  }

  function onkeydown(event: KeyboardEvent): void {
    const page = Math.max(Math.floor(height / rowHeight) - 1, 1)
    const moves: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      Home: -count,
      End: count,
      Enter: 0,
    }
    const move = moves[event.key]
    if (move === undefined || count === 0 || isShortcut(event) || event.shiftKey) return
    event.preventDefault()
    const from = selected < 0 ? first - Math.sign(move) : selected
    const place = Math.min(Math.max(from + move, 0), count - 1)
    reveal(place)
    if (place !== selected) onchoose(place)
    if (event.key === 'Enter') onenter()
  }
</script>

<div
  class="scroller"
  role="listbox"
  tabindex="0"
  aria-label={label}
  aria-activedescendant={places.includes(selected) ? `${id}-${selected}` : undefined}
  bind:this={scroller}
  bind:clientHeight={height}
  {onscroll}
  {onwheel}
  {onkeydown}
>
  <div style:height="{track}px">
    <div class="window" style:height="{Math.min(height, length)}px">
      <div style:translate="0 {first * rowHeight - offset}px">
        {#each places as place (place)}
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (The list box takes the keys.) -->
          <div
            id="{id}-{place}"
            role="option"
            aria-selected={place === selected}
            aria-posinset={place + 1}
            aria-setsize={count}
            style:height="{rowHeight}px"
            onclick={() => onchoose(place)}
          >
            {@render row(place)}
          </div>
        {/each}
      </div>
    </div>
  </div>
</div>

<style>
  .scroller {
    height: 100%;
    overflow: hidden auto;
    overflow-anchor: none;
    outline-offset: -2px;
  }
  .scroller[aria-activedescendant] {
    outline: none;
  }
  .window {
    position: sticky;
    top: 0;
    overflow: clip;
  }
  [role='option'] {
    margin: 0 6px;
    border-radius: var(--radius);
    cursor: pointer;
    contain: strict;
  }
  [role='option']:hover {
    background: var(--hover);
  }
  [role='option'][aria-selected='true'] {
    background: var(--accent-soft);
  }
  .scroller:focus-visible [aria-selected='true'] {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
</style>
