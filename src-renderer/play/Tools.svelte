<!-- The expert's tools, folded away until they are asked for. Each is a command of the menus. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { CommandId } from '../../src-shared/commands'
  import { Answer } from '../services/answer.svelte'
  import { onCommands, runCommand, withKey } from '../services/commands'
  import { notices } from '../services/notices.svelte'
  import { settings } from '../services/settings.svelte'
  import Working from '../ui/Working.svelte'
  import type { Player } from './player.svelte'
  import { askSolver, runRoutine } from './tools'

  interface Tool {
    readonly command: CommandId
    readonly label: string
    readonly title: string
  }

  const TOOLS: readonly Tool[] = [
    { command: 'fill-singles', label: 'Fill in singles', title: 'Every single, as one move' },
    {
      command: 'apply-basics',
      label: 'Apply basics',
      title: 'Singles, locked candidates and subsets, as one move',
    },
    { command: 'what-if', label: 'What if…', title: 'Suppose a candidate, and see what follows' },
    { command: 'why-not', label: 'Why not…', title: 'Ask the solver what removes a candidate' },
    { command: 'all-steps', label: 'All steps here', title: 'Every step open in your position' },
    {
      command: 'path-from-here',
      label: 'Path from here',
      title: 'Watch the solver go on from your position',
    },
    {
      command: 'check-reasoning',
      label: 'Check my reasoning',
      title: 'Draw or paste a chain, or select a pattern, and see what follows',
    },
    { command: 'bookmark', label: 'Add a bookmark', title: 'Keep this position to come back to' },
  ]

  const { player }: { player: Player } = $props()
  const work = new Answer<void>()

  const use = (tool: (signal: AbortSignal) => Promise<void>) => (): void => {
    if (player.game.isSolved) notices.tell('The puzzle is solved.')
    else work.ask(tool)
  }

  // An answer is about one position.
  $effect(() => {
    void player.grid
    return () => work.clear()
  })

  $effect(() => {
    const { state, error } = work
    if (state === 'failed') untrack(() => notices.problem(error))
  })

  onCommands({
    'fill-singles': use((signal) => runRoutine(player, 'singles', signal)),
    'apply-basics': use((signal) => runRoutine(player, 'basics', signal)),
    'what-if': use(async () => {
      settings.showSide = true
      player.tool = 'what-if'
    }),
    'why-not': use((signal) => askSolver(player, signal, 'why-not')),
    'all-steps': use((signal) => askSolver(player, signal, 'all-steps')),
    'path-from-here': use((signal) => askSolver(player, signal)),
    stop: () => work.cancel(),
  })
</script>

<details bind:open={settings.showTools} hidden={player.game.isSolved}>
  <summary class="caption">Tools</summary>
  <div>
    {#each TOOLS as { command, label, title } (command)}
      <button type="button" title={withKey(title, command)} onclick={() => runCommand(command)}>
        {label}
      </button>
    {/each}
  </div>
  {#if work.state === 'working'}<Working label="Working…" oncancel={() => work.cancel()} />{/if}
</details>

<style>
  summary {
    width: fit-content;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    margin-top: 8px;
  }
  button {
    flex: 1 0 40%;
  }
</style>
