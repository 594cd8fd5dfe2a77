<!-- The cells as the pointer, the keyboard and a screen reader meet them, laid over the picture. -->
<script lang="ts">
  import { keysOf, SELECT_ALL } from '../../src-shared/commands'
  import { range } from '../../src-shared/model/geometry'
  import { kindName } from '../../src-shared/model/rules'
  import type { Cell } from '../../src-shared/model/vocabulary'
  import { markKeys } from '../services/commands'
  import { acceleratorOf, isAdditive, isEraseKey } from '../services/keys'
  import { workspace } from '../services/workspace.svelte'
  import { ARROWS, cellAfter } from './arrow-keys'
  import type { BoardState } from './board-state'
  import { cellLabel, placesOf } from './cell-label'
  import { CELL } from './metrics'
  import { outline } from './outline'
  import type { Gesture, Picker, Pointer, PressHandler } from './press'
  import { ruleDrawing } from './rule-drawing'
  import { focusBoard, isForBoard, selection } from './selection.svelte'
  import { DigitReader } from './typing'

  interface Props {
    board: BoardState
    describe?: (cell: Cell) => string
    onpress?: PressHandler
    picker?: Picker
  }

  const { board, describe, onpress, picker }: Props = $props()
  const { puzzle, symbols, digits, marks, conflicts } = $derived(board)
  const { size } = $derived(puzzle)
  const clashing = $derived(new Set(conflicts?.flatMap(({ cells }) => cells)))
  const places = $derived(placesOf(puzzle))
  const { obstacles } = $derived(ruleDrawing(puzzle).clues)
  const indices = $derived(range(size))
  const selected = $derived(new Set(selection.cells))
  const lit = $derived(new Set(selection.lit))

  /** Whether the key moved the cursor, or selected everything. */
  function select(event: KeyboardEvent): boolean {
    // Shift with a digit of the numeric pad arrives as an arrow on Windows.
    const move = event.code.startsWith('Numpad') ? undefined : ARROWS[event.key]
    const isCommand = event.ctrlKey || event.metaKey
    if (move) {
      const cell = cellAfter(size, selection.cursor, move)
      if (selection.cells.length === 0) selection.set([selection.cursor])
      else if (event.shiftKey) selection.add(cell)
      // The cursor alone moves, so that cells that meet only at a corner can be selected.
      else if (isCommand) selection.cursor = cell
      else selection.set([cell])
    } else if (keysOf(SELECT_ALL, markKeys()).includes(acceleratorOf(event)))
      selection.set(range(size * size))
    else return false
    event.preventDefault()
    return true
  }

  function onkeydown(event: KeyboardEvent): void {
    if (select(event)) return
    if ((event.ctrlKey || event.metaKey) && event.key === ' ') {
      selection.toggle(selection.cursor)
      event.preventDefault()
    } else if (event.key === 'Escape') selection.set([])
    // With nothing selected, what is typed goes where the cursor is outlined.
    else if (selection.cells.length === 0 && isWriting(event)) selection.set([selection.cursor])
  }

  const isWriting = (event: KeyboardEvent): boolean =>
    isEraseKey(event.key) ||
    (!event.altKey && Boolean(new DigitReader().read(event, size, symbols, undefined)?.digit))

  /** Where the board is typed on, the arrows come back to it from any control that has no use for them. */
  function onstraykey(event: KeyboardEvent): void {
    const isTypedOn = workspace.view === 'play' || workspace.view === 'edit'
    if (isTypedOn && !event.altKey && isForBoard(event) && select(event)) focusBoard()
  }

  function cellsFromCorner(event: MouseEvent): number[] {
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect()
    return [event.clientX - left, event.clientY - top].map((at) => (at / width) * size)
  }

  /** The cell under the pointer. A drag must come near its middle, so that it can cut corners. */
  function cellAt(event: MouseEvent, reach: number): Cell | undefined {
    const [x, y] = cellsFromCorner(event)
    const isNear = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= reach
    const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < size
    return isNear && isInside ? Math.floor(y) * size + Math.floor(x) : undefined
  }

  function pointerOf(event: MouseEvent): Pointer | undefined {
    const cell = cellAt(event, 1)
    const [x, y] = cellsFromCorner(event).map((at) => at * CELL)
    return cell === undefined ? undefined : { cell, point: { x, y } }
  }

  let isDragging = false
  let hovering: Pointer | undefined = $state.raw()
  const target = $derived(hovering && picker?.targetAt(hovering))

  function pick(event: MouseEvent, gesture: Gesture): void {
    const pointer = pointerOf(event)
    const hit = pointer && picker?.targetAt(pointer)
    if (hit) picker?.pick(hit.candidate, gesture)
  }

  /** Whether a double click selected the cells that match. One that adds them is never for a candidate. */
  function selectMatching(event: MouseEvent, isAdding: boolean): boolean {
    const pointer = pointerOf(event)
    if (!pointer) return false
    const hit = isAdding ? undefined : picker?.targetAt(pointer)
    const cells = picker?.matching?.(pointer.cell, hit?.candidate)
    if (cells) selection.setAround(pointer.cell, cells, isAdding)
    return cells !== undefined
  }

  /** A drag, or a click that adds to the selection, picks nothing. */
  function onclick(event: MouseEvent): void {
    const isAdding = isAdditive(event)
    if (event.detail === 2 && selectMatching(event, isAdding)) return
    if (isAdding || selection.cells.length > 1) return
    if (event.detail === 1) pick(event, 'click')
    else if (event.detail === 2) pick(event, 'double-click')
  }

  function onpointerdown(event: PointerEvent): void {
    const pointer = pointerOf(event)
    if (!pointer || onpress?.({ ...pointer, event }) || event.button !== 0) return
    const { cell } = pointer
    if (isAdditive(event)) selection.toggle(cell)
    else selection.set([cell])
    isDragging = selection.cells.includes(cell)
  }

  function onpointermove(event: PointerEvent): void {
    hovering = event.buttons === 0 ? pointerOf(event) : undefined
    const cell = isDragging && event.buttons === 1 ? cellAt(event, 0.48) : undefined
    if (cell !== undefined) selection.add(cell)
  }
