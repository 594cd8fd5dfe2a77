import { isDeepStrictEqual } from 'node:util'
import { app, type BrowserWindow } from 'electron'
import * as v from 'valibot'
import { type SavedCalls, SettingsSchema, YOUR_GAMES } from '../../src-shared/contract/saved'
import { withDistinctTitles } from '../../src-shared/library/distinct-titles'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Handlers, Send } from '../ipc/handlers'
import type { Games } from './games'
import { Grids } from './grids'
import { guardQuitting } from './quit'
import { Store } from './store'
import { warningOf } from './unsaved'
import { WorkspaceFile } from './workspace'

/** The data folder, whose troubles reach the page and hold back a quit. */
export function openStore(window: BrowserWindow, send: Send): Store {
  const folder = app.getPath('userData')
  const store = new Store(
    folder,
    (problem) => send('problem', problem),
    (failures) => send('saveWarning', warningOf(failures, folder)),
  )
  guardQuitting(window, store)
  void store.clearStrays()
  return store
}

/** Keeps the settings, the workspace, every game and every edited grid on disk. */
export function setUpSaving(
  { saved, games }: { readonly saved: Store; readonly games: Games },
  showList: (name: string, puzzles: readonly Puzzle[], onBoard: string) => void,
  wasStartedOnCollection: Promise<boolean>,
): Handlers<SavedCalls> {
  const settings = saved.file('settings.json', 'The settings', { schema: SettingsSchema })
  const currentSettings = async () => (await settings.read()) ?? v.parse(SettingsSchema, {})
  const grids = new Grids(saved, games)
  const workspace = new WorkspaceFile(saved, grids)
  let loads = 0

  return {
    loadSaved: async () => ({
      settings: await currentSettings(),
      workspace: await saved.inTurn(() => workspace.read()),
      // A page that loads again has crashed, and goes back to where it was.
      resumes: loads++ > 0 || !(await wasStartedOnCollection),
    }),
    saveSettings: (value) =>
      saved.inTurn(async () => {
        if (!isDeepStrictEqual(value, await currentSettings())) settings.write(value)
      }),
    saveWorkspace: (value) => workspace.write(value),
    loadGame: (puzzle) =>
      saved.inTurn(async () => {
        await grids.bringGameTo(puzzle)
        return games.load(puzzle)
      }),
    saveGame: ({ puzzle, change }) => saved.inTurn(() => games.save(puzzle, change)),
    async showGames(onBoard) {
      const puzzles = await saved.inTurn(() => games.puzzles())
      if (puzzles.length > 0) showList(YOUR_GAMES, withDistinctTitles(puzzles), onBoard)
      return puzzles.length > 0
    },
    listGrids: () => saved.inTurn(() => grids.list()),
    saveGrid: (edit) => saved.inTurn(() => grids.save(edit)),
    deleteGrid: (id) => saved.inTurn(async () => grids.delete(id)),
  }
}
