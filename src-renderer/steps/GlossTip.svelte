<!-- What a term or a sign means, beside it. It lies over everything, so that no pane cuts it off. -->
<script lang="ts">
  import type { Gloss } from '../../src-shared/explain/glossary/piece'
  import { glossTip, TIP_ID } from './gloss-tip.svelte'

  const { gloss, anchor, keys }: { gloss: Gloss; anchor: HTMLElement; keys?: string } = $props()
  let tip: HTMLElement

  /** In the text it would be copied with the sentence, and announced as a new step. */
  function float(element: HTMLElement): () => void {
    ;(anchor.closest('dialog') ?? document.body).append(element)
    element.showPopover({ source: anchor })
    return () => element.remove()
  }

  /** Esc closes only the tip, and not a hint or a preview. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return
    event.preventDefault()
    event.stopPropagation()
    glossTip.close()
  }

  function onpointerdowncapture({ target }: PointerEvent): void {
    if (![anchor, tip].some((each) => each.contains(target as Node))) glossTip.close()
  }
</script>

<svelte:window {onkeydowncapture} {onpointerdowncapture} />

<span hidden>
  <span
    bind:this={tip}
    id={TIP_ID}
    class={['tip', { pinned: glossTip.shown?.isPinned }]}
    role="tooltip"
    popover="manual"
    {@attach float}
  >
    <strong>{gloss.title}</strong>
    {gloss.meaning}
    {#if keys}<small class="soft">{keys}</small>{/if}
  </span>
</span>

<style>
  /* Above its term, it covers only what has been read, and to the right it keeps off the board. */
  .tip {
    position-anchor: auto;
    position-area: top span-right;
    position-try-fallbacks:
      top span-all,
      bottom span-all;
    inset: auto;
    width: 268px;
    margin: 6px 8px;
    padding: 8px 12px 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--text);
    box-shadow: var(--shadow);
    pointer-events: none;
  }
  .pinned {
    pointer-events: auto;
    user-select: text;
  }
  strong,
  small {
    display: block;
  }
  strong {
    font-weight: 600;
  }
  small {
    margin-top: 4px;
    font-size: 11px;
  }
</style>
