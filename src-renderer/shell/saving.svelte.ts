import { flushSync } from 'svelte'
import type { WorkspaceState } from '../../src-shared/contract/saved'
import { call } from '../services/ipc'
import { notices } from '../services/notices.svelte'
import { settings } from '../services/settings.svelte'
import { workspace } from '../services/workspace.svelte'
import { path } from '../steps/path.svelte'

/** The workspace changes with every step, and a write to disk should not share that frame. */
const WORKSPACE_DELAY_MS = 300

let unsaved: WorkspaceState | undefined

function saveWorkspace(): void {
  if (unsaved) call('saveWorkspace', unsaved).catch(notices.problem)
  unsaved = undefined
}

function saveSoon(latest: WorkspaceState): void {
  if (!unsaved) setTimeout(saveWorkspace, WORKSPACE_DELAY_MS)
  unsaved = latest
}

/** Brings back the settings and the workspace, and from then on saves every change to them. */
export async function resumeSaved(): Promise<void> {
  const { workspace: last, resumes, ...saved } = await call('loadSaved')
  Object.assign(settings, saved.settings)
  if (last && resumes) {
    const { puzzle, label, view, step, grid } = last
    workspace.open(puzzle, { label, view, landOn: step, grid })
  }
  // What opens next, a file that the app was started on too, goes by where the user left off.
  if (last) Object.assign(workspace, { view: last.view, isPlayed: last.isPlayed ?? false })
  else if (resumes) Object.assign(workspace, { view: 'play', isWelcoming: true })

  addEventListener('beforeunload', () => {
    workspace.leave()
    flushSync()
    saveWorkspace()
  })
  $effect.root(() => {
    $effect(() => void call('saveSettings', $state.snapshot(settings)).catch(notices.problem))
    $effect(() => {
      const { puzzle, opened, view, grid, isPlayed, isWelcoming } = workspace
      const step = path.puzzle === puzzle ? path.neededCursor : 0
      if (!opened || isWelcoming) return
      saveSoon({ puzzle, label: opened.label, view, step, grid: grid?.id, isPlayed })
    })
  })
}
