<!-- A candidate in a step. Roles differ in shape as well as colour. -->
<script lang="ts">
  import type { Role, Tint } from '../../../src-shared/explain/shapes'
  import type { Circle } from '../metrics'
  import { tintColour } from '../tints'

  interface Props {
    circle: Circle
    fontSize: number
    symbol: string
    role: Role
    tint?: Tint
  }

  const { circle, fontSize, symbol, role, tint }: Props = $props()
  const r = $derived(circle.radius)
  const isSquare = $derived(tint === undefined ? role === 'placed' : tint % 2 === 1)
</script>

<g
  class={tint === undefined ? role : 'tinted'}
  style:color={tint === undefined ? `var(--${role})` : tintColour(tint)}
  transform="translate({circle.x} {circle.y})"
  stroke-width={r / 8}
>
  {#if isSquare}
    <rect class="disc" x={-r} y={-r} width={2 * r} height={2 * r} rx={r / 3} />
  {:else if role === 'fin'}
    {const reach = $derived(r * 1.2)}
    <path class="disc" d="M0 {-reach}L{reach} 0L0 {reach}L{-reach} 0Z" />
  {:else}
    <circle class="disc" r={r * 0.96} stroke-dasharray={role === 'off' ? r / 3.3 : undefined} />
  {/if}
  <text font-size={fontSize}>{symbol}</text>
  {#if role === 'eliminated'}<path
      class="strike"
      d="M{-r * 0.9} {r * 0.9}L{r * 0.9} {-r * 0.9}"
    />{/if}
</g>

<style>
  .disc {
    fill: currentColor;
    stroke-linejoin: round;
  }
  text {
    fill: currentColor;
    font-weight: 650;
    text-anchor: middle;
    dominant-baseline: central;
  }
  :is(.on, .placed, .tinted) text {
    fill: var(--board);
  }
  .pattern .disc {
    fill: var(--pattern-fill);
    stroke: currentColor;
    stroke-opacity: 0.55;
  }
  .off .disc {
    fill: var(--off-fill);
    stroke: currentColor;
  }
  .fin .disc {
    fill: var(--fin-fill);
    stroke: currentColor;
  }
  .eliminated .disc {
    fill: var(--eliminated-fill);
  }
  .strike {
    stroke: currentColor;
    stroke-linecap: round;
    stroke-opacity: 0.75;
  }
</style>
