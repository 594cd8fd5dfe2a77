import { clipboard } from 'electron'
import { CATALOGUE } from '../src-shared/analysis/catalogue'
import type { EngineCalls } from '../src-shared/contract/engine'
import type { ShellCalls } from '../src-shared/contract/shell'
import { JOBS } from '../src-shared/ipc'
import { findConflicts } from '../src-shared/rules/conflicts'
import { messageOf } from '../src-shared/text'
import type { AppContext } from './context'
import type { Handlers } from './ipc/handlers'
import { checkedRequest } from './ipc/request'

/** Answers the window's calls to the engine, and starts and cancels its jobs. */
export function setUpEngine({
  window,
  send,
  engine,
}: AppContext): Handlers<EngineCalls & ShellCalls> {
  const jobs = new Map<number, AbortController>()
  // A page that is loaded again numbers its jobs afresh, and must not get the old ones' answers.
  window.webContents.on('did-start-loading', () => jobs.forEach((job) => job.abort()))

  return {
    validate: findConflicts,
    techniques: () => CATALOGUE,
    copyText: (text) => clipboard.writeText(text),
    cancelJob: (id) => jobs.get(id)?.abort(),
    startJob({ id, ...asked }) {
      const { name, request } = checkedRequest(JOBS, asked.name, asked.request)
      const job = new AbortController()
      jobs.set(id, job)
      const end = (ending: { result: string } | { error: string }): void => {
        if (jobs.get(id) === job) jobs.delete(id)
        if (!job.signal.aborted) send('jobEnded', { id, ...ending })
      }
      const onItems = (items: string[]): void => send('jobItems', { id, items })
      engine.run(name, request, { signal: job.signal, onItems }).then(
        (result) => end({ result }),
        (error: unknown) => end({ error: messageOf(error) }),
      )
    },
  }
}
