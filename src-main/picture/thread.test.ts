import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, it, vi } from 'vitest'
import { LIMITS } from '../../src-shared/formats/limits'
import { scratchFolder } from '../testing/disk'

/** Does what the file's text says, or else tells which thread it is and how many tasks it has had. */
const WORKER = `import { parentPort, threadId } from 'node:worker_threads'
let tasks = 0
parentPort.on('message', async ({ bytes }) => {
  const order = Buffer.from(bytes).toString()
  if (order === 'crash') throw new Error('no memory')
  while (order === 'hang');
  const result = { threadId, tasks: ++tasks }
  parentPort.postMessage(order === 'refuse' ? { fault: 'is damaged' } : { result })
})`

async function started() {
  const path = join(scratchFolder(), 'worker.mjs')
  writeFileSync(path, WORKER)
  vi.resetModules()
  vi.doMock('./worker?modulePath', () => ({ default: path }))
  vi.doMock('./decode-worker?modulePath', () => ({ default: '' }))
  const { reviewPicture } = await import('./thread')
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  return (order: string | Buffer = '', signal?: AbortSignal) =>
    reviewPicture(typeof order === 'string' ? Buffer.from(order) : order, {}, signal)
}

afterEach(() => {
  vi.runAllTimers()
  vi.useRealTimers()
})

it('answers in turn on one thread, which ends when it is idle', async () => {
  const ask = await started()
  const [first, second] = await Promise.all([ask(), ask()])
  expect(second).toEqual({ ...first, tasks: 2 })
  vi.runAllTimers()
  expect(await ask()).toMatchObject({ tasks: 1 })
})

it.each([
  ['refuse', /^is damaged$/],
  ['crash', /^made the picture reader fail \(no memory\)/],
])('loses only the file that makes the thread %s', async (order, message) => {
  const ask = await started()
  const [lost, next] = [ask(order), ask()]
  await expect(lost).rejects.toThrow(message)
  expect(await next).toMatchObject({ tasks: 1 })
})

it('gives up on a file that hangs, and answers the next', async () => {
  const ask = await started()
  await ask()
  const lost = expect(ask('hang')).rejects.toThrow('took over 120 seconds')
  const next = ask()
  await new Promise(setImmediate)
  vi.advanceTimersByTime(LIMITS.pictureSeconds * 1000)
  await lost
  expect(await next).toMatchObject({ tasks: 1 })
})

it('never begins a task that is aborted while it waits, or whose file is too large', async () => {
  const ask = await started()
  const dragging = new AbortController()
  const [, stale] = [ask(), ask('crash', dragging.signal)]
  dragging.abort()
  await expect(stale).rejects.toBe(dragging.signal.reason)
  await expect(ask(Buffer.alloc(LIMITS.picture + 1))).rejects.toThrow('limit of 128 MiB')
  expect(await ask()).toMatchObject({ tasks: 2 })
})
