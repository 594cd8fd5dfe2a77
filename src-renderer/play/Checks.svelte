<script lang="ts">
  import type { CommandId } from '../../src-shared/commands'
  import { selection } from '../board/selection.svelte'
  import { onCommands, runCommand, withKey } from '../services/commands'
  import { settings } from '../services/settings.svelte'
  import type { Player } from './player.svelte'

  const CHECKS: readonly { command: CommandId; label: string; title: string }[] = [
    { command: 'check-cell', label: 'Check cell', title: 'Is the selected digit right?' },
    { command: 'check-grid', label: 'Check grid', title: 'Mark every digit that is wrong' },
    { command: 'reveal-cell', label: 'Reveal cell', title: 'Fill in the selected cell' },
  ]

  const { player }: { player: Player } = $props()

  const use = (ask: () => void) => (): void =>
    player.unlessSolved(() => {
      settings.showSide = true
      player.hints.answer.clear()
      ask()
    })

  $effect(() => {
    const { answer } = player.checking
    return () => answer.clear()
  })

  onCommands({
    'check-cell': use(() => player.checking.check(selection.cells)),
    'check-grid': use(() => player.checking.check()),
    'reveal-cell': use(() => player.checking.reveal(selection.cells)),
    stop: () => player.checking.answer.cancel(),
  })
</script>

<div>
  {#each CHECKS as { command, label, title } (command)}
    <button type="button" title={withKey(title, command)} onclick={() => runCommand(command)}>
      {label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 5px;
  }
  button {
    flex: 1;
    padding: 0;
  }
</style>
