<!-- A step's notation. That of a net has several lines, whose indents show how they nest. -->
<script lang="ts">
  import type { Piece } from '../../src-shared/explain/glossary/piece'
  import Pieces from './Pieces.svelte'

  interface Props {
    notation: string
    /** For paper, where nothing can be scrolled. */
    isWhole?: boolean
    /** Splits a line into signs that explain themselves. */
    read?: (line: string) => Piece[]
  }

  const asTyped = (line: string): Piece[] =>
    line.split(/( |->)/).flatMap((text) => (text ? { text } : []))

  const { notation, isWhole = false, read = asTyped }: Props = $props()
  const lines = $derived(notation.split('\n').map((line) => read(line)))
</script>

<code class={{ lines: lines.length > 1, whole: isWhole }}><Pieces {lines} isNotation /></code>

<style>
  code {
    flex: 1;
    display: block;
    min-width: 0;
    max-height: 8.5lh;
    margin: 6px 0 6px 8px;
    padding: 0 6px 0 2px;
    overflow-y: auto;
    color: var(--text-soft);
    font: inherit;
    font-size: 12px;
    overflow-wrap: anywhere;
    user-select: text;
  }
  .lines {
    font: 11px/1.45 var(--font-mono);
    font-variant-ligatures: none;
  }
  .whole {
    max-height: none;
    overflow: visible;
  }
</style>
