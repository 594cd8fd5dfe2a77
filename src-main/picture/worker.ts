import { parentPort } from 'node:worker_threads'
import { PictureFault, readerFailed } from './fault'
import { PictureReader } from './reader'
import type { PictureTask, TaskAnswer } from './tasks'

const reader = new PictureReader()

/** Nothing is left to throw, as OpenCV would print it and put its own words in its place. */
async function answer(task: PictureTask): Promise<TaskAnswer> {
  try {
    return task.kind === 'read'
      ? { result: await reader.read(task.bytes, task.page) }
      : { result: await reader.review(task.bytes, task.request) }
  } catch (error) {
    return { fault: (error instanceof PictureFault ? error : readerFailed(error)).message }
  }
}

parentPort?.on('message', async (task: PictureTask) => parentPort?.postMessage(await answer(task)))
