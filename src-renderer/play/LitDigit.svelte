<!-- A disc behind each digit and mark that matches the selection. One path holds each kind, so no text is drawn again. -->
<script lang="ts">
  import { digitBit } from '../../src-shared/model/mask'
  import type { Cell, Digit } from '../../src-shared/model/vocabulary'
  import type { Circle, Metrics } from '../board/metrics'
  import { symbolsFor } from '../services/settings.svelte'
  import { marksIn, noteRadius, notesIn } from './notes'
  import type { Player } from './player.svelte'

  interface Props {
    player: Player
    metrics: Metrics
    cells: readonly Cell[]
    digit: Digit
  }

  const { player, metrics, cells, digit }: Props = $props()
  const { grid, puzzle } = $derived(player)
  const isAutomatic = $derived(player.game.autoCandidates)
  const DIGIT_RADIUS = 35

  const disc = ({ x, y, radius }: Circle): string =>
    `M${x} ${y - radius}a${radius} ${radius} 0 1 0 0.01 0Z`

  function marksLitIn(cell: Cell): Circle[] {
    if (!(marksIn(grid, cell, isAutomatic) & digitBit(digit))) return []
    if (isAutomatic) return [{ ...metrics.spot([cell, digit]), radius: metrics.discRadius * 0.92 }]
    const symbols = symbolsFor(puzzle)
    return notesIn(grid, cell, metrics, symbols)
      .filter((note) => note.digit === digit)
      .map((note) => ({ ...note, radius: noteRadius(note, symbols) }))
  }

  const digits = $derived(
    cells
      .filter((cell) => grid.digit(cell) === digit)
      .map((cell) => ({ ...metrics.middle(cell), radius: DIGIT_RADIUS })),
  )
</script>

<path class="lit-digits" d={digits.map(disc).join('')} />
<path class="lit-marks" d={cells.flatMap(marksLitIn).map(disc).join('')} />

<style>
  path {
    fill: var(--lit-digit);
    /* An edge sets the disc off from paint of a like colour. */
    stroke: var(--board);
    stroke-width: 3;
    stroke-opacity: 0.6;
    paint-order: stroke;
  }
</style>
