import { parentPort } from 'node:worker_threads'
import { PictureFault } from './fault'
import { PictureReader } from './reader'
import type { PictureTask, TaskAnswer } from './tasks'

const reader = new PictureReader()

/** Any error but a refusal ends the thread, as a library that has failed cannot be trusted again. */
async function answer(task: PictureTask): Promise<TaskAnswer> {
  try {
    return task.kind === 'read'
      ? { result: await reader.read(task.bytes, task.page) }
      : { result: await reader.review(task.bytes, task.request) }
  } catch (error) {
    if (error instanceof PictureFault) return { fault: error.message }
    throw error
  }
}

parentPort?.on('message', async (task: PictureTask) => parentPort?.postMessage(await answer(task)))
