<!-- Solving it yourself: the game, or the tool that has its board. -->
<script lang="ts">
  import { untrack, type Component } from 'svelte'
  import { selection } from '../board/selection.svelte'
  import Clock from '../play/Clock.svelte'
  import GameView from '../play/GameView.svelte'
  import { Player } from '../play/player.svelte'
  import ReasoningView from '../reasoning/ReasoningView.svelte'
  import { Answer } from '../services/answer.svelte'
  import { onCommands } from '../services/commands'
  import { workspace } from '../services/workspace.svelte'
  import WhatIfView from '../what-if/WhatIfView.svelte'

  type ToolView = Component<{ player: Player }>

  const TOOL_VIEWS: Record<NonNullable<Player['tool']>, ToolView> = {
    reasoning: ReasoningView,
    'what-if': WhatIfView,
  }

  const player = new Answer<Player>()
  const tool = $derived(player.value?.tool)
  const View = $derived(tool ? TOOL_VIEWS[tool] : GameView)

  $effect.pre(() => {
    const { puzzle } = workspace
    // The last game stays up for the moment that loading takes, so that the board does not blink.
    untrack(() => player.ask(() => Player.load(puzzle), { keep: true }))
  })

  // Meanwhile cells can be chosen on it that the new grid lacks.
  $effect.pre(() => {
    const size = player.value?.puzzle.size
    if (size) untrack(() => selection.fit(size))
  })

  onCommands({
    'check-reasoning'() {
      if (player.value) player.value.tool = tool === 'reasoning' ? undefined : 'reasoning'
    },
  })
</script>

{#if player.value}<View player={player.value} /><Clock player={player.value} />{/if}
