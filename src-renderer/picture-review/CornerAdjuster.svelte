<!-- The whole picture, with a handle on each corner of its grid. -->
<script lang="ts">
  import { SIZES } from '../../src-shared/model/geometry'
  import type { Spot } from '../../src-shared/model/picture'
  import { ARROWS } from '../board/arrow-keys'
  import { takeFocus } from '../ui/Dialog.svelte'
  import { cornerName, withCorner } from './corners'
  import type { Adjustment } from './picture-review.svelte'
  import RasterCanvas from './RasterCanvas.svelte'

  interface Props {
    adjustment: Adjustment
    /** What stands in the way, in place of the usual words. */
    fault?: string
    hasGrid: boolean
    onenter: () => void
  }

  /** How far an arrow key goes, in pixels on screen. */
  const STEP = { plain: 2, shifted: 20 }

  let { adjustment = $bindable(), fault, hasGrid, onenter }: Props = $props()
  const id = $props.id()
  const { picture, corners } = $derived(adjustment)
  let frame: HTMLElement
  /** From the pointer to the corner that it holds, so that taking hold moves nothing. */
  let grip: Spot | undefined

  function move(index: number, spot: Spot): void {
    adjustment = { ...adjustment, corners: withCorner(corners, index, spot) }
  }

  function spotOf({ clientX, clientY }: PointerEvent): Spot {
    const { left, top, width, height } = frame.getBoundingClientRect()
    return [(clientX - left) / width, (clientY - top) / height]
  }

  function hold(index: number, event: PointerEvent & { currentTarget: Element }): void {
    const [x, y] = spotOf(event)
    grip = [corners[index][0] - x, corners[index][1] - y]
    event.currentTarget.setPointerCapture(event.pointerId)
  }

  function drag(index: number, event: PointerEvent): void {
    const [x, y] = spotOf(event)
    if (grip) move(index, [x + grip[0], y + grip[1]])
  }

  function press(index: number, event: KeyboardEvent): void {
    const way = ARROWS[event.key]
    if (!way && event.key !== 'Enter') return
    event.preventDefault()
    if (!way) return onenter()
    const step = event.shiftKey ? STEP.shifted : STEP.plain
    const [x, y] = corners[index]
    move(index, [x + (way[1] * step) / frame.clientWidth, y + (way[0] * step) / frame.clientHeight])
  }
</script>

<div class="adjuster">
  <div class="room">
    <div class="frame" style:--shape={picture.width / picture.height} bind:this={frame}>
      <RasterCanvas raster={picture} label="The whole picture" />
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <path class="outside" d="M0 0H1V1H0ZM{corners.join('L')}Z" />
        <path class="edge" d="M{corners.join('L')}Z" />
      </svg>
      {#each corners as [x, y], index (index)}
        <button
          type="button"
          aria-label="{cornerName(corners, index)} corner, {Math.round(
            x * 100,
          )}% across and {Math.round(y * 100)}% down"
          aria-describedby={id}
          style:left="{x * 100}%"
          style:top="{y * 100}%"
          onpointerdown={(event) => hold(index, event)}
          onpointermove={(event) => drag(index, event)}
          onlostpointercapture={() => (grip = undefined)}
          onkeydown={(event) => press(index, event)}
          {@attach index === 0 && takeFocus}
        ></button>
      {/each}
    </div>
  </div>
  <div class="prose">
    {#if !hasGrid}<h2>No grid was found</h2>{/if}
    <p {id}>
      Drag each handle to an outer corner of the grid. Tab and the arrow keys move them too, and
      Shift takes longer steps.
    </p>
    {#if !hasGrid}
      <p class="soft">Or try a sharper picture, in even light, with the whole grid in view.</p>
    {/if}
    <div class="fields">
      <label for="{id}-size">Size</label>
      <select
        id="{id}-size"
        bind:value={() => adjustment.size, (size) => (adjustment = { ...adjustment, size })}
      >
        <option value={undefined}>Automatic</option>
        {#each SIZES as size (size)}<option value={size}>{size}x{size}</option>{/each}
      </select>
    </div>
    <p class="error" role="status">{fault}</p>
  </div>
</div>

<style>
  .adjuster {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 220px;
    gap: 20px;
  }
  .room {
    container-type: size;
    display: grid;
    place-content: center;
    padding: 16px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .frame {
    position: relative;
    width: min(100cqw, 100cqh * var(--shape));
    height: min(100cqh, 100cqw / var(--shape));
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .outside {
    fill: var(--clue-black);
    fill-opacity: 0.35;
    fill-rule: evenodd;
  }
  .edge {
    fill: none;
    stroke: var(--wash-0);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
  /* A ring, so that the corner can be seen through it. */
  button {
    position: absolute;
    width: 28px;
    height: 28px;
    padding: 0;
    border: 3px solid var(--wash-0);
    border-radius: 50%;
    background: none;
    box-shadow: 0 0 0 1.5px var(--clue-white);
    translate: -50% -50%;
    cursor: move;
    touch-action: none;
  }
  /* The arrows move it even after a click. */
  button:focus {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  .prose {
    gap: 12px;
  }
  .prose > h2 {
    color: var(--warning);
    font-size: 14px;
  }
  .prose > p {
    font-size: inherit;
  }
</style>
