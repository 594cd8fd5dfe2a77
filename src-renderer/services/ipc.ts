import type { Bridge, Calls, Events, ItemOf, Jobs } from '../../src-shared/ipc'
import type { Reply, RequestOf, ResultOf } from '../../src-shared/ipc'

declare const ergo: Bridge

async function valueOf(reply: Promise<Reply<unknown>>): Promise<unknown> {
  const answer = await reply
  if ('error' in answer) throw new Error(answer.error)
  return answer.value
}

/** Asks the main process. The request must be plain data, not a `$state` proxy. */
export function call<Name extends keyof Calls>(
  name: Name,
  ...[request]: Parameters<Calls[Name]>
): Promise<ResultOf<Calls[Name]>> {
  return valueOf(ergo.call(name, request)) as Promise<ResultOf<Calls[Name]>>
}

/** Opens those of the files that are on disk, and gives how many are. */
export const openOnDisk = (files: readonly File[]): Promise<number> =>
  valueOf(ergo.drop(files)) as Promise<number>

const events = new EventTarget()
ergo.listen((name, detail) => events.dispatchEvent(new CustomEvent(name, { detail })))

/** Listens until the returned function is called. */
export function on<Name extends keyof Events>(
  name: Name,
  listener: (payload: Events[Name]) => void,
): () => void {
  const relay = (event: Event): void => listener((event as CustomEvent<Events[Name]>).detail)
  events.addEventListener(name, relay)
  return () => events.removeEventListener(name, relay)
}

let lastJob = 0

/** Runs a job on a worker thread. Once `signal` aborts, nothing more of it arrives. */
export async function runJob<Name extends keyof Jobs>(
  name: Name,
  request: RequestOf<Jobs[Name]>,
  signal: AbortSignal,
  onItems?: (items: ItemOf<Jobs[Name]>[]) => void,
): Promise<ResultOf<Jobs[Name]>> {
  signal.throwIfAborted()
  const id = ++lastJob
  const { promise, resolve, reject } = Promise.withResolvers<ResultOf<Jobs[Name]>>()
  const cancel = (): void => {
    reject(signal.reason)
    void call('cancelJob', id)
  }
  signal.addEventListener('abort', cancel)
  const listeners = [
    on('jobItems', (batch) => {
      if (batch.id === id && !signal.aborted) onItems?.(batch.items.map((item) => JSON.parse(item)))
    }),
    on('jobEnded', (ending) => {
      if (ending.id !== id) return
      if ('error' in ending) reject(new Error(ending.error))
      else resolve(JSON.parse(ending.result))
    }),
  ]
  call('startJob', { id, name, request }).catch(reject)
  try {
    return await promise
  } finally {
    signal.removeEventListener('abort', cancel)
    for (const stopListening of listeners) stopListening()
  }
}
