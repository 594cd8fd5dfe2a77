<script lang="ts">
  import { keysOf, MENUS, SELECT_ALL, type Command } from '../../src-shared/commands'
  import { markKeys } from '../services/commands'
  import { keyLabel } from '../services/keys'
  import Dialog from '../ui/Dialog.svelte'

  const { onclose }: { onclose: () => void } = $props()

  type Shortcut = Omit<Command, 'id'>

  const BOARD: readonly Shortcut[] = [
    { label: 'Move', keys: ['Arrows'] },
    { label: 'Select more', keys: ['Shift+Arrows', 'Drag'] },
    { label: 'Move, keeping the selection', keys: ['CmdOrCtrl+Arrows'] },
    { label: 'Select or deselect a cell', keys: ['CmdOrCtrl+Space'] },
    SELECT_ALL,
    { label: 'Select nothing', keys: ['Esc'] },
  ]

  const PLAYING: readonly Shortcut[] = [
    { label: 'Corner mark', keys: ['Shift+Digit'] },
    { label: 'Centre mark', keys: ['CmdOrCtrl+Digit'] },
    { label: 'Colour', keys: ['CmdOrCtrl+Shift+Digit'] },
    { label: 'Erase', keys: ['Delete'] },
    { label: 'Digit, corner and centre modes', keys: ['Z', 'X', 'C'] },
    { label: 'Next or previous mode', keys: ['Space', 'Shift+Space'] },
    { label: 'Colour cells, or candidates', keys: ['V', 'B'] },
    { label: 'Modes, where letters are digits', keys: ['Alt+Letter'] },
    { label: 'Commands, where letters are digits', keys: ['CmdOrCtrl+Alt+Letter'] },
    { label: 'Select matching cells', keys: ['M', 'Double-click'] },
    { label: 'Go to the cage’s combinations', keys: ['K'] },
    { label: 'Highlight a digit', keys: ['F1 to F9'] },
    { label: 'Highlight one more', keys: ['Shift+F1 to F9'] },
    { label: 'Highlight two-candidate cells', keys: ['F10'] },
  ]

  const CLICKING: readonly Shortcut[] = [
    { label: 'Strike it out, or bring it back', keys: ['Right-click'] },
    { label: 'Place it, in the Digit mode', keys: ['Double-click'] },
    { label: 'Strike out an automatic one, in a mark mode', keys: ['Double-click'] },
    { label: 'Colour it, while colouring candidates', keys: ['Click'] },
    { label: 'Suppose it, or ask why not', keys: ['Click', 'Digit'] },
  ]

  const REASONING: readonly Shortcut[] = [
    { label: 'Add a node, or a pattern’s digit', keys: ['Digit'] },
    { label: 'Add to the last node', keys: ['Shift+Digit', 'G'] },
    { label: 'Almost locked set', keys: ['S'] },
    { label: 'Choose the selected cells', keys: ['Space'] },
    { label: 'Choose their row, column or box', keys: ['R', 'C', 'B'] },
    { label: 'Take back the last node', keys: ['Backspace'] },
    { label: 'Apply what follows', keys: ['Enter'] },
  ]

  const ADDING_RULES: readonly Shortcut[] = [
    { label: 'Draw a line, or mark a side', keys: ['Shift+Arrows'] },
    { label: 'Take the line to this cell', keys: ['Space'] },
    { label: 'Start a line that is no branch', keys: ['Shift+Space'] },
    { label: 'Take back its last cell', keys: ['Backspace'] },
    { label: 'Mark cells, or turn a number', keys: ['Space'] },
    { label: 'End or drop the clue', keys: ['Enter', 'Esc'] },
    { label: 'Remove a clue', keys: ['Delete', 'Right-click'] },
  ]

  const PRACTISING: readonly Shortcut[] = [
    { label: 'Mark a candidate', keys: ['Digit'] },
    { label: 'Mark it with the other tool', keys: ['Shift+Digit'] },
    { label: 'Check the answer', keys: ['Enter'] },
  ]

  const CHECKING_A_PICTURE: readonly Shortcut[] = [
    { label: 'The cell looks right', keys: ['Space'] },
    { label: 'Next marked cell', keys: ['N'] },
    { label: 'Given, or the player’s', keys: ['G'] },
    { label: 'Go to the cage’s sum', keys: ['S'] },
  ]

  const sections = [
    { label: 'On the board', shortcuts: BOARD },
    { label: 'Writing', shortcuts: PLAYING },
    { label: 'On a candidate', shortcuts: CLICKING },
    { label: 'Checking your reasoning', shortcuts: REASONING },
    { label: 'Practising', shortcuts: PRACTISING },
    { label: 'Adding rules', shortcuts: ADDING_RULES },
    { label: 'Checking a picture', shortcuts: CHECKING_A_PICTURE },
    ...MENUS.map(({ label, groups }) => ({
      label,
      shortcuts: groups.flatMap((group): readonly Shortcut[] => group).filter(({ keys }) => keys),
    })),
  ]

  /** A menu's item, in the case of the other rows. */
  const plain = (label: string): string =>
    label.replace(/ [A-Z](?![A-Z])/g, (initial) => initial.toLowerCase()).replace('…', '')
</script>

<Dialog title="Keyboard shortcuts" width={1160} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="sections" tabindex="0">
    {#each sections as { label, shortcuts } (label)}
      <section>
        <h3 class="caption">{label}</h3>
        <dl>
          {#each shortcuts as { label, keys } (label)}
            <dt>{plain(label)}</dt>
            <dd>
              {#each keysOf({ keys }, markKeys()) as key (key)}<kbd>{keyLabel(key)}</kbd>{/each}
            </dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .sections {
    columns: 340px;
    column-gap: 36px;
    outline: none;
  }
  section {
    padding-bottom: 16px;
    break-inside: avoid;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 4px 12px;
    margin-top: 6px;
  }
  dd {
    display: flex;
    align-items: start;
    justify-content: end;
    gap: 4px;
  }
</style>
