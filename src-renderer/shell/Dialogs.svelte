<!-- The dialogs that a command opens, one at a time. -->
<script lang="ts">
  import type { Component } from 'svelte'
  import type { CommandId } from '../../src-shared/commands'
  import DiagnosisDialog from '../editor/DiagnosisDialog.svelte'
  import GridsDialog from '../editor/GridsDialog.svelte'
  import NewGridDialog from '../editor/NewGridDialog.svelte'
  import NewGameDialog from '../games/NewGameDialog.svelte'
  import StatisticsDialog from '../games/StatisticsDialog.svelte'
  import GenerateDialog from '../make/GenerateDialog.svelte'
  import PictureDialog from '../make/PictureDialog.svelte'
  import PrintDialog from '../make/PrintDialog.svelte'
  import WorksheetDialog from '../make/WorksheetDialog.svelte'
  import { onCommands } from '../services/commands'
  import TechniquesDialog from '../steps/TechniquesDialog.svelte'
  import PreferencesDialog from './PreferencesDialog.svelte'
  import ShortcutsDialog from './ShortcutsDialog.svelte'

  type DialogComponent = Component<{ onclose: () => void }>

  const DIALOGS: Partial<Record<CommandId, DialogComponent>> = {
    'new-game': NewGameDialog,
    statistics: StatisticsDialog,
    'new-grid': NewGridDialog,
    'show-grids': GridsDialog,
    generate: GenerateDialog,
    print: PrintDialog,
    'make-worksheet': WorksheetDialog,
    'save-picture': PictureDialog,
    'choose-techniques': TechniquesDialog,
    diagnose: DiagnosisDialog,
    preferences: PreferencesDialog,
    shortcuts: ShortcutsDialog,
  }

  let Open: DialogComponent | undefined = $state.raw()

  onCommands(
    Object.fromEntries(Object.entries(DIALOGS).map(([id, dialog]) => [id, () => (Open = dialog)])),
  )
</script>

{#if Open}<Open onclose={() => (Open = undefined)} />{/if}
