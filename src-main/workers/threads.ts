import { Tinypool, type Options } from 'tinypool'
import { codeOf } from '../disk/errors'

interface RunOptions extends Pick<NonNullable<Parameters<Tinypool['run']>[1]>, 'transferList'> {
  /** Stops the task, and with it any thread that has started on it. */
  readonly signal?: AbortSignal
}

/** A pool of worker threads. However one of them dies, its task fails with a reason and it is replaced. */
export class Threads<In, Out> {
  private readonly pool: Tinypool

  constructor(options: Options) {
    // With no thread at all, a stopped one is not replaced, and a task queued behind it never runs.
    const pool = (this.pool = new Tinypool({ minThreads: 1, idleTimeout: 60_000, ...options }))
    pool.on('error', (error) => console.error('An idle worker failed:', error))
    // The pool misses a thread that ends without an error. Terminating it closes its task's channel.
    process.on('worker', (worker) => {
      const thread = pool.threads.find(({ threadId }) => threadId === worker.threadId)
      if (thread) worker.once('exit', () => void thread.terminate())
    })
  }

  async run(task: In, { signal, transferList }: RunOptions = {}): Promise<Out> {
    signal?.throwIfAborted()
    const stop = new AbortController()
    const abort = (): void => stop.abort()
    signal?.addEventListener('abort', abort)
    // The channel also closes when its thread takes the next task, just before this one resolves.
    const channel = { onClose: () => queueMicrotask(abort) }
    try {
      return await this.pool.run(task, { transferList, channel, signal: stop.signal })
    } catch (error) {
      if (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY') {
        throw new Error('The solver ran out of memory on this puzzle.', { cause: error })
      }
      const hasExited = error instanceof Error && error.name === 'AbortError' && !signal?.aborted
      throw hasExited ? new Error('The solver stopped unexpectedly.') : error
    } finally {
      signal?.removeEventListener('abort', abort)
    }
  }

  close(): Promise<void> {
    return this.pool.destroy()
  }
}
