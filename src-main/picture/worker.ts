import { parentPort, workerData } from 'node:worker_threads'
import { decodeOnThread } from './decode-thread'
import { answerOf } from './fault'
import { PictureReader } from './reader'
import type { PageEntries, PictureReview, PictureTask } from './tasks'

const reader = new PictureReader((bytes) => decodeOnThread(workerData as string, bytes))

const perform = (task: PictureTask): Promise<PageEntries | PictureReview> =>
  task.kind === 'read'
    ? reader.read(task.bytes, task.page)
    : reader.review(task.bytes, task.request)

parentPort?.on('message', async (task: PictureTask) =>
  parentPort?.postMessage(await answerOf(perform(task))),
)
