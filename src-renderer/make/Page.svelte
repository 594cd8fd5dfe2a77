<!-- What is inside the margins of one sheet of paper. It fills its parent, and scales with it. -->
<script lang="ts">
  import Picture from '../board/Picture.svelte'
  import { COLUMNS, type Figure, type PerPage } from './pages'

  const { figures, perPage }: { figures: readonly Figure[]; perPage: PerPage } = $props()
</script>

<div class="page">
  <div class="figures" style:--columns={COLUMNS[perPage]} style:--rows={perPage / COLUMNS[perPage]}>
    {#each figures as { title, note, board, rules }, i (i)}
      <div class="place">
        <div class="room">
          <figure>
            <figcaption>
              <span class="title truncated">{title}</span>
              <span class="note truncated">{note}</span>
            </figcaption>
            <div class="grid"><Picture {board} /></div>
          </figure>
        </div>
        {#if rules}<p><strong>{rules.kind}.</strong> {rules.text}</p>{/if}
      </div>
    {/each}
  </div>
</div>

<style>
  /* Ink on paper, whatever the theme. */
  .page {
    --board: white;
    --text: black;
    --accent: black;
    --mark: black;
    --box-line: black;
    --cage-line: black;
    --cell-line: gray;
    --cell-line-on-shade: gray;
    --rule-line: black;
    --rule-line-opacity: 0.18;
    --shade-opacity: 0.16;
    color-scheme: light;
    container-type: size;
    height: 100%;
    color: black;
  }
  .figures {
    display: grid;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    gap: 3cqh 5cqw;
    height: 100%;
    padding: 0.4cqw;
    font-size: 1.9cqw;
  }
  .place {
    container-type: size;
    display: flex;
    flex-direction: column;
  }
  /* What the rules leave for the grid. */
  .room {
    container-type: size;
    flex: 0 1 calc(100cqw + 2em);
    min-height: 0;
    display: grid;
    place-content: start center;
  }
  figure {
    width: min(100cqw, 100cqh - 2em);
  }
  figcaption {
    display: flex;
    justify-content: space-between;
    gap: 1em;
    height: 2em;
  }
  .title {
    font-weight: 600;
  }
  .note {
    flex: none;
    max-width: 60%;
  }
  .grid {
    aspect-ratio: 1;
  }
  p {
    margin-top: 0.7em;
    font-size: max(0.68em, min(1em, 2.4cqw));
    line-height: 1.3;
    text-align: center;
    text-wrap: balance;
  }
  strong {
    font-weight: 600;
  }
  @media print {
    .grid :global(path.boxes) {
      stroke-width: max(2px, 0.5cqmin);
    }
  }
  /* With no colour to tell them apart, givens stand out by weight. */
  .grid :global(.digits) {
    font-weight: 300;
  }
</style>
