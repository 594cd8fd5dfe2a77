import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { scratchFolder } from '../testing/disk'
import { digestOfBuild } from './digest'

it('the build’s digest follows the code of its chunks', async () => {
  const folder = scratchFolder()
  mkdirSync(join(folder, 'chunks'))
  const digestWith = (code: string) => {
    writeFileSync(join(folder, 'chunks', 'worker.js'), code)
    return digestOfBuild(folder)
  }
  const first = await digestWith('1')
  expect(await digestWith('2')).not.toBe(first)
  expect(await digestWith('1')).toBe(first)
})
