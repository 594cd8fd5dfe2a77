import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { Threads } from './threads'

const WORKER = `export default (action) => {
  if (action === 'exit') process.exit(0)
  if (action === 'fill its heap') for (const kept = []; ; ) kept.push(new Array(50_000).fill(0.5))
  return action
}`

it.each([
  ['exit', 'The solver stopped unexpectedly.'],
  ['fill its heap', 'The solver ran out of memory on this puzzle.'],
])('fails only the task of a thread told to %s', async (action, message) => {
  const folder = mkdtempSync(join(tmpdir(), 'threads-'))
  const filename = join(folder, 'worker.mjs')
  writeFileSync(filename, WORKER)
  const resourceLimits = { maxOldGenerationSizeMb: 32 }
  const threads = new Threads<string, string>({ filename, maxThreads: 1, resourceLimits })
  onTestFinished(() => threads.close().then(() => rmSync(folder, { recursive: true })))

  const [failing, queued] = [threads.run(action), threads.run('fine')]
  await expect(failing).rejects.toThrow(message)
  expect(await queued).toBe('fine')
})
