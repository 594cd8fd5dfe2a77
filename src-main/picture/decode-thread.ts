import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { Raster } from '../../src-shared/model/picture'
import { type Answer, PictureFault } from './fault'

/** Decodes while the reader loads, on a thread that ends with the picture and so gives its memory back. */
export async function decodeOnThread(workerPath: string, bytes: Uint8Array): Promise<Raster> {
  const worker = new Worker(workerPath, { workerData: bytes })
  const [answer] = (await once(worker, 'message')) as [Answer<Raster>]
  if ('fault' in answer) throw new PictureFault(answer.fault)
  return answer.result
}
