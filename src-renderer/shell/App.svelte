<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import CollectionDialogs from '../collection/CollectionDialogs.svelte'
  import CollectionPane from '../collection/CollectionPane.svelte'
  import { library } from '../collection/library.svelte'
  import EditView from '../editor/EditView.svelte'
  import { openLatestGrid } from '../editor/grids'
  import { toolbox } from '../editor/rules/toolbox.svelte'
  import { setter } from '../editor/setter.svelte'
  import { newGame } from '../games/new-game.svelte'
  import LearnView from '../learn/LearnView.svelte'
  import SolutionCommands from '../make/SolutionCommands.svelte'
  import PictureReviews from '../picture-review/PictureReviews.svelte'
  import LookCounter from '../play/LookCounter.svelte'
  import { typeToPlay } from '../play/play-input.svelte'
  import PlayOn from '../play/PlayOn.svelte'
  import { handleCommandKey, markKeys, onCommands, runFromMenu } from '../services/commands'
  import { hasDialog } from '../services/dialogs'
  import { openHanded } from '../services/handed-files'
  import { call, on } from '../services/ipc'
  import { notices } from '../services/notices.svelte'
  import { panes } from '../services/panes'
  import { asShown } from '../services/settings.svelte'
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
    if (view !== 'play') workspace.isWelcoming = false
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

  $effect(() => {
    const { state, error } = newGame.making
    if (state === 'failed') untrack(() => notices.problem(error))
  })

  async function showGames(): Promise<void> {
    if (!(await library.listGames())) return notices.tell('You have not started a game yet.')
    if (workspace.view === 'learn') workspace.view = 'play'
    panes.showsLeft = true
  }

  onMount(() =>
    on('command', (command) => {
      notices.markSeen()
      runFromMenu(command)
    }),
  )
  onCommands({
    stop: () => [verdict, newGame.making].forEach((work) => work.cancel()),
    'rule-tools': () => toolbox.show(),
    'setter-tools': () => setter.show(),
    daily: () => newGame.startDaily(),
    'show-games': showGames,
    'reopen-draft': openLatestGrid,
  })

  function ondragover(event: DragEvent): void {
    event.preventDefault()
    if (event.dataTransfer && hasDialog()) event.dataTransfer.dropEffect = 'none'
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault()
    notices.markSeen()
    openHanded([...(event.dataTransfer?.files ?? [])], 'Dropped picture').catch(notices.problem)
  }
</script>

<svelte:window
  onkeydown={handleCommandKey}
  {ondragover}
  {ondrop}
  onkeydowncapture={notices.markSeen}
  onpointerdowncapture={notices.markSeen}
/>

<svelte:document onkeydown={typeToPlay} />

<div class="app">
  <Toolbar />
  <nav aria-label="Collection" hidden={!panes.showsLeft || workspace.view === 'learn'}>
    <CollectionPane />
  </nav>
  {#if workspace.opened}<View />{/if}
  <NoticeList />
</div>
<Dialogs />
{#if workspace.opened && workspace.view === 'steps'}<SolutionCommands /><PlayOn /><LookCounter
  />{/if}
<PictureReviews />
<CollectionDialogs />

<style>
  .app {
    display: grid;
    grid-template:
      'toolbar toolbar toolbar' 44px
      'collection board side' minmax(0, 1fr)
      'foot foot foot' auto / auto minmax(0, 1fr) auto;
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
