<script lang="ts">
  import { counted } from '../../src-shared/text'
  import type { Query } from '../../src-shared/library/query'
  import { range } from '../../src-shared/model/geometry'
  import { library } from './library.svelte'
  import { ratingSpan } from './words'

  /** How many puzzles have each rating, in tenths. */
  const { ratings }: { ratings: readonly number[] } = $props()

  // In tenths: bars of half a point from 1.0. The first and last take in all that lies beyond them.
  const [START, WIDTH, BARS] = [10, 5, 22]
  const MARKS = [2, 4, 6, 8, 10]

  const lowOf = (bar: number): number => (bar === 0 ? 0 : START + bar * WIDTH)
  const highOf = (bar: number): number => (bar === BARS - 1 ? ratings.length : lowOf(bar + 1)) - 1

  const counts = $derived(
    range(BARS).map((bar) => ratings.slice(lowOf(bar), highOf(bar) + 1).reduce((a, b) => a + b, 0)),
  )
  const tallest = $derived(Math.max(...counts))
  const { minRating, maxRating } = $derived(library.query)
  const isFiltering = $derived((minRating ?? maxRating) !== undefined)

  /** The bar that a range is stretched from. */
  let anchor = 0
  let focused = $state(0)
  let pressed: number | undefined
  const buttons: HTMLElement[] = $state([])

  const isChosen = (bar: number): boolean =>
    isFiltering &&
    highOf(bar) / 10 >= (minRating ?? 0) &&
    lowOf(bar) / 10 <= (maxRating ?? Infinity)

  /** The ratings that some bars cover. */
  const boundsOf = (low: number, high: number): Query => ({
    minRating: low === 0 ? undefined : lowOf(low) / 10,
    maxRating: high === BARS - 1 ? undefined : highOf(high) / 10,
  })

  function nameOf(bar: number): string {
    const { minRating, maxRating } = boundsOf(bar, bar)
    return `${ratingSpan(minRating, maxRating)}: ${counted(counts[bar], 'puzzle')}`
  }

  function stretchTo(bar: number): void {
    library.refine(boundsOf(Math.min(anchor, bar), Math.max(anchor, bar)))
  }

  function choose(bar: number, { shiftKey }: MouseEvent): void {
    if (shiftKey && isFiltering) return stretchTo(bar)
    const isAlone = isChosen(bar) && range(BARS).filter(isChosen).length === 1
    if (isAlone) library.refine({ minRating: undefined, maxRating: undefined })
    else stretchTo((anchor = bar))
  }

  function dragOver(bar: number, event: PointerEvent): void {
    if (event.buttons !== 1 || pressed === undefined) return void (pressed = undefined)
    anchor = pressed
    stretchTo(bar)
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
    if (!move) return
    event.preventDefault()
    if (event.shiftKey && !isFiltering) anchor = focused
    buttons[focused + move]?.focus()
    if (event.shiftKey) stretchTo(focused)
  }
</script>

<div class={['histogram', { isFiltering }]}>
  <div class="bars" role="toolbar" aria-label="Filter by rating">
    {#each counts as count, bar (bar)}
      <button
        type="button"
        title={nameOf(bar)}
        aria-label={nameOf(bar)}
        aria-pressed={isChosen(bar)}
        tabindex={bar === focused ? 0 : -1}
        bind:this={buttons[bar]}
        onfocus={() => (focused = bar)}
        onclick={(event) => choose(bar, event)}
        onpointerdown={() => (pressed = bar)}
        onpointerenter={(event) => dragOver(bar, event)}
        {onkeydown}
      >
        <span style:height={count ? `max(2px, ${(100 * count) / tallest}%)` : 0}></span>
      </button>
    {/each}
  </div>
  <div class="axis soft" aria-hidden="true">
    {#each MARKS as mark (mark)}
      <span style:left="{(100 * (mark * 10 - START)) / (WIDTH * BARS)}%">{mark}</span>
    {/each}
  </div>
</div>

<style>
  .bars {
    margin-top: 2px;
    display: flex;
    border-bottom: 1px solid var(--border);
  }
  button {
    flex: 1;
    align-items: end;
    min-width: 0;
    height: 32px;
    padding: 0 1px;
    border: 0;
    border-radius: 0;
    background: none;
  }
  button[aria-pressed='true'] {
    background: var(--accent-soft);
  }
  button span {
    flex: 1;
    border-radius: 2px 2px 0 0;
    background: var(--accent);
  }
  .isFiltering [aria-pressed='false'] span {
    background: var(--mark-receded);
  }
  .axis {
    position: relative;
    height: 15px;
    font-size: 10px;
  }
  .axis span {
    position: absolute;
    translate: -50%;
  }
</style>
