import { spawnSync } from 'node:child_process'
import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { symlinkSync, writeFileSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { canLimitFiles, limitFileSize, scratchFolder } from '../testing/disk'
import { replaceFile } from './replace-file'

vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>()
  return { ...real, rename: vi.fn(real.rename) }
})

const isPosix = process.platform !== 'win32'
const write = (path: string, text: string) => replaceFile(path, (append) => append(text))
const textOf = (path: string) => readFileSync(path, 'utf8')

function oldFile() {
  const folder = scratchFolder()
  const path = join(folder, 'a.txt')
  writeFileSync(path, 'old')
  return { folder, path }
}

test.runIf(canLimitFiles)('a short write leaves the old file, and nothing beside it', async () => {
  const { folder, path } = oldFile()
  limitFileSize(8192)
  await expect(write(path, 'x'.repeat(20_008))).rejects.toThrow('EFBIG')
  expect([textOf(path), readdirSync(folder)]).toEqual(['old', ['a.txt']])
})

test('so does a filling that fails half-way', async () => {
  const { folder, path } = oldFile()
  const failing = replaceFile(path, (append) => append('new').then(() => Promise.reject('stop')))
  await expect(failing).rejects.toBe('stop')
  expect([textOf(path), readdirSync(folder)]).toEqual(['old', ['a.txt']])
})

test.each(['EPERM', 'EBUSY'])('a rename that meets %s is tried again', async (code) => {
  const { path } = oldFile()
  vi.mocked(rename).mockRejectedValueOnce({ code }).mockRejectedValueOnce({ code })
  await write(path, 'new')
  expect(textOf(path)).toBe('new')
})

test('a rename that fails for another cause is not', async () => {
  const { folder, path } = oldFile()
  vi.mocked(rename).mockRejectedValueOnce({ code: 'EIO' })
  await expect(write(path, 'new')).rejects.toEqual({ code: 'EIO' })
  expect([textOf(path), readdirSync(folder)]).toEqual(['old', ['a.txt']])
})

test.runIf(isPosix).each([0o600, 0o777])('the mode %d is kept', async (mode) => {
  const { path } = oldFile()
  chmodSync(path, mode)
  await write(path, 'new')
  expect(statSync(path).mode & 0o777).toBe(mode)
})

test.runIf(isPosix).each(['a.txt', 'not-yet.txt'])('links are followed to %s', async (name) => {
  const { folder } = oldFile()
  mkdirSync(join(folder, 'links'))
  const [near, far] = ['near', 'far'].map((link) => join(folder, 'links', link))
  symlinkSync(join('..', name), far)
  symlinkSync('far', near)
  await write(near, 'new')
  expect(textOf(join(folder, name))).toBe('new')
  expect([near, far].map((link) => lstatSync(link).isSymbolicLink())).toEqual([true, true])
})

test.runIf(isPosix)('what is no plain file is refused, as is a ring of links', async () => {
  const folder = scratchFolder()
  const [pipe, ring] = [join(folder, 'pipe'), join(folder, 'ring')]
  spawnSync('mkfifo', [pipe])
  symlinkSync('ring', ring)
  await expect(write(pipe, 'new')).rejects.toThrow('a folder or a device')
  await expect(write(ring, 'new')).rejects.toThrow('ELOOP')
  expect(lstatSync(pipe).isFIFO()).toBe(true)
})

test('a name of the greatest length can be written', async () => {
  const path = join(scratchFolder(), 'n'.repeat(isPosix ? 255 : 150))
  await write(path, 'new')
  expect(textOf(path)).toBe('new')
})

test('a dead process’s temporary file is cleared, and a live one’s is not', async () => {
  const { folder, path } = oldFile()
  const pids = [spawnSync(process.execPath, ['--version']).pid, process.ppid]
  const [dead, live] = pids.map((pid) => `.ergo-sudoku-${pid}-0a.tmp`)
  for (const name of [dead, live]) writeFileSync(join(folder, name), '')
  await write(path, 'new')
  expect(readdirSync(folder).sort()).toEqual([live, 'a.txt'])
})
