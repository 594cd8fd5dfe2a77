import { parentPort, workerData } from 'node:worker_threads'
import { decodePicture } from './decode'
import { answerOf } from './fault'

const answer = await answerOf(decodePicture(workerData as Uint8Array))
parentPort?.postMessage(
  answer,
  'result' in answer ? [answer.result.data.buffer as ArrayBuffer] : [],
)
