<!-- What a step draws over the digits: frames, capsules, arrows, discs and tags. -->
<script lang="ts">
  import { discs as discsOf, spots, type Shape } from '../../../src-shared/explain/shapes'
  import { digitsOf } from '../../../src-shared/model/mask'
  import { symbolOf } from '../../../src-shared/model/symbols'
  import type { Candidate } from '../../../src-shared/model/vocabulary'
  import { nearestPair, routed, type Obstacle } from '../arrows'
  import { shapesOf, type BoardState } from '../board-state'
  import { circlesFor } from '../magnify'
  import { around, CELL, type Circle, distance, type Metrics, type Point } from '../metrics'
  import { outline } from '../outline'
  import { tagCentres } from '../tags'
  import { tintColour } from '../tints'
  import Disc from './Disc.svelte'
  import Tag from './Tag.svelte'

  interface Props {
    board: BoardState
    metrics: Metrics
    markSize: number
    /** The radius at which a disc can be read, which on a large grid is more than its spot has. */
    legibleRadius: number
  }

  const { board, metrics, markSize, legibleRadius }: Props = $props()
  const { shapes = [], marks = [], digits, symbols } = $derived(board)

  /** How much an arrow or a tag minds covering each thing. */
  const WEIGHTS = { mark: 1, arrow: 0.3, digit: 3, clue: 3, disc: 8, sum: 12 }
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

  const links = $derived(
    [...shapesOf(shapes, 'link'), ...shapesOf(shapes, 'flow')].filter(
      ({ from, to }) => from.length && to.length,
    ),
  )

  const obstacles = $derived.by((): Obstacle[] => {
    if (links.length === 0 && shapesOf(shapes, 'tag').length === 0) return []
    const contents = Array.from(digits).flatMap((filled, cell): Obstacle[] =>
      filled
        ? [{ ...metrics.middle(cell), radius: DIGIT_RADIUS, weight: WEIGHTS.digit }]
        : digitsOf(marks[cell] ?? 0).map((digit) => {
            const { x, y, radius } = circleOf([cell, digit])
            return discs.has(`${cell},${digit}`)
              ? { x, y, radius: radius * 1.2, weight: WEIGHTS.disc }
              : { x, y, radius: radius * 0.8, weight: WEIGHTS.mark }
          }),
    )
    const sums = (board.puzzle.cages ?? []).flatMap(({ sum, cells }) =>
      sum === undefined ? [] : { ...metrics.sum(cells), weight: WEIGHTS.sum },
    )
    const clues = metrics.obstacles.map((circle) => ({ ...circle, weight: WEIGHTS.clue }))
    return [...contents, ...sums, ...clues]
  })

  const arrows = $derived.by(() => {
    const spans = links.flatMap((link) => {
      const ends = nearestPair(link.from.map(circleOf), link.to.map(circleOf))
      return distance(...ends) > 0 ? { link, ends } : []
    })
    return routed(spans, obstacles, metrics.size * CELL)
  })
  const isFailed = (link: Shape): boolean => link.kind === 'link' && link.isFailed === true
  const stroke = $derived(Math.max(metrics.discRadius, legibleRadius, 12) / 5.5)
  const tagHeight = $derived(Math.max(19, legibleRadius * 1.7))

  /** Cases that reach the same candidate each give it a tag. */
  const tags = $derived.by(() => {
    const sized = shapesOf(shapes, 'tag').map((tag) => ({
      ...tag,
      disc: circleOf(tag.at),
      width: tagHeight * Math.max(0.9, 0.2 + 0.53 * tag.text.replace(/[if ·]{1,2}/g, '_').length),
      height: tagHeight,
    }))
    const passing = arrows.flatMap(({ waypoints }) =>
      waypoints.map((at) => ({ ...at, radius: metrics.discRadius * 0.6, weight: WEIGHTS.arrow })),
    )
    const centres = tagCentres(sized, [...obstacles, ...passing], metrics.size * CELL)
    return sized.map((tag, i) => ({ ...tag, centre: centres[i] }))
  })
</script>

{#snippet cross(centre: Point, colour: string)}
  <Tag {centre} width={tagHeight * 1.2} height={tagHeight * 1.2} text="×" {colour} />
{/snippet}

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
{#each shapesOf(shapes, 'broken') as { cells }, i (i)}
  <path class="broken" d={outline(metrics.size, cells, 2)} stroke-width={stroke * 1.6} />
{/each}
<g class="arrows" stroke-width={stroke}>
  {#each arrows as { shaft, head, link }, i (i)}
    {const tint = $derived(link.kind === 'flow' ? link.tint : undefined)}
    <g
      class={{ lesser: link.kind === 'flow' && !link.isMain, failed: isFailed(link) }}
      style:color={tint === undefined ? 'var(--link)' : tintColour(tint)}
    >
      <path
        class="shaft"
        d={shaft}
        stroke-width={link.kind === 'flow' ? stroke * (link.isMain ? 1.25 : 0.6) : undefined}
        stroke-dasharray={link.kind === 'link' && link.strength === 'weak'
          ? stroke * 2.5
          : undefined}
      />
      <path d={head} />
    </g>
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
{#each arrows.filter(({ link }) => isFailed(link)) as { waypoints }, i (i)}
  {@render cross(waypoints[1], 'var(--danger)')}
{/each}
{#each tags as { centre, width, height, text, tint }, i (i)}
  <Tag
    {centre}
    {width}
    {height}
    {text}
    colour={tint === undefined ? 'var(--text)' : tintColour(tint)}
  />
{/each}
{#each shapesOf(shapes, 'broken') as { cells }, i (i)}
  {const { x, y } = $derived(metrics.corner(Math.max(...cells)))}
  {@render cross({ x: x + CELL - 5, y: y + CELL - 5 }, 'var(--fin)')}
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
    opacity: 0.85;
  }
  .arrows g {
    fill: currentColor;
  }
  .lesser {
    opacity: 0.7;
  }
  .failed {
    --link: var(--danger);
  }
  .broken {
    fill: none;
    stroke: var(--fin);
    stroke-linejoin: round;
  }
  .shaft {
    fill: none;
    stroke: currentColor;
  }
</style>
