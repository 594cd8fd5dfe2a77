import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { emptyPuzzle } from '../../src-shared/model/puzzle'
import { scratchFolder } from '../testing/disk'

/** Answers with each item's line, but fails at line 3. */
const workerThat = (failure: string) => `export default async ({ items, port }) => {
  const ready = []
  for (const { line } of items) {
    port?.postMessage(ready.splice(0))
    if (line === 3) ${failure}
    ready.push({ text: String(line) })
  }
  port?.postMessage(ready.splice(0))
  return ready
}`

async function textsWhen(failure: string, timeout?: number) {
  const path = join(scratchFolder(), 'worker.mjs')
  writeFileSync(path, workerThat(failure))
  vi.resetModules()
  vi.doMock('./worker?modulePath', () => ({ default: path }))
  const { OrderedPool } = await import('./ordered-pool')

  const texts: string[] = []
  const pool = new OrderedPool(2, false, async (answers) => {
    texts.push(...answers.map(({ text }) => text))
  })
  for (const start of [0, 4]) {
    const items = [1, 2, 3, 4].map((line) => ({ line: start + line, puzzle: emptyPuzzle([2, 2]) }))
    await pool.add({ request: { command: 'solve', json: true, timeout }, start, items }, false)
  }
  await pool.finish()
  return texts
}

it('loses only the item that kills its thread, and keeps the order', async () => {
  const failure = `await new Promise(() => setTimeout(() => { throw new Error('no memory') }))`
  const lost = '{"index":2,"error":{"line":3,"message":"line 3 failed: no memory"}}\n'
  expect(await textsWhen(failure)).toEqual(['1', '2', lost, '4', '5', '6', '7', '8'])
})

it('gives up only the item that never ends', async () => {
  const lost = expect.stringMatching(/^{"index":2,.*"status":"gave-up","solutions":null/)
  expect(await textsWhen('for (;;);', 2)).toEqual(['1', '2', lost, '4', '5', '6', '7', '8'])
})
