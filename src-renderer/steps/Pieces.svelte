<!--
  A sentence or notation, whose names light up their cells and whose marked pieces explain
  themselves. It is one stop for Tab, and ← and → then move between those pieces.
-->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Piece } from '../../src-shared/explain/glossary/piece'
  import { selection } from '../board/selection.svelte'
  import { tintColour } from '../board/tints'
  import { isShortcut } from '../services/keys'
  import { glossTip, TIP_ID } from './gloss-tip.svelte'
  import GlossTip from './GlossTip.svelte'

  interface Props {
    /** A sentence is a single line. */
    lines: readonly (readonly Piece[])[]
    /** Notation is all signs, so none is marked until it is pointed at. */
    isNotation?: boolean
  }

  const { lines, isNotation = false }: Props = $props()
  const id = $props.id()

  const explained = $derived(lines.flat().filter(({ gloss }) => gloss))
  const indexOf = $derived(new Map(explained.map((piece, index) => [piece, index])))
  let stop = $derived(explained.at(0))
  /** After a click the arrows still belong to the steps and the board. */
  let hasKeys = $state(false)
  const shown = $derived(
    glossTip.shown?.anchor.id.startsWith(`${id}-`) ? glossTip.shown : undefined,
  )

  const idOf = (piece: Piece): string => `${id}-${indexOf.get(piece)}`

  const colourOf = ({ role, tint }: Piece): string | undefined =>
    tint === undefined ? role && `var(--${role})` : tintColour(tint)

  let lit: Piece | undefined

  function light(piece?: Piece): void {
    if (lit === piece) return
    lit = piece
    selection.lit = piece?.cells ?? []
  }

  function leave(): void {
    light()
    glossTip.leave()
  }

  function onfocus(piece: Piece, element: HTMLElement): void {
    hasKeys ||= element.matches(':focus-visible')
    if (!hasKeys || !piece.gloss) return
    stop = piece
    light(piece)
    glossTip.pin(element, piece.gloss)
  }

  function onblur(): void {
    // The focus also goes when its piece is taken off the page, and no state may change just then.
    queueMicrotask(() => {
      if (!hasKeys || document.activeElement?.id.startsWith(`${id}-`)) return
      hasKeys = false
      light()
      if (shown) glossTip.close()
    })
  }

  function onkeydown(piece: Piece, event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { key, shiftKey, currentTarget } = event
    if (!hasKeys || !piece.gloss || isShortcut(event) || shiftKey) return
    if (key === 'Enter' || key === ' ') glossTip.toggle(currentTarget, piece.gloss)
    // Once Esc has closed the tip, the arrows go back to the steps.
    else if (shown && (key === 'ArrowRight' || key === 'ArrowLeft')) {
      const index = explained.indexOf(piece) + (key === 'ArrowRight' ? 1 : -1)
      document.getElementById(idOf(explained.at(index % explained.length) ?? piece))?.focus()
    } else return
    event.preventDefault()
  }

  // A piece that goes from under the pointer gets no pointerleave.
  $effect(() => {
    void lines
    return () => {
      if (lit) leave()
      if (untrack(() => glossTip.shown)?.anchor.id.startsWith(`${id}-`)) glossTip.close()
    }
  })
</script>

{#snippet pieces(line: readonly Piece[])}
  {#each line as piece, i (i)}{const { text, cells, gloss } = $derived(piece)}{#if gloss}<span
        id={idOf(piece)}
        role="button"
        class={[isNotation ? 'sign' : 'term', { name: cells && !isNotation, arrow: text === '->' }]}
        style:color={colourOf(piece)}
        tabindex={piece === stop ? 0 : -1}
        aria-expanded={shown?.anchor.id === idOf(piece)}
        aria-describedby={shown?.anchor.id === idOf(piece) ? TIP_ID : undefined}
        onpointerenter={() => light(piece)}
        onpointermove={({ currentTarget, buttons }) =>
          !buttons && glossTip.hover(currentTarget, gloss)}
        onpointerleave={leave}
        onclick={({ currentTarget }) =>
          getSelection()?.type !== 'Range' && glossTip.toggle(currentTarget, gloss)}
        onfocus={({ currentTarget }) => onfocus(piece, currentTarget)}
        {onblur}
        onkeydown={(event) => onkeydown(piece, event)}
      >
        {text}
      </span>{:else if cells}<span
        role="presentation"
        class="name"
        style:color={colourOf(piece)}
        onpointerenter={() => light(piece)}
        onpointerleave={() => light()}
      >
        {text}
      </span>{:else if text === '->'}<span class="arrow">{text}</span>{:else}{text}{/if}{/each}
{/snippet}

{#if lines.length === 1}{@render pieces(lines[0])}{:else}{#each lines as line, i (i)}{const indent =
      $derived(
        Math.max(
          0,
          line.findIndex(({ text }) => text.trim()),
        ),
      )}<span class="line" style:--indent={indent}>
      {@render pieces(line.slice(indent))}
    </span>{/each}{/if}{#if shown}<GlossTip
    gloss={shown.gloss}
    anchor={shown.anchor}
    keys={hasKeys && explained.length > 1 ? '← and → for the others, Esc to close' : undefined}
  />{/if}

<style>
  .name,
  .term,
  .sign {
    border-radius: 3px;
    outline-offset: 0;
    cursor: default;
  }
  .name {
    font-weight: 600;
  }
  .term,
  .sign {
    cursor: help;
  }
  .term {
    text-decoration: underline dotted color-mix(in srgb, currentColor 55%, transparent) 1px;
    text-underline-offset: 3px;
  }
  /* A line would break after its hyphen. */
  .arrow {
    white-space: nowrap;
  }
  :is(.name, .term, .sign):hover,
  [aria-expanded='true'] {
    background: var(--accent-soft);
  }
  /* The rest of a line that wraps hangs under its start. */
  .line {
    display: block;
    padding-left: calc(min(var(--indent) * 1ch, 30%) + 1.5ch);
    text-indent: -1.5ch;
  }
  .line + .line {
    margin-top: 3px;
  }
</style>
