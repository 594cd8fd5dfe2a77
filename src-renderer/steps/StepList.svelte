<script lang="ts">
  import { conclusionCode } from '../../src-shared/explain/conclusion'
  import type { SymbolSet } from '../../src-shared/model/symbols'
  import { techniqueName } from '../services/catalogue'
  import Working from '../ui/Working.svelte'
  import DifficultyChart from './DifficultyChart.svelte'
  import { isSingle, path } from './path.svelte'

  const { symbols, onchoose }: { symbols: SymbolSet; onchoose: () => void } = $props()
  let list: HTMLElement
  let height = $state(0)

  $effect(() => {
    void height
    if (path.cursor === 0) list.scrollTop = 0
    else
      list.children[Math.min(path.cursor, list.children.length) - 1]?.scrollIntoView({
        block: 'nearest',
      })
  })

  function choose(number: number): void {
    path.go(number)
    onchoose()
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return
    event.preventDefault()
    path.go(path.cursor + (event.key === 'ArrowUp' ? -1 : 1))
  }
</script>

<DifficultyChart />
<div
  bind:this={list}
  bind:clientHeight={height}
  role="listbox"
  tabindex="0"
  aria-label="Steps"
  aria-activedescendant={path.step && `step-${path.cursor}`}
  {onkeydown}
>
  {#each path.steps as step, index (step)}
    {const isReached = $derived(index < path.cursor)}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has the keys) -->
    <div
      id="step-{index + 1}"
      role="option"
      class={{ single: isSingle(step) }}
      aria-selected={index + 1 === path.cursor}
      onclick={() => choose(index + 1)}
    >
      <span class="number soft">{index + 1}</span>
      <span class="name truncated">{techniqueName(step.technique)}</span>
      <!-- What lies ahead is left unsaid, so as not to spoil the puzzle. -->
      <span class="result soft truncated">
        {isReached ? conclusionCode(step, path.puzzle.size, symbols) : ''}
      </span>
    </div>
  {/each}
</div>
{#if path.outcome.state === 'working' && !path.isAtEnd}
  <div class="status">
    <Working label="{path.steps.length} steps so far…" oncancel={() => path.outcome.cancel()} />
  </div>
{:else if path.outcome.state === 'cancelled' && !path.isAtEnd}
  <p class="status soft">
    Cancelled. <button type="button" class="quiet" onclick={() => path.resume()}>Carry on</button>
  </p>
{/if}

<style>
  [role='listbox'] {
    flex: 1;
    padding: 0 8px 8px;
    overflow-y: auto;
    scroll-padding: min(27px, 20%);
    outline-offset: -2px;
    contain: strict;
  }
  [role='option'] {
    display: flex;
    align-items: center;
    gap: 10px;
    height: 27px;
    padding: 0 8px 0 0;
    border-radius: 6px;
    content-visibility: auto;
    cursor: pointer;
  }
  [role='option']:hover {
    background: var(--hover);
  }
  [role='option'][aria-selected='true'] {
    background: var(--accent-soft);
  }
  .number {
    flex: none;
    width: 28px;
    font-size: 11px;
    text-align: right;
  }
  .name {
    font-weight: 600;
  }
  .single .name {
    font-weight: 400;
  }
  .result {
    flex: 1;
    font-size: 12px;
    text-align: right;
  }
  .status {
    padding: 4px 10px 8px 16px;
  }
</style>
