// Pictures are read on one thread of their own, which starts with the first and ends when idle.
import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { LIMITS } from '../../src-shared/formats/limits'
import { type Answer, PictureFault, readerFailed, tooManyBytes, TRY_A_SCREENSHOT } from './fault'
import type { PageEntries, PictureReview, PictureTask, ReviewRequest } from './tasks'

const IDLE_MS = 30_000
const TOO_SLOW = `took over ${LIMITS.pictureSeconds} seconds to read: ${TRY_A_SCREENSHOT}`

let worker: Worker | undefined
let idleTimer: NodeJS.Timeout | undefined
let queue: Promise<unknown> = Promise.resolve()

/** The entries of a picture, or of one page of a PDF. It rejects with a `PictureFault`. */
export const readPage = (
  bytes: Uint8Array,
  page: number,
  signal?: AbortSignal,
): Promise<PageEntries> => ask({ kind: 'read', bytes, page }, signal) as Promise<PageEntries>

/** A picture to show, and its grid as it is found or where a person says that it is. */
export function reviewPicture(
  bytes: Uint8Array,
  request: ReviewRequest = {},
  signal?: AbortSignal,
): Promise<PictureReview> {
  return ask({ kind: 'review', bytes, request }, signal) as Promise<PictureReview>
}

/** A task that is aborted once begun still runs to its end, which costs less than a new thread. */
async function ask(task: PictureTask, signal?: AbortSignal): Promise<PageEntries | PictureReview> {
  if (task.bytes.length > LIMITS.picture) throw tooManyBytes(LIMITS.picture)
  const turn = queue.then(() => {
    signal?.throwIfAborted()
    return run(task)
  })
  queue = turn.catch(() => {})
  const result = await turn
  signal?.throwIfAborted()
  return result
}

async function run(task: PictureTask): Promise<PageEntries | PictureReview> {
  clearTimeout(idleTimer)
  const thread = (worker ??= await start())
  const overdue = new AbortController()
  // It is this timer that keeps the process alive for the answer.
  const timer = setTimeout(() => overdue.abort(), LIMITS.pictureSeconds * 1000)
  thread.postMessage(task)
  const answer: Answer<PageEntries | PictureReview> = await once(thread, 'message', {
    signal: overdue.signal,
  }).then(
    ([message]) => message,
    (error) => ({ fault: overdue.signal.aborted ? TOO_SLOW : readerFailed(error).message }),
  )
  clearTimeout(timer)
  if ('fault' in answer) {
    // A library that has given up part of the way keeps its memory, and cannot be trusted again.
    stop()
    throw new PictureFault(answer.fault)
  }
  thread.unref()
  idleTimer = setTimeout(stop, IDLE_MS).unref()
  return answer.result
}

async function start(): Promise<Worker> {
  const { default: path } = await import('./worker?modulePath')
  // The build cannot find a worker's own workers.
  const { default: decoderPath } = await import('./decode-worker?modulePath')
  const thread = new Worker(path, {
    workerData: decoderPath,
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
  })
  // The task in hand, if there is one, hears of the error too.
  return thread.on('error', () => {
    if (worker === thread) worker = undefined
  })
}

function stop(): void {
  void worker?.terminate()
  worker = undefined
}
