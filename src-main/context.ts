import type { BrowserWindow } from 'electron'
import type { FileDialogs } from './file-dialogs'
import type { Send } from './ipc/handlers'
import type { Games } from './saved/games'
import type { Store } from './saved/store'
import type { EnginePool } from './workers/pool'

/** What each feature's set-up function is given. */
export interface AppContext {
  readonly window: BrowserWindow
  readonly send: Send
  readonly engine: EnginePool
  readonly saved: Store
  readonly games: Games
  readonly dialogs: FileDialogs
}
