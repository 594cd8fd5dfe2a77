<!-- The first launch's three choices. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye'
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import Pencil from '@lucide/svelte/icons/pencil'
  import { tick } from 'svelte'
  import { focusBoard, selection } from '../board/selection.svelte'
  import { runCommand } from '../services/commands'
  import { workspace } from '../services/workspace.svelte'
  import { takeFocus } from '../ui/Dialog.svelte'
  import OwnWays from './OwnWays.svelte'

  const id = $props.id()
  let isBringing = $state(false)

  async function play(): Promise<void> {
    workspace.isWelcoming = false
    if (selection.cells.length === 0) selection.set([workspace.puzzle.givens.indexOf(0)])
    await tick()
    focusBoard()
  }
</script>

<section class="prose" aria-label="Welcome">
  <h2>Welcome to Ergo Sudoku</h2>
  <p>Fill the grid so that every row, column and box holds each digit once. Here is an easy one.</p>
  <button type="button" class="primary" onclick={play} {@attach takeFocus}>
    <Pencil size={16} /> Play this puzzle
  </button>
  <button type="button" onclick={() => runCommand('view-steps')}>
    <Eye size={16} /> Watch it solved
  </button>
  <button
    type="button"
    aria-expanded={isBringing}
    aria-controls={id}
    onclick={() => (isBringing = !isBringing)}
  >
    <FolderOpen size={16} /> Bring your own
  </button>
  <div {id} hidden={!isBringing}><OwnWays onchoose={runCommand} /></div>
  <p class="soft">
    New to Sudoku?
    <button type="button" class="quiet" onclick={() => runCommand('view-learn')}>
      Learn the rules
    </button>
  </p>
</section>

<style>
  section {
    padding: 20px 16px;
    overflow-y: auto;
  }
  section > h2 {
    font-size: 19px;
  }
  section > p {
    margin-bottom: 10px;
  }
  section > button {
    justify-self: stretch;
    justify-content: start;
    gap: 10px;
    height: 42px;
    padding: 0 14px;
    font-size: 14px;
  }
</style>
