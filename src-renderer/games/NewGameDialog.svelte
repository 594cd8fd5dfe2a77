<script lang="ts" module>
  import type { Variant } from '../../src-shared/model/variants'
  import { GAME_KINDS } from '../../src-shared/play/new-game'

  const [CLASSIC] = GAME_KINDS
  let last = $state.raw({
    plain: CLASSIC,
    variants: [] as readonly Variant[],
    level: CLASSIC.levels[0],
  })
</script>

<script lang="ts">
  import CalendarCheck from '@lucide/svelte/icons/calendar-check'
  import CalendarDays from '@lucide/svelte/icons/calendar-days'
  import { onMount, tick, untrack } from 'svelte'
  import type { CommandId } from '../../src-shared/commands'
  import type { Prospect } from '../../src-shared/contract/make'
  import type { Level } from '../../src-shared/model/level'
  import { VARIANTS } from '../../src-shared/model/variants'
  import type { Progress } from '../../src-shared/play/game'
  import {
    gameOfDay,
    kindNameOf,
    levelOfDay,
    recipeFor,
    takesVariants,
    withVariants,
  } from '../../src-shared/play/new-game'
  import { tallyOf } from '../../src-shared/play/statistics'
  import { walkRows } from '../board/walk-focus'
  import { Answer } from '../services/answer.svelte'
  import { runCommand } from '../services/commands'
  import { call, runJob } from '../services/ipc'
  import { settings } from '../services/settings.svelte'
  import { workspace } from '../services/workspace.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Working from '../ui/Working.svelte'
  import { finishes } from './finishes.svelte'
  import { madeTo, newGame } from './new-game.svelte'
  import OwnWays from './OwnWays.svelte'
  import VariantPicker from './VariantPicker.svelte'
  import { clockText, levelNote, ruleSummary } from './words'

  const { onclose }: { onclose: () => void } = $props()
  const { opened } = workspace
  const { making } = newGame
  const today = new Date()
  const daily = new Answer<Progress | undefined>()
  const prospect = new Answer<Prospect>()
  let plain = $state.raw(last.plain)
  let variants = $state.raw(last.variants)
  // In one order, so that a mix has one name however it was chosen.
  const kind = $derived(
    withVariants(
      plain,
      VARIANTS.filter((each) => variants.includes(each)),
    ),
  )
  const isVariant = $derived(kind.variants.length > 0)
  const fault = $derived(prospect.value?.fault)

  $effect(() => {
    const recipe = isVariant && { ...recipeFor({ kind, level: kind.levels[0] }), level: undefined }
    untrack(() =>
      recipe
        ? prospect.ask((signal) => runJob('recipeProspect', recipe, signal))
        : prospect.clear(),
    )
  })

  onMount(() => {
    daily.ask(async (signal) => {
      const puzzle = await madeTo(gameOfDay(today), signal)
      return puzzle && call('progressOf', puzzle)
    })
    return () => [daily, prospect, making].forEach((answer) => answer.cancel())
  })

  $effect(() => {
    if (workspace.opened !== opened) onclose()
  })

  function start(level: Level): void {
    last = { plain, variants, level }
    newGame.start({ kind, level })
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
    <div class="kinds">
      <select aria-label="Kind" bind:value={plain}>
        {#each GAME_KINDS as each (each)}
          <option value={each}>{each === CLASSIC && isVariant ? '9x9' : each.name}</option>
        {/each}
      </select>
      {#if takesVariants(plain)}<VariantPicker bind:chosen={variants} most={3} />{/if}
    </div>
    <div class="levels" role="group" aria-label="Level">
      {#each kind.levels as level (level)}
        {const best = $derived(tallyOf(finishes.all, kindNameOf(kind), level.id)?.best)}
        <!-- svelte-ignore a11y_autofocus (It is a modal dialog, and Enter gives another of the last.) -->
        <button
          type="button"
          class="choice"
          autofocus={level === last.level}
          disabled={Boolean(fault)}
          onclick={() => start(level)}
          onkeydown={walkRows}
        >
          <b>{level.name}</b>
          <span class="soft">{levelNote({ kind, level })}</span>
          {#if best && settings.showTimer}
            <span class="soft end">Best {clockText(best.seconds)}</span>
          {/if}
        </button>
      {/each}
    </div>
    {#if fault}
      <p class="error" role="alert">No such puzzle can be made: {fault}.</p>
    {:else}
      {#each kind.variants as variant (variant)}<p class="soft">
          {ruleSummary(kind.box, variant)}
        </p>{/each}
    {/if}
  </div>
  <div class="own"><span class="soft">Your own puzzle:</span><OwnWays onchoose={leaveFor} /></div>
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
  /* As tall for one level as for all, and for a variant, so that the dialog keeps still. */
  .choices {
    display: grid;
    align-content: start;
    gap: 8px;
    min-height: 366px;
  }
  .kinds {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 5px;
  }
  .levels {
    display: grid;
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
  .own {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    margin: 4px -8px -6px 0;
  }
  .status {
    flex: 1;
    align-self: center;
  }
</style>