</script>

<svelte:document onkeydown={onstraykey} />
<svelte:window onpointerup={() => (isDragging = false)} />

<div
  id="board"
  role="grid"
  tabindex="0"
  aria-label="{kindName(puzzle)} board"
  aria-multiselectable="true"
  aria-activedescendant="cell-{selection.cursor}"
  {onkeydown}
  {onpointerdown}
  {onpointermove}
  {onclick}
  oncontextmenu={(event) => pick(event, 'right-click')}
  onpointerleave={() => (hovering = undefined)}
  title={target && picker?.tip(target.candidate)}
>
  {#each indices as row (row)}
    <div role="row">
      {#each indices as column (column)}
        {const cell = $derived(row * size + column)}
        <!-- A step changes few cells, and only their labels are worded again. -->
        {const digit = $derived(digits[cell])}
        {const mask = $derived(marks?.[cell] ?? 0)}
        <div
          id="cell-{cell}"
          role="gridcell"
          class={{ lit: lit.has(cell), cursor: cell === selection.cursor }}
          aria-selected={selected.has(cell)}
          aria-label={cellLabel(puzzle, symbols, cell, {
            digit,
            marks: mask,
            isInConflict: clashing.has(cell),
            more: describe?.(cell),
            places: places[cell],
          })}
        ></div>
      {/each}
    </div>
  {/each}
</div>
<!-- One outline, set in from the cells' edges, leaves the walls of boxes and regions in view. -->
<svg viewBox="0 0 {size * CELL} {size * CELL}" aria-hidden="true">
  <!-- It passes under the dots and circles on their edges, which it would strike out. -->
  {#if obstacles.length > 0}
    <mask id="clear-of-clues">
      <rect width="100%" height="100%" fill="white" />
      {#each obstacles as { x, y, radius }, i (i)}<circle cx={x} cy={y} r={radius} />{/each}
    </mask>
  {/if}
  <path
    d={outline(size, selection.cells, size * 0.45)}
    mask={obstacles.length > 0 ? 'url(#clear-of-clues)' : undefined}
  />
  {#if target}<circle cx={target.x} cy={target.y} r={target.radius} />{/if}
</svg>

<style>
  [role='grid'] {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-rows: 1fr;
    outline: none;
  }
  [role='row'] {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }
  [role='gridcell'] {
    scroll-margin: 60px;
  }
  [aria-selected='true'] {
    background: color-mix(in srgb, var(--accent) 11%, transparent);
  }
  svg {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  path {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  svg > circle {
    fill: var(--accent);
    fill-opacity: 0.1;
    stroke: var(--accent);
    stroke-width: 1;
    vector-effect: non-scaling-stroke;
  }
  .lit {
    background: color-mix(in srgb, var(--accent) 24%, transparent);
  }
  :focus-visible .cursor {
    outline: 1px dashed var(--text);
    outline-offset: -6px;
  }
</style>
