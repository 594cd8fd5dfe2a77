<script lang="ts">
  import { onMount } from 'svelte'
  import { messageOf } from '../../src-shared/text'
  import { onCommands, withKey } from '../services/commands'
  import { asSystemDialog, hasDialog } from '../services/dialogs'
  import { filesOnClipboard, openHanded } from '../services/handed-files'
  import { call } from '../services/ipc'
  import { notices } from '../services/notices.svelte'
  import { techniquesInUse } from '../services/settings.svelte'
  import { workspace } from '../services/workspace.svelte'
  import { copyAs } from './copy-as'
  import DeleteDialog from './DeleteDialog.svelte'
  import ExportDialog from './ExportDialog.svelte'
  import { library } from './library.svelte'
  import RenameDialog from './RenameDialog.svelte'
  import SaveDialog from './SaveDialog.svelte'

  const { dialog, collection } = $derived(library)
  const onclose = (): void => (library.dialog = undefined)

  // Each tick in Techniques in Use would start the work again, so it waits for the dialog to close.
  $effect(() => {
    if (!hasDialog()) call('useTechniques', techniquesInUse()).catch(notices.problem)
  })

  onMount(() => library.attach())
  onCommands({
    'open-file': () => asSystemDialog(call('chooseFiles', 'files')),
    'open-picture': () => asSystemDialog(call('chooseFiles', 'pictures')),
    'open-folder': () => asSystemDialog(call('chooseFiles', 'folder')),
    'save-puzzle': () => (library.dialog = 'save'),
    export: () => (library.dialog = 'export'),
    paste: () =>
      call('pastePuzzles').catch(async (cause: unknown) => {
        // A picture often comes with text that is no puzzle: its address, or its file's name.
        if (await openHanded(await filesOnClipboard(), 'Pasted picture')) return
        // What was recognised as a link or a puzzle is no chain.
        const isKnown = / link\b|is refused/.test(messageOf(cause))
        if (workspace.view !== 'play' || workspace.isWelcoming || isKnown) throw cause
        const advice = withKey('To paste a chain, first open Check my reasoning', 'check-reasoning')
        throw new Error(`${messageOf(cause)} ${advice}.`, { cause })
      }),
    async 'copy-puzzle'() {
      await call('copyPuzzle', { puzzle: workspace.puzzle, withMarks: false })
      notices.tell('Copied the puzzle.')
    },
    async 'copy-position'() {
      await call('copyPuzzle', { puzzle: workspace.shown(), withMarks: true })
      notices.tell('Copied the position with its marks.')
    },
    // The first two are for playing the puzzle, and the others for asking about a position.
    'copy-sudokupad': () => copyAs('sudokupad', workspace.puzzle),
    'copy-fpuzzles': () => copyAs('fpuzzles', workspace.puzzle),
    'copy-sudokuwiki': () => copyAs('sudokuwiki', workspace.shown()),
    'copy-hodoku': () => copyAs('hodoku', workspace.shown()),
    'copy-forum': () => copyAs('forum', workspace.shown()),
  })
</script>

{#if dialog === 'save'}
  <SaveDialog {onclose} />
{:else if dialog === 'export' || dialog === 'export-list'}
  <ExportDialog startsOnList={dialog === 'export-list'} {onclose} />
{:else if dialog === 'rename' && collection}
  <RenameDialog {collection} {onclose} />
{:else if dialog === 'delete' && collection}
  <DeleteDialog {collection} {onclose} />
{/if}
