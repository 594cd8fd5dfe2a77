<!-- An empty grid in place of the game. It covers the side pane too, where a hint may be showing. -->
<script lang="ts">
  import type { Puzzle } from '../../src-shared/model/puzzle'
  import Lines from '../board/layers/Lines.svelte'
  import { CELL } from '../board/metrics'
  import { ruleDrawing } from '../board/rule-drawing'

  const { puzzle }: { puzzle: Puzzle } = $props()
  const { size, regions } = $derived(puzzle)
  const side = $derived(size * CELL)
</script>

<div class="cover">
  <svg viewBox="0 0 {side} {side}" aria-hidden="true">
    <rect width={side} height={side} />
    <Lines {size} borders={ruleDrawing(puzzle).borders} isIrregular={regions !== undefined} />
  </svg>
  <p class="soft">The clock is stopped, so the board is hidden.</p>
  <div class="side"></div>
</div>

<style>
  .cover {
    grid-area: board / board / side / side;
    z-index: 3;
    display: grid;
    grid-template: minmax(0, 1fr) 52px / subgrid;
    overflow: hidden;
    background: var(--background);
  }
  svg {
    width: 100%;
    height: 100%;
    padding: 23px 14px 5px 24px;
    overflow: visible;
  }
  rect {
    fill: var(--board);
  }
  p {
    grid-area: 2 / 1;
    align-self: center;
    text-align: center;
  }
  .side {
    grid-area: 1 / 2 / 3;
    background: var(--surface);
    box-shadow: inset 1px 0 var(--border);
  }
</style>
