import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import * as v from 'valibot'
import { expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder } from '../testing/disk'
import { SaveQueue } from './save-queue'
import { Store } from './store'
import { warningOf } from './unsaved'

const SHAPE = { schema: v.object({ n: v.number() }) }

function launch(folder = scratchFolder()) {
  const warnings: (string | undefined)[] = []
  const store = new Store(folder, vi.fn(), (all) => warnings.push(warningOf(all, 'HOME')))
  const block = () => writeFileSync(join(folder, 'in'), 'a file where the folder should be')
  const unblock = () => rmSync(join(folder, 'in'))
  const file = store.file('in/a.json', 'Your game', SHAPE)
  return { folder, store, file, warnings, block, unblock }
}

test('of many quick writes the last one stands', async () => {
  const { folder, store, file, warnings } = launch()
  for (let n = 0; n <= 50; n++) file.write({ n })
  expect([await store.flush(), warnings]).toEqual([[], []])
  expect(await launch(folder).file.read()).toEqual({ n: 50 })
  expect(readdirSync(join(folder, 'in'))).toEqual(['a.json'])
})

test('a failed save is tried until it works, with no further change', async () => {
  const { folder, file, warnings, block, unblock } = launch()
  block()
  file.write({ n: 1 })
  await expect.poll(() => warnings.length, { timeout: 60_000 }).toBeGreaterThan(1)
  expect(warnings[0]).toMatch(/cannot save in HOME: a file stands .* Your game could not be saved/)
  expect([file.isSaved, await file.read()]).toEqual([false, { n: 1 }])
  unblock()
  await expect.poll(() => file.isSaved, { timeout: 60_000 }).toBe(true)
  expect([warnings.at(-1), await launch(folder).file.read()]).toEqual([undefined, { n: 1 }])
})

test('a flush tries again at once, and tells work from the user’s place', async () => {
  const { store, file, block, unblock } = launch()
  block()
  file.write({ n: 1 })
  store.file('in/b.json', 'The place', SHAPE, { isWork: false }).write({ n: 2 })
  expect(await store.flush()).toMatchObject([
    { name: 'Your game', isWork: true },
    { name: 'The place', isWork: false },
  ])
  unblock()
  expect(await store.flush()).toEqual([])
})

test('a change to a newer version’s file counts as unsaved, and is not promised', async () => {
  const { folder, store, warnings } = launch()
  writeFileSync(join(folder, 'a.json'), '{"version":99}')
  store.file('a.json', 'The settings', SHAPE).write({ n: 1 })
  expect(await store.flush()).toMatchObject([{ cause: expect.stringContaining('newer version') }])
  expect(warnings.filter(Boolean)).toEqual([])
  expect(readFileSync(join(folder, 'a.json'), 'utf8')).toBe('{"version":99}')
})

test('a save that fails slowly is reported, though changes keep coming', async () => {
  const onFailures = vi.fn()
  const queue = new SaveQueue(onFailures)
  let attempts = 0
  const change = () => queue.add('a', { name: 'Your game', isWork: true, attempt })
  async function attempt() {
    await setImmediate()
    if (++attempts < 1000) change()
    throw new Error('held')
  }
  change()
  expect(await queue.flush()).toMatchObject([{ cause: 'held' }])
  expect([attempts, onFailures.mock.calls.length]).toEqual([2, 2])
})

test.each([
  ['nothing', undefined, 1],
  ['a value', '{"version":2,"n":7}', 7],
])('a file that was unreadable for a while, and then holds %s', async (_, found, expected) => {
  const { folder, store } = launch()
  const path = join(folder, 'a.json')
  mkdirSync(path)
  store.file('a.json', 'Your game', SHAPE).write({ n: 1 })
  expect(await store.flush()).toHaveLength(1)
  rmSync(path, { recursive: true })
  if (found) writeFileSync(path, found)
  expect(await store.flush()).toHaveLength(found ? 1 : 0)
  expect(JSON.parse(readFileSync(path, 'utf8')).n).toBe(expected)
})

test('a disk that never answers does not hold a flush for ever', async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const queue = new SaveQueue(() => {})
  queue.add('a', { name: 'Your game', isWork: true, attempt: () => new Promise(() => {}) })
  const flushed = queue.flush()
  await vi.runAllTimersAsync()
  expect(await flushed).toMatchObject([{ name: 'Your game', cause: 'the disk does not answer' }])
})
