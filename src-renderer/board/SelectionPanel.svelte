<!-- The selected cells close up: enlarged on a large grid, with their sums in a Killer. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte'
  import { cellName } from '../../src-shared/model/notation'
  import { isKiller, type Puzzle } from '../../src-shared/model/puzzle'
  import type { Cell } from '../../src-shared/model/vocabulary'
  import { counted } from '../../src-shared/text'
  import CageCombinations, { type Crossing } from './CageCombinations.svelte'
  import Picture from './Picture.svelte'
  import { selection } from './selection.svelte'
  import { cageHolding, totalOf } from './total'

  interface Props extends Omit<ComponentProps<typeof Picture>, 'only'> {
    /** The position on the board, from which a cage's combinations are worked out. */
    position: () => Puzzle
    /** The cell to enlarge while none is selected. */
    subject?: Cell
    crossing?: Crossing
    /** A button beside the heading, which is there with nothing selected too. */
    tool?: Snippet
    children?: Snippet
  }

  const { board, under, over, position, subject, crossing, tool, children }: Props = $props()
  const { puzzle } = $derived(board)
  const { cells } = $derived(selection)
  const enlarged = $derived(
    puzzle.size <= 9 ? undefined : cells.length > 0 ? selection.cursor : subject,
  )
  const hasSums = $derived(isKiller(puzzle) && cells.length > 0)
  const first = $derived(cells.at(0) ?? subject)
  let section: HTMLElement | undefined = $state()

  export function focusCombinations(): void {
    section?.querySelector<HTMLElement>('li [tabindex="0"]')?.focus()
  }
</script>

{#if enlarged !== undefined || hasSums || tool || children}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <section aria-label="Selection" tabindex="0" bind:this={section}>
    {#if enlarged !== undefined}
      <div class="enlarged" role="img" aria-label="{cellName(puzzle.size, enlarged)}, enlarged">
        <Picture {board} {under} {over} only={enlarged} />
      </div>
    {/if}
    <div class="facts">
      {#if first === undefined}
        <p class="soft">No cage is selected.</p>
      {:else}
        <h2>{cells.length > 1 ? `${cells.length} cells` : cellName(puzzle.size, first)}</h2>
      {/if}
      {#if hasSums && cells.length === 1}
        {const cage = $derived(cageHolding(puzzle, cells))}
        {#if cage?.sum}<p class="soft">{cage.sum} in {counted(cage.cells.length, 'cell')}</p>{/if}
      {:else if hasSums}
        {const { total, unknown } = $derived(totalOf(position(), cells))}
        {#if total > 0}
          <p>
            Total <strong>{total}</strong>{unknown ? `, plus ${counted(unknown, 'open cell')}` : ''}
          </p>
        {/if}
      {/if}
      {#if tool}<div class="tool">{@render tool()}</div>{/if}
      {@render children?.()}
    </div>
    {#if hasSums}<CageCombinations position={position()} {cells} {crossing} />{/if}
  </section>
{/if}

<style>
  section {
    flex: none;
    display: flex;
    flex-wrap: wrap;
    gap: 3px 12px;
    max-height: 27vh;
    padding: 8px 16px;
    overflow-y: auto;
    outline-offset: -2px;
    border-top: 1px solid var(--border);
  }
  .enlarged {
    flex: none;
    width: clamp(76px, 13vh, 132px);
    height: clamp(76px, 13vh, 132px);
    overflow: hidden;
    border: 1px solid var(--box-line);
    border-radius: 4px;
  }
  .tool {
    margin: -3px -8px -3px auto;
  }
  .facts {
    flex: 1;
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    align-items: center;
    gap: 4px 10px;
    min-width: 0;
  }
</style>
