import type { MessagePort } from 'node:worker_threads'
import type { Jobs } from '../../src-shared/ipc'
import { JOB_HANDLERS } from './jobs'

export interface JobTask {
  readonly name: keyof Jobs
  readonly request: unknown
  /** Takes each item that the job yields, as JSON. */
  readonly port: MessagePort
}

const isGenerator = (value: unknown): value is Generator =>
  typeof value === 'object' && value !== null && 'next' in value

/** Runs one job, and returns its result as JSON. */
export default function work({ name, request, port }: JobTask): string {
  const result: unknown = JOB_HANDLERS[name](request as never)
  if (!isGenerator(result)) return JSON.stringify(result ?? null)
  for (;;) {
    const { done, value } = result.next()
    if (done) return JSON.stringify(value ?? null)
    port.postMessage(JSON.stringify(value))
  }
}
