<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import CollectionDialogs from '../collection/CollectionDialogs.svelte'
  import CollectionPane from '../collection/CollectionPane.svelte'
  import EditView from '../editor/EditView.svelte'
  import { openLatestGrid } from '../editor/grids'
  import LearnView from '../learn/LearnView.svelte'
  import SolutionCommands from '../make/SolutionCommands.svelte'
  import { typeToPlay } from '../play/play-input.svelte'
  import PlayOn from '../play/PlayOn.svelte'
  import { handleCommandKey, markKeys, onCommands, runFromMenu } from '../services/commands'
  import { hasDialog } from '../services/dialogs'
  import { call, on, openDropped } from '../services/ipc'
  import { notices } from '../services/notices.svelte'
  import { asShown, settings } from '../services/settings.svelte'
  import { workspace } from '../services/workspace.svelte'
  import { path } from '../steps/path.svelte'
  import StepsView from '../steps/StepsView.svelte'
  import { verdict } from '../verdict/verdict.svelte'
  import Dialogs from './Dialogs.svelte'
  import NoticeList from './NoticeList.svelte'
  import PlayView from './PlayView.svelte'
  import Toolbar from './Toolbar.svelte'

  const VIEWS = { steps: StepsView, play: PlayView, edit: EditView, learn: LearnView }
  const View = $derived(VIEWS[workspace.view])

  $effect.pre(() => {
    const isEditing = workspace.view === 'edit'
    untrack(() => verdict.setBrief(isEditing))
  })

  $effect.pre(() => {
    if (!workspace.opened) return
    const puzzle = asShown(workspace.puzzle)
    const isEdit = workspace.puzzle !== workspace.opened.puzzle
    untrack(() => verdict.ask(puzzle, { isEdit }))
  })

  $effect(() => {
    const { view } = workspace
    if (view === 'steps') return
    untrack(() => {
      // The steps from a game's position are still there after a lesson, which cannot change it.
      if (view !== 'learn') path.leaveGame()
      path.route.pause()
    })
  })

  $effect(() => {
    call('setMenuState', { hasDialog: hasDialog(), markKeys: markKeys() }).catch(notices.problem)
  })

  onMount(() => on('command', runFromMenu))
  onCommands({
    stop: () => verdict.cancel(),
    'show-games': async () =>
      (await call('showGames')) || notices.tell('You have not started a game yet.'),
    'reopen-draft': openLatestGrid,
  })

  function ondragover(event: DragEvent): void {
    event.preventDefault()
    if (event.dataTransfer && hasDialog()) event.dataTransfer.dropEffect = 'none'
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault()
    openDropped([...(event.dataTransfer?.files ?? [])]).catch(notices.problem)
  }
</script>

<svelte:window onkeydown={handleCommandKey} {ondragover} {ondrop} />

<svelte:document onkeydown={typeToPlay} />

<div class="app">
  <Toolbar />
  <nav aria-label="Collection" hidden={!settings.showCollection || workspace.view === 'learn'}>
    <CollectionPane />
  </nav>
  {#if workspace.opened}<View />{/if}
</div>
<Dialogs />
{#if workspace.opened && workspace.view === 'steps'}<SolutionCommands /><PlayOn />{/if}
<CollectionDialogs />
<NoticeList />

<style>
  .app {
    display: grid;
    grid-template:
      'toolbar toolbar toolbar' 44px
      'collection board side' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    height: 100vh;
  }
  nav {
    grid-area: collection;
    width: var(--list-width);
    overflow: hidden;
    border-right: 1px solid var(--border);
    background: var(--surface);
  }
  /* Only a zoomed page is this narrow. The collection then lies over the side pane, sparing the board. */
  @media (width < 860px) {
    nav {
      grid-area: side;
      z-index: 2;
      width: var(--side-width);
      border-left: 1px solid var(--border);
    }
  }
</style>
