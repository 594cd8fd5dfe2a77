import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads'
import type { Jobs } from '../../src-shared/ipc'
import { Threads } from './threads'
import type { JobTask } from './worker'
import workerPath from './worker?modulePath'

/** A cancelled job gets this long to end by itself, which keeps its thread and its warm code. */
const GRACE_MS = 40

/** Items that arrive within this long of each other travel on together. */
const BATCH_MS = 8

interface JobOptions {
  readonly signal: AbortSignal
  readonly onItems: (items: string[]) => void
}

/** The threads that work for the open puzzle. */
export class EnginePool {
  // More threads than cores, so that a quick question never queues behind a long solve.
  private readonly threads = new Threads<JobTask, string>({
    filename: workerPath,
    minThreads: 2,
    maxThreads: 6,
    resourceLimits: { maxOldGenerationSizeMb: 2048 },
  })
  private running = 0

  /** Background work gives way while this is so. */
  get isBusy(): boolean {
    return this.running > 0
  }

  async run(name: keyof Jobs, request: unknown, { signal, onItems }: JobOptions): Promise<string> {
    const { port1: receiver, port2: port } = new MessageChannel()
    const items: string[] = []
    const flush = (): void => {
      if (items.length > 0 && !signal.aborted) onItems(items.splice(0))
    }
    receiver.on('message', (item: string) => {
      if (items.push(item) === 1) setTimeout(flush, BATCH_MS)
    })
    const kill = new AbortController()
    let grace: NodeJS.Timeout | undefined
    const cancel = (): void => void (grace = setTimeout(() => kill.abort(), GRACE_MS))
    signal.addEventListener('abort', cancel)

    this.running++
    try {
      const task: JobTask = { name, request, port }
      return await this.threads.run(task, { transferList: [port], signal: kill.signal })
    } finally {
      this.running--
      signal.removeEventListener('abort', cancel)
      clearTimeout(grace)
      // The result comes by another port, and can overtake the last items.
      for (let late; (late = receiveMessageOnPort(receiver));) items.push(late.message)
      flush()
      receiver.close()
    }
  }
}
