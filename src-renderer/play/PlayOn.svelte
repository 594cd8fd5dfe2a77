<!-- Takes the position that is being watched into the game. A game under way is asked about, and kept. -->
<script lang="ts">
  import type { Position } from '../../src-shared/model/position'
  import { onCommands } from '../services/commands'
  import { notices } from '../services/notices.svelte'
  import { workspace } from '../services/workspace.svelte'
  import { path } from '../steps/path.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { Player } from './player.svelte'
  import { marksFor, playConclusions, replaceGame } from './tools'

  let asking: { player: Player; position: Position } | undefined = $state.raw()

  function show(player: Player): void {
    asking = player.tool = undefined
    workspace.view = 'play'
  }

  function playFrom(player: Player, position: Position): void {
    if (player.game.cursor === 0) player.update({ autoCandidates: true })
    const to = marksFor(player.puzzle, position, player.game.autoCandidates)
    player.countHelp('tools')
    replaceGame(player, () => player.play({ kind: 'jump', to }))
    show(player)
  }

  async function playOn(): Promise<void> {
    const { puzzle } = workspace
    const { position, sinceGame } = path
    const player = await Player.load(puzzle)
    if (puzzle !== workspace.puzzle) return
    if (sinceGame) {
      if (playConclusions(player, sinceGame)) show(player)
      else notices.tell('Go to a step that fills a cell or removes a candidate first.')
    } else if (player.moveCount > 0) asking = { player, position }
    else playFrom(player, position)
  }

  onCommands({ 'play-on': playOn })
</script>

{#if asking}
  {const { player, position } = $derived(asking)}
  <Dialog title="Play on from here?" width={400} onclose={() => (asking = undefined)}>
    <p>
      You have a game on this puzzle, and the solver’s digits and candidates would take its place.
      {#if player.game.cursor > 0}
        Your game is kept as a bookmark, and one Undo brings it back.
      {:else}
        You have undone all its moves, and could no longer redo them.
      {/if}
    </p>
    {#snippet footer()}
      <button type="button" onclick={() => (asking = undefined)}>Cancel</button>
      <!-- svelte-ignore a11y_autofocus (It is a modal dialog, and Enter here plays on.) -->
      <button type="button" class="primary" autofocus onclick={() => playFrom(player, position)}>
        Play on
      </button>
    {/snippet}
  </Dialog>
{/if}
