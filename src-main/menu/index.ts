import { EventEmitter, once } from 'node:events'
import { Menu } from 'electron'
import { COMMANDS, commandOf, type CommandId } from '../../src-shared/commands'
import type { MenuCalls, MenuState } from '../../src-shared/contract/shell'
import { setUpAboutBox } from '../about'
import type { AppContext } from '../context'
import type { Handlers } from '../ipc/handlers'
import { menuTemplate } from './template'

interface AppMenu {
  readonly handlers: Handlers<MenuCalls>
  /** Resolves once the page has no dialog open, so that nothing changes behind one. */
  untilNoDialog(): Promise<void>
}

export function setUpMenu({ window, send, dialogs }: AppContext): AppMenu {
  const changes = new EventEmitter()
  let state: MenuState = { hasDialog: false, markKeys: '' }

  function choose(id: CommandId, isByKey: boolean): void {
    const { inText } = commandOf(id)
    if (!dialogs.isShowing) send('command', { id, isByKey })
    // The name field of macOS's own Save dialog is served by our menu too.
    else if (inText && process.platform === 'darwin') Menu.sendActionToFirstResponder(`${inText}:`)
  }

  const build = (markKeys: string): void =>
    Menu.setApplicationMenu(
      Menu.buildFromTemplate(menuTemplate(process.platform, markKeys, choose)),
    )

  setUpAboutBox()
  build(state.markKeys)
  return {
    handlers: {
      editText: (action) => window.webContents[action](),
      setMenuState(next) {
        // An item's key cannot be changed in place. None has 1 to 9, so a 9x9 changes nothing.
        const [before, after] = [state, next].map(({ markKeys }) => markKeys.replace(/[1-9]/g, ''))
        if (before !== after) build(next.markKeys)
        for (const { id, inText } of COMMANDS) {
          const item = Menu.getApplicationMenu()?.getMenuItemById(id)
          if (item) item.enabled = !next.hasDialog || inText !== undefined
        }
        state = next
        changes.emit('change')
      },
    },
    async untilNoDialog() {
      while (state.hasDialog) await once(changes, 'change')
    },
  }
}
