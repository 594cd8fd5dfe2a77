import { readdir, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { MOST_FILES } from '../../src-shared/library/limits'
import { compareNames } from '../../src-shared/library/title-order'
import { withCommas } from '../../src-shared/text'
import { Collection } from './collection'
import { digestOf } from './digest'

export interface LoadedCollection {
  readonly collection: Collection
  /** Changes whenever the contents do. */
  readonly stamp: string
}

export const nameOfFiles = ([first, ...rest]: readonly string[]): string =>
  rest.length > 0 ? `${basename(first)} and ${rest.length} more` : basename(first)

/** Opens files, and all the files in folders, as one collection. */
export async function loadFiles(paths: readonly string[]): Promise<LoadedCollection> {
  const name = nameOfFiles(paths)
  const files: string[] = []
  for (const path of paths) await gather(path, files)
  if (files.length === 0) throw new Error(`The folder ${name} holds no files.`)
  const stamp = digestOf(await Promise.all(files.map(stampOf)))
  const isOneFile = files.length === 1 && files[0] === paths[0]
  return {
    collection: isOneFile ? await Collection.ofFile(files[0]) : Collection.ofFiles(name, files),
    stamp,
  }
}

/** What cannot be listed counts as a file, so that opening it says why. Links are not walked. */
async function gather(path: string, files: string[], mayBeFolder = true): Promise<void> {
  const found = mayBeFolder && (await readdir(path, { withFileTypes: true }).catch(() => undefined))
  if (!found && files.push(path) > MOST_FILES) {
    throw new Error(`That is more than ${withCommas(MOST_FILES)} files. Open fewer at a time.`)
  }
  for (const item of (found || []).sort((a, b) => compareNames(a.name, b.name))) {
    if (!item.name.startsWith('.')) await gather(join(path, item.name), files, item.isDirectory())
  }
}

async function stampOf(path: string): Promise<unknown> {
  const stats = await stat(path).catch(() => undefined)
  return [path, stats?.size, stats?.mtimeMs, stats?.ctimeMs]
}
