<!-- The path's key steps, with each run of basics folded into a line. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { SvelteMap } from 'svelte/reactivity'
  import { isKeyStep } from '../../src-shared/model/path'
  import type { SymbolSet } from '../../src-shared/model/symbols'
  import { techniqueName } from '../services/catalogue'
  import { settings } from '../services/settings.svelte'
  import DifficultyChart from './DifficultyChart.svelte'
  import { resultOf } from './key-steps'
  import LessonButton from './LessonButton.svelte'
  import { path } from './path.svelte'
  import { basicsInWords, type Run, runsOf } from './runs'
  import Searching from './Searching.svelte'
  import TurnBack from './TurnBack.svelte'

  const { symbols, onchoose }: { symbols: SymbolSet; onchoose: () => void } = $props()
  let list: HTMLElement
  let height = $state(0)
  /** The step under the pointer, which offers its lesson. By keyboard, its card does. */
  let pointed: number | undefined = $state()

  const { route } = $derived(path)
  const { steps, cursor, outcome } = $derived(route)
  const runs = $derived(runsOf(steps))
  /** The runs that the user has opened or shut, by where they start. */
  const chosen = $derived.by(() => (void route, new SvelteMap<number, boolean>()))
  /** A path of basics alone would fold to a single line. */
  const startsOpen = $derived(runs.length === 1 && outcome.state === 'done')
  const isFolded = ({ from, steps }: Run): boolean =>
    steps.length > 1 && !(chosen.get(from) ?? startsOpen)

  /** The number of the step that each line stands for. */
  const stops = $derived(
    runs.flatMap((run) =>
      (isFolded(run) ? [0] : [...run.steps.keys()]).map((i) => run.from + i + 1),
    ),
  )
  const nearest = $derived(stops.findLast((number) => number <= cursor))
  const selected = $derived(route.step && nearest)

  $effect(() => {
    void height
    if (nearest === undefined) list.scrollTop = 0
    else list.querySelector(`#step-${nearest}`)?.scrollIntoView({ block: 'nearest' })
  })

  function choose(number: number): void {
    path.go(number)
    onchoose()
  }

  const fold = (run: Run): unknown => chosen.set(run.from, isFolded(run))

  function onkeydown(event: KeyboardEvent): void {
    const run = route.step && runs.findLast(({ from }) => from < cursor)
    if (event.key === 'ArrowDown') path.go(stops.find((number) => number > cursor) ?? Infinity)
    else if (event.key === 'ArrowUp') path.go(stops.findLast((n) => n < (selected ?? cursor)) ?? 0)
    else if (event.key === 'Enter' && run && run.steps.length > 1) fold(run)
    else return
    event.preventDefault()
  }
</script>

{#snippet line(index: number, level: number)}
  {const step = $derived(steps[index])}
  {const result = $derived(
    index < cursor
      ? resultOf(step, path.puzzle.size, symbols, { inWords: !settings.showNotation })
      : '',
  )}
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has the keys) -->
  <div
    id="step-{index + 1}"
    role="treeitem"
    class={['line', { key: isKeyStep(step) }]}
    aria-level={level}
    aria-selected={index + 1 === selected}
    onclick={() => choose(index + 1)}
    onpointerenter={() => (pointed = index)}
    onpointerleave={() => (pointed = undefined)}
  >
    <span class="number soft">{index + 1}</span>
    <span class="name truncated">{techniqueName(step.technique)}</span>
    <!-- What lies ahead is left unsaid, so as not to spoil the puzzle. -->
    <span class="result soft truncated" title={result}>{result}</span>
    {#if index === pointed}
      <LessonButton technique={step.technique} tabindex={-1} />
    {/if}
  </div>
{/snippet}

{#if route.earlier}
  <TurnBack onclick={() => (path.turnBack(), list.focus())} />
{/if}
<DifficultyChart />
<div
  bind:this={list}
  bind:clientHeight={height}
  role="tree"
  tabindex="0"
  aria-label="Steps"
  aria-activedescendant={selected ? `step-${selected}` : undefined}
  {onkeydown}
>
  {#each runs as run (run.steps[0])}
    {const { from } = $derived(run)}
    {#if run.steps.length === 1}
      {@render line(from, 1)}
    {:else}
      {const isShut = $derived(isFolded(run))}
      {const isHere = $derived(isShut && from + 1 === selected)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has the keys) -->
      <div
        id={isShut ? `step-${from + 1}` : undefined}
        role="treeitem"
        class="run soft"
        aria-level={1}
        aria-expanded={!isShut}
        aria-selected={isHere}
        onclick={() => fold(run)}
      >
        <span class="number">
          {#if isShut}<ChevronRight size={14} />{:else}<ChevronDown size={14} />{/if}
        </span>
        <span class="basics">{basicsInWords(run.steps)}</span>
        {#if isHere}<span class="place">{cursor - from} of {run.steps.length}</span>{/if}
      </div>
      {#if !isShut}
        {#each run.steps as step, i (step)}{@render line(from + i, 2)}{/each}
      {/if}
    {/if}
  {/each}
</div>
{#if !route.isAtEnd && (steps.length > 0 || route.kind === 'needed')}
  {#if outcome.state === 'working'}
    <div class="status"><Searching /></div>
  {:else if steps.length > 0 && !outcome.value}
    <p class="status soft">
      {outcome.state === 'failed' ? 'Stopped.' : 'Cancelled.'}
      <button type="button" class="quiet" onclick={() => route.resume()}>Carry on</button>
    </p>
  {/if}
{/if}

<style>
  [role='tree'] {
    flex: 1;
    padding: 0 8px 8px;
    overflow-y: auto;
    scroll-padding: min(27px, 20%);
    outline-offset: -2px;
    contain: strict;
  }
  [role='treeitem'] {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 0 8px 0 0;
    border-radius: 6px;
    cursor: pointer;
  }
  .line {
    height: 27px;
    content-visibility: auto;
  }
  [aria-level='2'] .name {
    padding-left: 10px;
  }
  .run {
    min-height: 24px;
    padding-block: 3px;
    font-size: 12px;
    line-height: 1.3;
  }
  [role='treeitem']:hover {
    background: var(--hover);
  }
  [role='treeitem'][aria-selected='true'] {
    background: var(--accent-soft);
  }
  .number {
    flex: none;
    display: flex;
    justify-content: end;
    width: 28px;
    font-size: 11px;
  }
  .run .number {
    translate: 3px;
  }
  .key .name {
    font-weight: 600;
  }
  .basics {
    flex: 1;
  }
  .basics::first-letter {
    text-transform: uppercase;
  }
  .place {
    flex: none;
  }
  .result {
    flex: 1;
    font-size: 12px;
    text-align: right;
  }
  .line :global(.lesson) {
    margin: 0 -6px;
  }
  .status {
    padding: 4px 10px 8px 16px;
  }
</style>
