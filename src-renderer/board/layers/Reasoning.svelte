<!-- What a step draws over the digits: frames, capsules, arrows and discs. -->
<script lang="ts">
  import { discs as discsOf, spots } from '../../../src-shared/explain/shapes'
  import { digitsOf } from '../../../src-shared/model/mask'
  import { symbolOf } from '../../../src-shared/model/symbols'
  import type { Candidate } from '../../../src-shared/model/vocabulary'
  import { nearestPair, routed, type Obstacle } from '../arrows'
  import { shapesOf, type BoardState } from '../board-state'
  import { circlesFor } from '../magnify'
  import { around, CELL, distance, type Circle, type Metrics } from '../metrics'
  import Disc from './Disc.svelte'

  interface Props {
    board: BoardState
    metrics: Metrics
    markSize: number
    /** The radius at which a disc can be read, which on a large grid is more than its spot has. */
    legibleRadius: number
  }

  const { board, metrics, markSize, legibleRadius }: Props = $props()
  const { shapes = [], marks = [], digits, symbols } = $derived(board)

  /** How much an arrow minds crossing each thing. */
  const WEIGHTS = { mark: 1, digit: 3, disc: 8 }
  const DIGIT_RADIUS = 27

  /** Where a candidate has several roles, the last one shows. */
  const discs = $derived.by(() => {
    const all = shapes.flatMap((shape) =>
      shape.kind === 'group' ? discsOf(spots(shape.cells, shape.digit), shape.role) : shape,
    )
    const shown = [
      ...new Map(shapesOf(all, 'candidate').map((disc) => [disc.at.join(), disc])).values(),
    ]
    const circles = circlesFor(
      metrics,
      shown.map(({ at }) => at),
      legibleRadius,
    )
    return new Map(shown.map((disc, i) => [disc.at.join(), { ...disc, circle: circles[i] }]))
  })

  const circleOf = (candidate: Candidate): Circle =>
    discs.get(candidate.join())?.circle ?? {
      ...metrics.spot(candidate),
      radius: metrics.discRadius,
    }

  const arrows = $derived.by(() => {
    const links = shapesOf(shapes, 'link').filter(({ from, to }) => from.length && to.length)
    if (links.length === 0) return []
    const obstacles = Array.from(digits).flatMap((filled, cell): Obstacle[] =>
      filled
        ? [{ ...metrics.middle(cell), radius: DIGIT_RADIUS, weight: WEIGHTS.digit }]
        : digitsOf(marks[cell] ?? 0).map((digit) => {
            const { x, y, radius } = circleOf([cell, digit])
            return discs.has(`${cell},${digit}`)
              ? { x, y, radius: radius * 1.2, weight: WEIGHTS.disc }
              : { x, y, radius: radius * 0.8, weight: WEIGHTS.mark }
          }),
    )
    const spans = links.flatMap(({ from, to, strength }) => {
      const ends = nearestPair(from.map(circleOf), to.map(circleOf))
      return distance(...ends) > 0 ? { strength, ends } : []
    })
    return routed(spans, obstacles, metrics.size * CELL)
  })
  const stroke = $derived(Math.max(metrics.discRadius, legibleRadius, 12) / 5.5)
</script>

{#each shapesOf(shapes, 'cell') as { cell, role }, i (i)}
  <rect
    class="frame"
    {...metrics.bounds([cell], 3.5)}
    rx="11"
    stroke-width={stroke}
    style:color="var(--{role})"
  />
{/each}
{#each shapesOf(shapes, 'group') as group, i (i)}
  {const circles = $derived(spots(group.cells, group.digit).map(circleOf))}
  {const reach = $derived(Math.max(...circles.map(({ radius }) => radius)) * 1.2)}
  <rect
    class="capsule"
    {...around(circles, reach, reach)}
    rx={reach}
    style:color="var(--{group.role})"
  />
{/each}
<g class="arrows" stroke-width={stroke}>
  {#each arrows as { shaft, head, strength }, i (i)}
    <path
      class="shaft"
      d={shaft}
      stroke-dasharray={strength === 'weak' ? stroke * 2.5 : undefined}
    />
    <path d={head} />
  {/each}
</g>
{#each discs as [key, { at, circle, role, tint }] (key)}
  <Disc
    {circle}
    fontSize={(markSize * circle.radius) / metrics.discRadius}
    symbol={symbolOf(symbols, at[1])}
    {role}
    {tint}
  />
{/each}

<style>
  .frame {
    fill: none;
    stroke: currentColor;
  }
  .capsule {
    fill: currentColor;
    fill-opacity: 0.12;
    stroke: currentColor;
    stroke-width: 1.6;
  }
  .arrows {
    fill: var(--link);
    opacity: 0.85;
  }
  .shaft {
    fill: none;
    stroke: var(--link);
  }
</style>
