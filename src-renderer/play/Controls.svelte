<!-- Under the board: undo, the hint's next stage, and redo. -->
<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2'
  import Undo2 from '@lucide/svelte/icons/undo-2'
  import { applyingMove, mendingMove } from '../../src-shared/play/hint-moves'
  import { focusBoard } from '../board/selection.svelte'
  import { newGame } from '../games/new-game.svelte'
  import { onCommands, runCommand, withKey } from '../services/commands'
  import { settings } from '../services/settings.svelte'
  import { workspace } from '../services/workspace.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import { ratedLevel } from './finishing'
  import type { Player } from './player.svelte'
  import { mendingLabel } from './words'

  const { player }: { player: Player } = $props()
  const { hints, game } = $derived(player)

  /** What the next press of the hint button does. */
  const next = $derived.by((): { label: string; run: () => void } => {
    const { next: hint, mistake, stage } = hints
    const more = (label: string) => ({ label, run: () => hints.showMore() })
    if (hint && stage < 3) return more(stage === 1 ? 'Which technique?' : 'Show the step')
    if (hint && !hints.isBeingNoted)
      return { label: 'Apply it', run: () => player.play(applyingMove(hint, player.grid)) }
    if (hints.canShowWhere) return more('Show where')
    const mend = mistake && mendingMove(mistake, player.grid)
    if (mend) return { label: mendingLabel(mistake), run: () => player.play(mend) }
    const backTo = mistake?.backTo
    if (backTo !== undefined) return { label: 'Take it back', run: () => player.goTo(backTo) }
    return { label: 'Hint', run: () => hints.ask() }
  })

  function advance(): void {
    settings.showSide = true
    workspace.isWelcoming = false
    player.checking.answer.clear()
    if (hints.answer.state !== 'working') next.run()
  }

  /** The button that gave the last hint goes, and the keyboard should not lose its place. */
  function keepFocus(): void {
    if (document.activeElement === document.body) focusBoard()
  }

  onCommands({
    undo: () => player.goTo(game.cursor - 1),
    redo: () => player.goTo(game.cursor + 1),
    hint: () => game.isSolved || advance(),
    stop: () => hints.answer.clear(),
    restart: () => player.restart(),
    'next-puzzle': () => newGame.startNext(ratedLevel()),
  })
</script>

<IconButton icon={Undo2} label="Undo" command="undo" disabled={game.cursor === 0} />
{#if game.isSolved}
  <button
    type="button"
    class="middle primary"
    title={withKey('One that you have not played', 'next-puzzle')}
    onclick={() => runCommand('next-puzzle')}
    {@attach keepFocus}
  >
    {newGame.making.state === 'working' ? 'Making it…' : 'Next puzzle'}
  </button>
{:else}
  <button
    type="button"
    class={['middle', { primary: !workspace.isWelcoming }]}
    title={withKey('Hint', 'hint')}
    onclick={advance}
  >
    {next.label}
  </button>
{/if}
<IconButton icon={Redo2} label="Redo" command="redo" disabled={game.cursor === player.moveCount} />

<style>
  .middle {
    width: 140px;
    height: 34px;
    margin: 0 4px;
  }
</style>
