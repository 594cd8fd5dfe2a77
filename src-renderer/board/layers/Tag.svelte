<!-- A small label on the board, unlike any candidate: a result's place in a net, or where it breaks. -->
<script lang="ts">
  import type { Point } from '../metrics'

  interface Props {
    centre: Point
    width: number
    height: number
    text: string
    colour: string
  }

  const { centre, width, height, text, colour }: Props = $props()
</script>

<g class="tag" transform="translate({centre.x} {centre.y})" style:color={colour}>
  <rect x={-width / 2} y={-height / 2} {width} {height} rx={height / 4} />
  <text font-size={height * 0.84}>{text}</text>
</g>

<style>
  rect {
    fill: currentColor;
    stroke: var(--board);
    stroke-width: 1.2;
  }
  text {
    fill: var(--board);
    font-weight: 650;
    font-variant-numeric: normal;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
