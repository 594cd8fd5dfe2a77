import { randomUUID } from 'node:crypto'
import { constants, rmSync, type Stats } from 'node:fs'
import { access, open, readdir, readlink, realpath, rename, rm, stat } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { codeOf } from './errors'
import { isRunning } from './processes'

export type Append = (data: string | Uint8Array) => Promise<void>

const TEMPORARY = /^\.ergo-sudoku-(\d+)-[\da-f-]+\.tmp$/

/** On Windows a virus scanner or an indexer holds a file for a moment, and a rename then fails. */
const HELD = new Set(['EPERM', 'EACCES', 'EBUSY'])
const RENAME_WAITS_MS = [10, 20, 50, 100, 200, 400, 800]

const clearedFolders = new Set<string>()
const temporaries = new Set<string>()
process.on('exit', () => temporaries.forEach((path) => rmSync(path, { force: true })))

/**
 * The one way in which a file is written. `fill` writes a temporary file, which takes the old one's
 * place only when whole. Links are followed, and the old file's mode and owner are kept.
 */
export async function replaceFile<Result>(
  path: string,
  fill: (append: Append) => Promise<Result>,
): Promise<Result> {
  const target = await targetOf(path)
  const old = await writableFileAt(target)
  const folder = dirname(target)
  if (!clearedFolders.has(folder)) await clearStrays(folder)
  const temporary = join(folder, `.ergo-sudoku-${process.pid}-${randomUUID()}.tmp`)
  const file = await open(temporary, 'wx', old?.mode)
  temporaries.add(temporary)
  try {
    // Unlike `write`, `appendFile` goes on after a short write, and so meets its cause.
    const result = await fill((data) => file.appendFile(data))
    if (old) {
      // Only root can give a file away, and some file systems have neither owners nor modes.
      await file.chown(old.uid, old.gid).catch(() => {})
      await file.chmod(old.mode).catch(() => {})
    }
    await file.sync()
    await file.close()
    await renameWhenFree(temporary, target)
    return result
  } finally {
    await file.close().catch(() => {})
    await rm(temporary, { force: true })
    temporaries.delete(temporary)
  }
}

/** Removes the temporary files of processes killed during a write, and any that `also` matches. */
export async function clearStrays(folder: string, also?: RegExp): Promise<void> {
  clearedFolders.add(folder)
  for (const name of await readdir(folder).catch(() => [])) {
    const writer = TEMPORARY.exec(name)?.[1]
    const isStray = writer ? !isRunning(Number(writer)) : also?.test(name)
    if (isStray) await rm(join(folder, name)).catch(() => {})
  }
}

/** Where a path leads, though the file at the end of its links may not exist yet. */
async function targetOf(path: string): Promise<string> {
  try {
    return await realpath(path)
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error
    const link = await readlink(path).catch(() => undefined)
    return link ? targetOf(resolve(await realpath(dirname(path)), link)) : path
  }
}

/** A rename asks only the folder's permission, and would replace a read-only file or a device. */
async function writableFileAt(path: string): Promise<Stats | undefined> {
  const stats = await stat(path).catch(() => undefined)
  if (stats && !stats.isFile()) throw new Error('that name belongs to a folder or a device')
  if (stats) await access(path, constants.W_OK)
  return stats
}

async function renameWhenFree(from: string, to: string): Promise<void> {
  for (const wait of RENAME_WAITS_MS) {
    try {
      return await rename(from, to)
    } catch (error) {
      if (!HELD.has(codeOf(error))) throw error
      await setTimeout(wait)
    }
  }
  await rename(from, to)
}
