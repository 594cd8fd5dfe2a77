<!-- The side pane while rules are being entered. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right'
  import { onMount, untrack } from 'svelte'
  import { digitsUpTo } from '../../board/digit-list'
  import { focusBoard } from '../../board/selection.svelte'
  import { thenBoard } from '../../board/then-board'
  import { withKey } from '../../services/commands'
  import { workspace } from '../../services/workspace.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { inSight } from '../../ui/in-sight'
  import SumPad from '../SumPad.svelte'
  import ClueList from './ClueList.svelte'
  import GridRules from './GridRules.svelte'
  import { outcome } from './outcome.svelte'
  import RegionStatus from './RegionStatus.svelte'
  import SettersWords from './SettersWords.svelte'
  import { CHOICES, toolbox } from './toolbox.svelte'
  import { AreaTool } from './tools/area-tool'
  import { NumberTool } from './tools/number-tool.svelte'
  import { RegionTool } from './tools/region-tool.svelte'

  const GROUPS = Map.groupBy(CHOICES, ({ group }) => group)
  const { tool, choice, previous } = $derived(toolbox)
  /** The arrows go through the list one tool at a time, and must not be sent to the board at each. */
  let isByKey = false

  function onkeydown(event: KeyboardEvent): void {
    isByKey = true
    if (event.key !== 'Enter') return
    event.preventDefault()
    focusBoard()
  }

  const onpointerdown = (): void => void (isByKey = false)
  const leaveList = (): void => void (isByKey || focusBoard())

  function onchange({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    toolbox.choose(currentTarget.value)
    leaveList()
  }

  $effect(() => {
    void workspace.opened
    untrack(() => {
      outcome.say('')
      toolbox.takeUp()
    })
  })
  onMount(() => () => queueMicrotask(() => toolbox.putDown()))
</script>

{#snippet withKeys(text: string)}
  {#each text.split(/[[\]]/) as part, i (i)}{#if i % 2}<kbd>{part}</kbd>{:else}{part}{/if}{/each}
{/snippet}

<div class="choice">
  <select
    id="rule-tool"
    aria-label="What to draw"
    aria-describedby="rule-help"
    title={withKey('What to draw', 'rule-tools')}
    value={choice.id}
    {onchange}
    {onkeydown}
    {onpointerdown}
  >
    {#each GROUPS as [label, choices] (label)}
      <optgroup {label}>
        {#each choices as { id, label } (id)}<option value={id}>{label}</option>{/each}
      </optgroup>
    {/each}
  </select>
  {#if previous}
    <IconButton
      icon={ArrowLeftRight}
      label="Back to {previous.label}"
      onclick={thenBoard(() => toolbox.choose(previous.id))}
    />
  {/if}
</div>
{#if tool}
  <div id="rule-help" aria-live="polite" aria-atomic="true">
    <p>{@render withKeys(tool.help[0])}</p>
    <p class="soft">
      {@render withKeys(
        tool.help[1] + (tool.removeAt ? ' [Delete] or a right click removes.' : ''),
      )}
    </p>
  </div>
  {#if tool.option?.label}
    <label class="fields">
      {tool.option.label}
      <select bind:value={tool.option.value} onchange={leaveList} {onkeydown} {onpointerdown}>
        <option value={undefined}>The usual ({tool.option.usual})</option>
        {#each digitsUpTo(workspace.puzzle.size) as value (value)}<option {value}>
            {value}
          </option>{/each}
      </select>
    </label>
  {/if}
  {#if tool instanceof NumberTool}
    <SumPad
      onnumeral={(numeral) => tool.addNumeral(numeral)}
      noun={tool.form.takes}
      highest={tool.form.takes === 'digits' ? workspace.puzzle.size : undefined}
      onend={tool.isTyping ? () => tool.commit() : undefined}
    />
  {:else if tool instanceof AreaTool}
    <div class="onward">
      <button type="button" onclick={thenBoard(() => tool.add())}>Add the selected cells</button>
    </div>
  {:else if tool instanceof RegionTool}
    <RegionStatus {tool} />
  {/if}
{/if}
{#if outcome.refusal}
  <p class="error" role="alert" {@attach inSight}>
    {outcome.refusal}
  </p>
{/if}
<div class="folds">
  <p class="spoken-only" role="status" aria-label="Last edit">{outcome.spoken}</p>
  <GridRules />
  <ClueList />
  {#key workspace.opened}<SettersWords />{/key}
</div>

<style>
  .choice {
    display: flex;
    gap: 4px;
  }
  select {
    flex: 1;
    min-width: 0;
  }
  #rule-help {
    display: grid;
    gap: 4px;
  }
  .folds {
    position: relative;
  }
</style>
