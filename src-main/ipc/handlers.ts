import { type BrowserWindow, ipcMain, type IpcMainInvokeEvent } from 'electron'
import * as v from 'valibot'
import {
  CALLS,
  type Calls,
  type Channel,
  type Events,
  type Reply,
  type RequestOf,
  type ResultOf,
} from '../../src-shared/ipc'
import { messageOf } from '../../src-shared/text'
import { PAGE_URL } from '../page'
import { checkedRequest } from './request'

/** A handler for each of `Methods`. What it throws reaches the user as a message. */
export type Handlers<Methods> = {
  readonly [Name in keyof Methods]: (
    request: RequestOf<Methods[Name]>,
  ) => ResultOf<Methods[Name]> | Promise<ResultOf<Methods[Name]>>
}

export type Send = <Name extends keyof Events>(name: Name, payload: Events[Name]) => void

export function senderTo(window: BrowserWindow): Send {
  return (name, payload) => {
    if (!window.isDestroyed()) window.webContents.send('event' satisfies Channel, name, payload)
  }
}

/** The only way in: every message is checked for its sender and its shape. */
export function registerHandlers(
  window: BrowserWindow,
  handlers: Handlers<Calls>,
  onDrop: (paths: string[]) => Promise<void>,
): void {
  const isOurPage = ({ senderFrame }: IpcMainInvokeEvent): boolean =>
    !window.isDestroyed() &&
    senderFrame === window.webContents.mainFrame &&
    senderFrame.url === PAGE_URL

  const answer = (channel: Channel, handle: (...args: unknown[]) => unknown): void =>
    ipcMain.handle(channel, async (event, ...args): Promise<Reply<unknown>> => {
      if (!isOurPage(event)) return { error: 'Only the app’s own page may ask.' }
      try {
        return { value: await handle(...args) }
      } catch (error) {
        return { error: messageOf(error) }
      }
    })

  answer('call', (...args) => {
    const { name, request } = checkedRequest(CALLS, args[0], args[1])
    return handlers[name](request as never)
  })
  answer('drop', async (dropped) => {
    const paths = v.parse(v.array(v.string()), dropped)
    await onDrop(paths)
    return paths.length
  })
}
