import { app, dialog, type BrowserWindow, type MessageBoxOptions } from 'electron'
import type { Store } from './store'
import { causesOf, namesOf } from './unsaved'

const [TRY_AGAIN, QUIT, CANCEL] = ['Try Again', 'Quit Without Saving', 'Cancel']

/** Holds back the end of the app until all work is on disk, or the user has chosen to lose it. */
export function guardQuitting(window: BrowserWindow, store: Store): void {
  let state: 'open' | 'asking' | 'saved' | 'abandoned' = 'open'

  // The question comes before the window goes, so that there is something to go back to.
  window.on('close', async (event) => {
    if (state === 'saved' || state === 'abandoned' || !store.queue.hasWork) return
    event.preventDefault()
    if (state === 'asking') return
    state = 'asking'
    state = await saveOrAsk(store, window)
    if (state !== 'open' && !window.isDestroyed()) window.close()
  })

  // Windows ends a session without closing its windows.
  window.on('query-session-end', (event) => {
    if (!store.queue.hasWork) return
    event.preventDefault()
    window.close()
  })

  // The page sends its last changes as it closes.
  app.once('will-quit', async (event) => {
    event.preventDefault()
    await (state === 'abandoned' ? store.flush() : saveOrAsk(store))
    app.exit()
  })
}

async function saveOrAsk(
  store: Store,
  window?: BrowserWindow,
): Promise<'open' | 'saved' | 'abandoned'> {
  for (;;) {
    const unsaved = (await store.flush()).filter(({ isWork }) => isWork)
    if (unsaved.length === 0) return 'saved'
    const buttons = window ? [TRY_AGAIN, QUIT, CANCEL] : [TRY_AGAIN, QUIT]
    const question: MessageBoxOptions = {
      type: 'warning',
      title: app.getName(),
      message: `${namesOf(unsaved)} could not be saved.`,
      detail: `Saving in ${store.folder} failed: ${causesOf(unsaved)}. If you quit now, the changes are lost.`,
      buttons,
      defaultId: 0,
      cancelId: buttons.indexOf(window ? CANCEL : TRY_AGAIN),
      noLink: true,
    }
    const { response } = await (window
      ? dialog.showMessageBox(window, question)
      : dialog.showMessageBox(question))
    if (buttons[response] !== TRY_AGAIN) return buttons[response] === QUIT ? 'abandoned' : 'open'
  }
}
