import { app, session } from 'electron'
import type { AppContext } from './context'
import { setUpEngine } from './engine'
import { FileDialogs } from './file-dialogs'
import { setUpGames } from './games'
import { registerHandlers, senderTo } from './ipc/handlers'
import { claimLaunches } from './launch'
import { setUpLibrary } from './library'
import { isLonePicture, pictureKindAt } from './library/picture-files'
import { setUpMaking } from './make'
import { setUpMenu } from './menu'
import { confine, declareScheme } from './page'
import { openStore, setUpSaving } from './saved'
import { setUpCourse } from './saved/course'
import { Games } from './saved/games'
import { openWindow } from './window'
import { EnginePool } from './workers/pool'

/** Opens the window, and returns the way to show files in it. */
function start(named: readonly string[], engine: EnginePool): (paths: readonly string[]) => void {
  confine(session.defaultSession)
  const window = openWindow()
  const send = senderTo(window)
  const saved = openStore(window, send)
  const context: AppContext = {
    window,
    send,
    saved,
    games: new Games(saved, (key, progress) => send('progress', { key, progress })),
    dialogs: new FileDialogs(window, saved),
    engine,
  }
  const library = setUpLibrary(context)
  const menu = setUpMenu(context)
  // A picture may be turned down in its review, so the board is left as it was.
  const wasStartedOnCollection =
    named.length > 0
      ? pictureKindAt(named[0]).then((kind) => !isLonePicture(named, kind))
      : Promise.resolve(false)
  const handlers = {
    ...setUpEngine(context),
    ...setUpSaving(context, library.show, wasStartedOnCollection),
    ...setUpCourse(saved),
    ...setUpGames(context, library),
    ...setUpMaking(context, library),
    ...library.handlers,
    ...menu.handlers,
  }
  const open = (paths: readonly string[]): Promise<void> =>
    menu.untilNoDialog().then(() => library.open(paths))
  registerHandlers(window, handlers, open)

  return (paths) => {
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.focus()
    void open(paths)
  }
}

declareScheme()
// The spellchecker fetches a dictionary even when it is turned off.
app.on('session-created', (created) => created.setSpellCheckerLanguages([]))
app.on('window-all-closed', () => app.quit())

let pool: EnginePool | undefined
const engine = (): EnginePool => (pool ??= new EnginePool())
let show: ReturnType<typeof start> | undefined
const isOnlyInstance = claimLaunches((paths) => (show ??= start(paths, engine()))(paths))
// The engine's threads load while Electron gets ready, when a core is idle.
if (isOnlyInstance) engine()
else app.quit()
