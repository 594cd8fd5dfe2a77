// Files that the page is handed, by a drop or a paste.
import { LIMITS } from '../../src-shared/formats/limits'
import { call, openOnDisk } from './ipc'

/** The paste event comes at once. This only keeps a missing one from hiding the caller's message. */
const PASTE_WAIT_MS = 2000

/** A picture that has no file, such as a screenshot, goes by `label`. False if there was nothing to open. */
export async function openHanded(files: readonly File[], label: string): Promise<boolean> {
  if (files.length > 0 && (await openOnDisk(files)) > 0) return true
  const picture = files.find(({ type }) => type.startsWith('image/'))
  if (!picture) return false
  if (picture.size > LIMITS.picture)
    throw new Error('That picture is too large. Crop it to the grid, and try again.')
  await call('offerPicture', { label, bytes: new Uint8Array(await picture.arrayBuffer()) })
  return true
}

/** The page may see the clipboard only during a paste, so it asks for one. */
export async function filesOnClipboard(): Promise<File[]> {
  const { promise, resolve } = Promise.withResolvers<File[]>()
  const onpaste = (event: ClipboardEvent): void => {
    event.preventDefault()
    resolve([...(event.clipboardData?.files ?? [])])
  }
  const signal = AbortSignal.timeout(PASTE_WAIT_MS)
  signal.addEventListener('abort', () => resolve([]))
  addEventListener('paste', onpaste, { capture: true, once: true, signal })
  await call('editText', 'paste')
  return promise
}
