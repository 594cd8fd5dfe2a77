import { parentPort, workerData } from 'node:worker_threads'
import { BATCH_LENGTH } from './scan'
import { sheetsOf } from './workbook'

// A longer message would stall the thread that takes it.
for (const { name, entries } of await sheetsOf(workerData as Uint8Array)) {
  for (let from = 0; from === 0 || from < entries.length; from += BATCH_LENGTH) {
    parentPort?.postMessage({ name, entries: entries.slice(from, from + BATCH_LENGTH) })
  }
}
parentPort?.postMessage(null)
