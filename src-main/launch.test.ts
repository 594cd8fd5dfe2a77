import { EventEmitter } from 'node:events'
import { expect, onTestFinished, test, vi } from 'vitest'

test('files that come around the start make one list, and a later one its own', async () => {
  let isReady = false
  let getReady = () => {}
  const app = Object.assign(new EventEmitter(), {
    requestSingleInstanceLock: () => true,
    isReady: () => isReady,
    whenReady: () => new Promise<void>((resolve) => (getReady = resolve)),
  })
  vi.doMock('electron', () => ({ app }))
  const { claimLaunches } = await import('./launch')
  vi.useFakeTimers()
  const argv = process.argv.splice(1)
  onTestFinished(() => void (vi.useRealTimers(), process.argv.push(...argv)))
  const open = vi.fn()
  const send = (path: string) => app.emit('open-file', { preventDefault() {} }, path)

  expect(claimLaunches(open)).toBe(true)
  for (const path of ['a', 'b']) send(path)
  isReady = true
  getReady()
  await vi.advanceTimersByTimeAsync(0)
  app.emit('second-instance', {}, [], '', { files: ['c'] })
  await vi.runAllTimersAsync()
  send('d')
  await vi.runAllTimersAsync()
  expect(open.mock.calls.flat()).toEqual([['a', 'b'], ['a', 'b', 'c'], ['d']])
})
