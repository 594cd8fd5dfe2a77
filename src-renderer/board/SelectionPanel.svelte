<!-- The selected cells close up: enlarged on a large grid, with their sums in a Killer. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte'
  import { cellName } from '../../src-shared/model/notation'
  import { isKiller, type Puzzle } from '../../src-shared/model/puzzle'
  import type { Cell } from '../../src-shared/model/vocabulary'
  import CageFacts from './CageFacts.svelte'
  import Picture from './Picture.svelte'
  import { selection } from './selection.svelte'

  interface Props extends Omit<ComponentProps<typeof Picture>, 'only'> {
    /** The position on the board, from which a cage's combinations are worked out. */
    position: () => Puzzle
    /** The cell to enlarge while none is selected. */
    subject?: Cell
    children?: Snippet
  }

  const { board, under, over, position, subject, children }: Props = $props()
  const { puzzle } = $derived(board)
  const { cells } = $derived(selection)
  const enlarged = $derived(
    puzzle.size <= 9 ? undefined : cells.length > 0 ? selection.cursor : subject,
  )
  const hasSums = $derived(isKiller(puzzle) && cells.length > 0)
</script>

{#if enlarged !== undefined || hasSums || children}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <section aria-label="Selection" tabindex="0">
    {#if enlarged !== undefined}
      <div class="enlarged" role="img" aria-label="{cellName(puzzle.size, enlarged)}, enlarged">
        <Picture {board} {under} {over} only={enlarged} />
      </div>
    {/if}
    <div class="facts">
      <h2>
        {cells.length > 1 ? `${cells.length} cells` : cellName(puzzle.size, cells[0] ?? subject)}
      </h2>
      {#if hasSums}<CageFacts position={position()} {cells} />{/if}
      {@render children?.()}
    </div>
  </section>
{/if}

<style>
  section {
    flex: none;
    display: flex;
    gap: 12px;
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
