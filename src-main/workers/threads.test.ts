import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { scratchFolder } from '../testing/disk'
import { Threads } from './threads'

const WORKER = `import { threadId } from 'node:worker_threads'
export default (action) => {
  if (action === 'exit') process.exit(0)
  if (action === 'fill its heap') for (const kept = []; ; ) kept.push(new Array(50_000).fill(0.5))
  while (action === 'spin');
  return action === 'give its id' ? String(threadId) : action
}`

function oneThread() {
  const filename = join(scratchFolder(), 'worker.mjs')
  writeFileSync(filename, WORKER)
  const resourceLimits = { maxOldGenerationSizeMb: 32 }
  const threads = new Threads<string, string>({ filename, maxThreads: 1, resourceLimits })
  onTestFinished(() => threads.close())
  return threads
}

it.each([
  ['exit', 'The solver stopped unexpectedly.'],
  ['fill its heap', 'The solver ran out of memory on this puzzle.'],
])('fails only the task of a thread told to %s', async (action, message) => {
  const threads = oneThread()
  const [failing, queued] = [threads.run(action), threads.run('fine')]
  await expect(failing).rejects.toThrow(message)
  expect(await queued).toBe('fine')
})

it('keeps its thread from one task to the next', async () => {
  const threads = oneThread()
  const ids = await Promise.all([1, 2, 3].map(() => threads.run('give its id')))
  ids.push(await threads.run('give its id'))
  expect(new Set(ids).size).toBe(1)
})

it('stops a task when asked, and goes on with the next', async () => {
  const [threads, stop] = [oneThread(), new AbortController()]
  const [stopped, queued] = [threads.run('spin', { signal: stop.signal }), threads.run('fine')]
  stop.abort()
  await expect(stopped).rejects.toMatchObject({ name: 'AbortError' })
  expect(await queued).toBe('fine')
})
