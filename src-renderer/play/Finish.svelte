<!-- A solved game: its time, the help that was had, and the best for its level. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy'
  import { puzzleKey } from '../../src-shared/model/identity'
  import { kindName } from '../../src-shared/model/rules'
  import { isAided, tallyOf } from '../../src-shared/play/statistics'
  import { finishes } from '../games/finishes.svelte'
  import { bestText, clockText, helpText } from '../games/words'
  import { runCommand } from '../services/commands'
  import { settings } from '../services/settings.svelte'
  import { cameFilled, ratedLevel } from './finishing'
  import type { Player } from './player.svelte'

  const { player }: { player: Player } = $props()
  const { game, puzzle } = $derived(player)
  const finish = $derived(finishes.of(puzzleKey(puzzle)))
  const level = $derived(ratedLevel())
  const tally = $derived(level && tallyOf(finishes.all, kindName(puzzle), level.id))
  const cameSolved = $derived(game.cursor === 1 && cameFilled(player.standingMoves()))
  const isFirstFinish = $derived(finish?.seconds === game.seconds)
  const isRecord = $derived(tally && tally.solved > 1 && tally.best === finish && isFirstFinish)

  // The rating of a large grid may come later than its last digit.
  $effect(() => {
    if (finish && level && !finish.level) finishes.add({ ...finish, level: level.id })
  })
</script>

<h2 class={['solved', { fresh: player.isJustSolved }]}>
  Solved{settings.showTimer && !cameSolved ? ` in ${clockText(game.seconds)}` : ''}
</h2>
{#if isRecord && settings.showTimer}
  <p class="record"><Trophy size={16} /> Your new best for this level</p>
{/if}
<dl>
  <!-- A game from an older save may have no count of help, which is not the same as none. -->
  {#if finish || isAided(game) || player.isJustSolved}
    <dt>Help</dt>
    <dd>{helpText(game.help)}</dd>
  {/if}
  {#if level && tally}
    {#if settings.showTimer}
      <dt>Best for {level.name}</dt>
      <dd>{bestText(tally.best)}</dd>
    {/if}
    <dt>Solved so far</dt>
    <dd>{tally.solved} of this kind and level</dd>
  {/if}
</dl>
{#if finish && !isFirstFinish}
  <p class="soft">The statistics keep your first solve of this puzzle.</p>
{/if}
<div class="onward">
  <button type="button" onclick={() => runCommand('view-steps')}>Watch it solved</button>
  <button type="button" onclick={() => player.restart()}>Start again</button>
  <button type="button" onclick={() => runCommand('statistics')}>Statistics</button>
</div>

<style>
  .solved {
    color: var(--success);
    font-size: 24px;
    transform-origin: left;
  }
  .fresh {
    animation: grow 500ms cubic-bezier(0.3, 1.6, 0.6, 1);
  }
  .record {
    display: flex;
    align-items: center;
    gap: 8px;
    color: var(--warning);
    font-weight: 600;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(50%) minmax(0, 1fr);
    gap: 4px 16px;
    margin-bottom: 6px;
    font-size: 14px;
  }
  dt {
    color: var(--text-soft);
  }
  @keyframes grow {
    from {
      opacity: 0;
      scale: 0.7;
    }
  }
</style>
