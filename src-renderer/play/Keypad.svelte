<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Eraser from '@lucide/svelte/icons/eraser'
  import { range } from '../../src-shared/model/geometry'
  import { symbolOf, type SymbolSet } from '../../src-shared/model/symbols'
  import type { Digit } from '../../src-shared/model/vocabulary'
  import { COLOURS } from '../../src-shared/play/game'
  import { digitsUpTo } from '../board/digit-list'
  import { selection } from '../board/selection.svelte'
  import { paintColour } from '../board/tints'
  import { notices } from '../services/notices.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import { heldMode, type Mode, MODES, playInput } from './play-input.svelte'
  import type { Player } from './player.svelte'

  const { player, symbols }: { player: Player; symbols: SymbolSet } = $props()
  const { size } = $derived(player.puzzle)
  const digits = $derived(digitsUpTo(size))
  const placed = $derived(Map.groupBy(range(size * size), (cell) => player.grid.digit(cell)))
  const MOST_COLUMNS = 7
  /** The digits and Erase, in as few rows as will hold them, and those evenly filled. */
  const columns = $derived(Math.ceil((size + 1) / Math.ceil((size + 1) / MOST_COLUMNS)))
  const TARGETS = [
    { value: false, label: 'Cells', title: 'A digit from 1 to 6 chooses the colour (V)' },
    { value: true, label: 'Candidates', title: 'A digit paints that candidate (B)' },
  ]
  const id = $props.id()
  let keypad: HTMLElement
  let held: Mode | undefined = $state()
  const mode = $derived(held ?? playInput.mode)

  /** The keypad does not change for typing elsewhere, nor take away a button that has or is to get the focus. */
  function followKeys(event: KeyboardEvent): void {
    const focus = event.target as Element
    const isKept = playInput.mode === 'colour' && keypad.contains(focus)
    const isElsewhere =
      event.key === 'Tab' || focus.matches('input:not([type=checkbox]), textarea, [role=dialog] *')
    held = isKept || isElsewhere ? undefined : heldMode(event)
  }

  function write(event: MouseEvent, digit: Digit): void {
    if (selection.cells.length === 0) notices.tell('Select a cell first, and then its digit.')
    else playInput.write(player, digit, heldMode(event))
  }
</script>

<svelte:window onkeydown={followKeys} onkeyup={followKeys} onblur={() => (held = undefined)} />

<!-- The pointer leaves the focus on the board, so that the arrows go on working. -->
<div
  class="keypad"
  bind:this={keypad}
  role="presentation"
  inert={player.game.isSolved}
  onmousedown={(event) => event.preventDefault()}
>
  <Segmented
    label="Mode"
    options={MODES}
    bind:value={() => mode, (chosen) => (playInput.mode = chosen)}
  />
  {#if mode === 'colour'}
    <Segmented label="What to colour" options={TARGETS} bind:value={playInput.paintsMarks} />
    <div class="keys" role="group" aria-label="Colours" style:--columns={COLOURS + 1}>
      {#each range(COLOURS) as i (i)}
        <button
          type="button"
          class={['swatch', { strong: playInput.paintsMarks }]}
          aria-label="Colour {i + 1}"
          aria-pressed={playInput.colour === i + 1}
          style:background-color={paintColour(i + 1, playInput.paintsMarks ? 'mark' : 'cell')}
          onclick={() => playInput.paint(player, i + 1)}
        >
          {i + 1}
        </button>
      {/each}
      <button
        type="button"
        aria-label="Wipe colours"
        onclick={() => playInput.write(player, 0, 'colour')}
      >
        <Eraser size={17} />
      </button>
    </div>
  {/if}
  {#if mode !== 'colour' || playInput.paintsMarks}
    <div class={['keys', mode]} role="group" aria-label="Keypad" style:--columns={columns}>
      {#each digits as digit (digit)}
        {const left = $derived(size - (placed.get(digit)?.length ?? 0))}
        <button
          type="button"
          class={['key', { spent: left <= 0 }]}
          aria-describedby="{id}-{digit}"
          onclick={(event) => write(event, digit)}
        >
          <span class="symbol">{symbolOf(symbols, digit)}</span>
          <span id="{id}-{digit}" class="left" aria-hidden="true">
            {#if left === 0}
              <Check size={10} strokeWidth={3} /><span class="spoken-only">None left</span>
            {:else}
              {Math.abs(left)}
              {left > 0 ? 'left' : 'over'}
            {/if}
          </span>
        </button>
      {/each}
      <button type="button" aria-label="Erase" onclick={(event) => write(event, 0)}>
        <Eraser size={17} />
      </button>
    </div>
  {/if}
</div>

<style>
  .keypad {
    display: grid;
    gap: 8px;
  }
  /* The modes must fit the narrowest pane, beside its scrollbar. */
  .keypad :global([aria-label='Mode'] > button) {
    padding-inline: 6px;
  }
  [inert] {
    opacity: 0.45;
  }
  .keys {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 5px;
  }
  button {
    height: clamp(34px, 5vh, 48px);
    padding: 0;
  }
  .key {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) 10px / minmax(0, 1fr);
    place-items: center;
    gap: 0;
    padding: 2px 0 clamp(2px, 0.4vh, 4px);
    line-height: 1;
  }
  .digit .symbol {
    font-size: clamp(17px, 2.2vh, 21px);
  }
  .corner .symbol {
    place-self: start;
    margin: 1px 5px;
  }
  :is(.corner, .centre) .symbol {
    font-size: 12px;
  }
  .left {
    display: flex;
    color: var(--text-soft);
    font-size: clamp(9px, 1vh, 10px);
    font-weight: 400;
  }
  .spent {
    border-color: transparent;
    color: var(--text-soft);
    font-weight: 300;
  }
  .strong {
    color: var(--on-mark-paint);
  }
  .swatch[aria-pressed='true'] {
    border: 2px solid var(--text);
  }
</style>
