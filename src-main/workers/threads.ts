import { Tinypool, type Options } from 'tinypool'
import { codeOf } from '../disk/errors'

type RunOptions = Parameters<Tinypool['run']>[1]

/** A pool of worker threads. However one of them dies, its task fails with a reason and it is replaced. */
export class Threads<In, Out> {
  private readonly pool: Tinypool

  constructor(options: Options) {
    // With no thread at all, a stopped one is not replaced, and a task queued behind it never runs.
    const pool = (this.pool = new Tinypool({ minThreads: 1, idleTimeout: 60_000, ...options }))
    pool.on('error', (error) => console.error('An idle worker failed:', error))
    // The pool would wait for ever on a thread that ends without an error. Any other has left it.
    process.on('worker', (worker) => {
      const thread = pool.threads.find(({ threadId }) => threadId === worker.threadId)
      worker.once('exit', () => {
        if (!thread || !pool.threads.includes(thread)) return
        thread.emit('error', new Error('The solver stopped unexpectedly.'))
      })
    })
  }

  async run(task: In, options?: RunOptions): Promise<Out> {
    try {
      return await this.pool.run(task, options)
    } catch (error) {
      const isOutOfMemory = codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY'
      throw isOutOfMemory ? new Error('The solver ran out of memory on this puzzle.') : error
    }
  }

  close(): Promise<void> {
    return this.pool.destroy()
  }
}
