import { Readable } from 'node:stream'
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads'
import type { Threads } from '../workers/threads'
import type { ItemAnswer, BatchTask } from './request'
import { crashed, gaveUp } from './unanswered'
import { answersTo, type ThreadTask } from './worker'
import workerPath from './worker?modulePath'

/** Tasks in hand for each thread, so that one slow puzzle does not leave the others idle. */
const BACKLOG = 32
/** Logic makes much short-lived garbage. Each thread has this much room for it, within the total. */
const YOUNG_MB = { each: 192, total: 1536 }

type Emit = (answers: readonly ItemAnswer[]) => void

/** Performs tasks on up to `jobs` threads, and hands over each answer once those before it are out. */
export class OrderedPool {
  private pool?: Promise<Threads<ThreadTask, ItemAnswer[]>>
  /** Each resolves once its task, and so every task before it, has been handed over. */
  private readonly deliveries: Promise<void>[] = []

  constructor(
    private readonly jobs: number,
    private readonly isSlow: boolean,
    private readonly deliver: (answers: readonly ItemAnswer[]) => Promise<void>,
  ) {}

  /** Resolves when there is room for another. */
  async add(task: BatchTask, isAlone: boolean): Promise<void> {
    // Slow work gains from a thread's own heap even with one job. A lone task is not worth one.
    const isHere = (this.jobs === 1 && !this.isSlow) || (isAlone && !this.pool)
    // Only work on another thread can be stopped.
    if (isHere && !task.request.timeout) return this.deliverAll(answersTo(task))
    const answered = new Readable({ objectMode: true, read() {} })
    void this.onThread(task, (answers) => answered.push(answers)).then(() => answered.push(null))
    const before = this.deliveries.at(-1) ?? Promise.resolve()
    this.deliveries.push(before.then(() => this.deliverAll(answered)))
    if (this.deliveries.length > this.jobs * BACKLOG) await this.deliveries.shift()
  }

  async finish(): Promise<void> {
    await this.deliveries.at(-1)
    await (await this.pool)?.close()
  }

  private async deliverAll(
    batches: Iterable<ItemAnswer[]> | AsyncIterable<ItemAnswer[]>,
  ): Promise<void> {
    for await (const answers of batches) if (answers.length > 0) await this.deliver(answers)
  }

  private async newPool({ request }: BatchTask): Promise<Threads<ThreadTask, ItemAnswer[]>> {
    // Loaded late, so that a run which needs no thread starts sooner.
    const { Threads } = await import('../workers/threads')
    const maxYoungGenerationSizeMb = Math.min(YOUNG_MB.each, Math.floor(YOUNG_MB.total / this.jobs))
    return new Threads({
      filename: workerPath,
      // The pool replaces a thread that has been stopped only to keep up its minimum.
      minThreads: request.timeout ? this.jobs : 1,
      maxThreads: this.jobs,
      resourceLimits: this.isSlow ? { maxYoungGenerationSizeMb } : {},
    })
  }

  /** An item that runs out of time, or kills its thread, is lost alone: a new thread takes the rest. */
  private async onThread(task: BatchTask, emit: Emit): Promise<void> {
    const { request, start, items } = task
    for (let done = 0; done < items.length;) {
      const rest = { request, start: start + done, items: items.slice(done) }
      const timeUp = new AbortController()
      try {
        await this.attempt(rest, timeUp, (answers) => {
          done += answers.length
          emit(answers)
        })
      } catch (error) {
        if (done === items.length) return
        const [index, item] = [start + done, items[done++]]
        const lost = timeUp.signal.aborted
          ? gaveUp(request, index, item)
          : crashed(request, index, item, error)
        emit([lost])
      }
    }
  }

  /** The thread reports just before each item that may be slow, which starts that item's clock. */
  private async attempt(task: BatchTask, timeUp: AbortController, emit: Emit): Promise<void> {
    const pool = await (this.pool ??= this.newPool(task))
    const { timeout } = task.request
    if (!timeout && task.items.length === 1) return emit(await pool.run(task))

    const { port1: receiver, port2: port } = new MessageChannel()
    let clock: NodeJS.Timeout | undefined
    const hear = (answers: ItemAnswer[]): void => {
      emit(answers)
      clearTimeout(clock)
      // This thread may have been busy printing, so a report that waits is heard first.
      if (timeout) clock = setTimeout(() => hearWaiting() || timeUp.abort(), timeout * 1000)
    }
    const hearWaiting = (): boolean => {
      const waiting = receiveMessageOnPort(receiver)
      if (waiting) hear(waiting.message)
      return waiting !== undefined
    }
    receiver.on('message', hear)
    try {
      await pool.run({ ...task, port }, { transferList: [port], signal: timeUp.signal })
    } finally {
      // The task's end comes by another port, and can overtake the last reports.
      while (!timeUp.signal.aborted && hearWaiting());
      clearTimeout(clock)
      receiver.off('message', hear).close()
    }
  }
}
