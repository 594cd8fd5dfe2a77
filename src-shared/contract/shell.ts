import * as v from 'valibot'
import { type CommandId, TEXT_ACTIONS, type TextAction } from '../commands'
import { wholeNumber } from '../model/schemas'
import type { Schemas } from './schemas'

export interface ShellCalls {
  /** Its result comes as an event, since the reply to a call can overtake the job's last items. */
  startJob(job: { id: number; name: string; request: unknown }): void
  cancelJob(id: number): void
  copyText(text: string): void
}

export const shellCalls: Schemas<ShellCalls> = {
  startJob: v.object({ id: wholeNumber(), name: v.string(), request: v.unknown() }),
  cancelJob: wholeNumber(),
  copyText: v.string(),
}

/** What the native menu must know of the page. */
export interface MenuState {
  readonly hasDialog: boolean
  /** The symbols that write a mark with Ctrl, and so are no command's key. */
  readonly markKeys: string
}

export interface MenuCalls {
  setMenuState(state: MenuState): void
  /** Acts on the text that has the focus, as the system's own Edit menu would. */
  editText(action: TextAction): void
}

export const menuCalls: Schemas<MenuCalls> = {
  setMenuState: v.object({
    hasDialog: v.boolean(),
    markKeys: v.pipe(v.string(), v.regex(/^\w{0,36}$/)),
  }),
  editText: v.picklist(TEXT_ACTIONS),
}

export interface ShellEvents {
  /** A menu's item was chosen. On macOS that can be by a key that the page has left alone. */
  command: { id: CommandId; isByKey: boolean }
  /** Items stay JSON on their way through, as a large net would stall the main process. */
  jobItems: { id: number; items: readonly string[] }
  jobEnded: { id: number; result: string } | { id: number; error: string }
  /** Something that went wrong outside any call. */
  problem: string
  /** What is under way, where nothing else shows it. */
  told: string
}
