<!-- The grid as it was read, with its cells as the keyboard and a screen reader meet them. -->
<script lang="ts">
  import { range } from '../../src-shared/model/geometry'
  import type { Conflict } from '../../src-shared/model/verdict'
  import { cellLabel, placesOf } from '../board/cell-label'
  import Picture from '../board/Picture.svelte'
  import { settings } from '../services/settings.svelte'
  import { takeFocus } from '../ui/Dialog.svelte'
  import type { Corrections } from './corrections.svelte'
  import { digitsIn, marksIn } from './transcript'

  interface Props {
    corrections: Corrections
    conflicts: readonly Conflict[]
  }

  const { corrections, conflicts }: Props = $props()
  const id = $props.id()
  const { transcript, symbols, cursor } = $derived(corrections)
  const { puzzle, doubtful } = $derived(transcript)
  const digits = $derived(digitsIn(transcript))
  const marks = $derived(marksIn(transcript))
  const places = $derived(placesOf(puzzle))
  const indices = $derived(range(puzzle.size))
  let element: HTMLElement

  export const focus = (): void => element.focus()
</script>

<Picture board={{ puzzle, symbols, digits, marks, conflicts, cageTints: settings.cageTints }} />
<div
  role="grid"
  tabindex="0"
  aria-label="The grid as it was read"
  aria-activedescendant="{id}-{cursor}"
  bind:this={element}
  {@attach takeFocus}
>
  {#each indices as row (row)}
    <div role="row">
      {#each indices as column (column)}
        {const cell = $derived(row * puzzle.size + column)}
        <div
          id="{id}-{cell}"
          role="gridcell"
          aria-selected={cell === cursor}
          aria-label={cellLabel(puzzle, symbols, cell, {
            digit: digits[cell],
            marks: marks[cell],
            isInConflict: conflicts.some(({ cells }) => cells.includes(cell)),
            more: doubtful.includes(cell) ? 'doubtful' : undefined,
            places: places[cell],
          })}
        ></div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role='grid'] {
    position: absolute;
    inset: 0;
    display: grid;
    outline: none;
  }
  [role='row'] {
    display: flex;
  }
  [role='gridcell'] {
    flex: 1;
  }
  :focus-visible [aria-selected='true'] {
    background: color-mix(in srgb, var(--accent) 14%, transparent);
  }
</style>
