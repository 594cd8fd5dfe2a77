<script lang="ts" module>
  import { GAME_KINDS } from '../../src-shared/play/new-game'

  let lastChoice = $state.raw({ kind: GAME_KINDS[0], level: GAME_KINDS[0].levels[0] })
</script>

<script lang="ts">
  import CalendarCheck from '@lucide/svelte/icons/calendar-check'
  import CalendarDays from '@lucide/svelte/icons/calendar-days'
  import { onMount, tick } from 'svelte'
  import type { CommandId } from '../../src-shared/commands'
  import type { Level } from '../../src-shared/model/level'
  import type { Progress } from '../../src-shared/play/game'
  import { gameOfDay, kindNameOf, levelOfDay } from '../../src-shared/play/new-game'
  import { tallyOf } from '../../src-shared/play/statistics'
  import { Answer } from '../services/answer.svelte'
  import { runCommand } from '../services/commands'
  import { call } from '../services/ipc'
  import { settings } from '../services/settings.svelte'
  import { workspace } from '../services/workspace.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Working from '../ui/Working.svelte'
  import { finishes } from './finishes.svelte'
  import { madeTo, newGame } from './new-game.svelte'
  import { clockText, LEVEL_NOTES } from './words'

  const { onclose }: { onclose: () => void } = $props()
  const { opened } = workspace
  const { making } = newGame
  const today = new Date()
  const daily = new Answer<Progress | undefined>()
  let kind = $state.raw(lastChoice.kind)

  onMount(() => {
    daily.ask(async (signal) => {
      const puzzle = await madeTo(gameOfDay(today), signal)
      return puzzle && call('progressOf', puzzle)
    })
    return () => [daily, making].forEach((answer) => answer.cancel())
  })

  $effect(() => {
    if (workspace.opened !== opened) onclose()
  })

  function start(level: Level): void {
    lastChoice = { kind, level }
    newGame.start(lastChoice)
  }

  function onkeydown({ key, target }: KeyboardEvent): void {
    const { previousElementSibling: above, nextElementSibling: below } = target as Element
    const next = { ArrowUp: above, ArrowDown: below }[key]
    if (next instanceof HTMLElement) next.focus()
  }

  async function leaveFor(command: CommandId): Promise<void> {
    onclose()
    await tick()
    runCommand(command)
  }
</script>

<Dialog title="New game" width={420} {onclose}>
  <div class="choices">
    <button type="button" class="choice daily" onclick={() => newGame.startDaily()}>
      {#if daily.value === 'solved'}<CalendarCheck size={18} />{:else}<CalendarDays
          size={18}
        />{/if}
      <b>Puzzle of the day</b>
      <span class="soft end">
        {levelOfDay(today).name}{daily.value ? `, ${daily.value}` : ''}
      </span>
    </button>
    <select aria-label="Kind" bind:value={kind}>
      {#each GAME_KINDS as each (each)}<option value={each}>{each.name}</option>{/each}
    </select>
    <div class="levels" role="group" aria-label="Level">
      {#each kind.levels as level (level)}
        {const best = $derived(tallyOf(finishes.all, kindNameOf(kind), level.id)?.best)}
        <!-- svelte-ignore a11y_autofocus (It is a modal dialog, and Enter gives another of the last.) -->
        <button
          type="button"
          class="choice"
          autofocus={level === lastChoice.level}
          onclick={() => start(level)}
          {onkeydown}
        >
          <b>{level.name}</b>
          <span class="soft">{LEVEL_NOTES[level.id][kind.killer ? 'killer' : 'classic']}</span>
          {#if best && settings.showTimer}
            <span class="soft end">Best {clockText(best.seconds)}</span>
          {/if}
        </button>
      {/each}
    </div>
  </div>
  {#snippet footer()}
    <div class="status">
      {#if making.state === 'working'}
        <Working label="Making it…" oncancel={() => making.cancel()} />
      {/if}
    </div>
    <button type="button" onclick={() => leaveFor('show-games')}>Your games</button>
    <button type="button" onclick={() => leaveFor('statistics')}>Statistics</button>
  {/snippet}
</Dialog>

<style>
  .choices {
    display: grid;
    gap: 8px;
  }
  /* As tall for one level as for all, so that the dialog keeps still. */
  .levels {
    display: grid;
    grid-template-rows: repeat(6, 38px);
    gap: 5px;
  }
  .choice {
    justify-content: start;
    gap: 10px;
    height: 38px;
    padding: 0 12px;
    font-weight: 400;
  }
  .daily {
    height: 44px;
    margin-bottom: 10px;
    border-color: transparent;
    background-color: var(--accent-soft);
  }
  b {
    min-width: 62px;
    font-weight: 600;
    text-align: start;
  }
  .end {
    margin-left: auto;
  }
  .status {
    flex: 1;
    align-self: center;
  }
</style>
