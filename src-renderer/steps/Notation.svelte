<!-- A step's notation. That of a net has several lines, whose indents show how they nest. -->
<script lang="ts">
  /** `isWhole` is for paper, where nothing can be cut short or scrolled. */
  const { notation, isWhole = false }: { notation: string; isWhole?: boolean } = $props()
  const lines = $derived(notation.split('\n'))

  const LEGEND = [
    'a = b: one of the two is true. a - b: they are not both true. a|b: either.',
    'A mark such as * or ^ after a result remembers it. Before a candidate, it says that this result rules it out.',
    'NP, HP, NT, HT: a naked or hidden pair or triple. L1: a lemma.',
    'Indented lines are an inner proof, and || parts cases.',
  ].join('\n')
</script>

<!-- A line may break between terms, but not inside an arrow. -->
{#snippet terms(line: string)}
  {#each line.split(/(?<= )/) as term, i (i)}<span>{term}</span>{/each}
{/snippet}

{#if lines.length > 1}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <code class={['lines', { whole: isWhole }]} tabindex={isWhole ? undefined : 0} title={LEGEND}>
    {#each lines as line, i (i)}
      <div style:--indent={line.search(/\S|$/)}>{@render terms(line.trimStart())}</div>
    {/each}
  </code>
{:else}
  <code class={{ whole: isWhole }}>{@render terms(notation)}</code>
{/if}

<style>
  code {
    flex: 1;
    display: -webkit-box;
    min-width: 0;
    margin: 6px 0 6px 10px;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    color: var(--text-soft);
    font: inherit;
    font-size: 12px;
    overflow-wrap: anywhere;
    user-select: text;
  }
  span {
    display: inline-block;
    text-indent: 0;
    white-space: pre-wrap;
  }
  .lines {
    display: block;
    max-height: 6.5lh;
    overflow-y: auto;
    font: 11px/1.45 var(--font-mono);
    font-variant-ligatures: none;
  }
  /* The rest of a line that wraps hangs under its start. */
  div {
    padding-left: calc(min(var(--indent) * 1ch, 30%) + 1.5ch);
    text-indent: -1.5ch;
  }
  div + div {
    margin-top: 3px;
  }
  .whole {
    display: block;
    max-height: none;
    overflow: visible;
  }
</style>
