<!-- A step's notation. That of a net has several lines, whose columns must line up. -->
<script lang="ts">
  /** `isWhole` is for paper, where nothing can be cut short or scrolled. */
  const { notation, isWhole = false }: { notation: string; isWhole?: boolean } = $props()
</script>

{#if notation.includes('\n')}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <pre class={{ whole: isWhole }} tabindex={isWhole ? undefined : 0}>{notation}</pre>
{:else}
  <!-- A line may break between terms, but not inside an arrow. -->
  <code class={{ whole: isWhole }}>
    {#each notation.split(/(?<= )/) as term, i (i)}<span>{term}</span>{/each}
  </code>
{/if}

<style>
  code,
  pre {
    min-width: 0;
    margin: 6px 0 6px 10px;
    color: var(--text-soft);
    user-select: text;
  }
  code {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    font: inherit;
    font-size: 12px;
    overflow-wrap: anywhere;
  }
  code span {
    display: inline-block;
    white-space: pre-wrap;
  }
  pre {
    max-height: calc(6lh + 12px);
    overflow: auto;
    font: 11px/1.45 var(--font-mono);
    font-variant-ligatures: none;
  }
  .whole {
    display: block;
    max-height: none;
    overflow: visible;
  }
  pre.whole {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
