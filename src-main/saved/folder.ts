import { randomUUID } from 'node:crypto'
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import * as v from 'valibot'
import { IdSchema } from '../../src-shared/contract/schemas'
import { writeFaultOf } from '../disk/errors'
import type { SavedFormat } from './format'
import { SavedFile } from './saved-file'

/** The ids of the files in a folder, each of which is named `ID.json`. */
export async function idsIn(folder: string): Promise<string[]> {
  const files = await readdir(folder).catch(() => [])
  return files.map((file) => file.replace(/\.json$/, '')).filter((id) => v.is(IdSchema, id))
}

/** A folder of saved files that change only while the user waits. Any trouble with one is thrown. */
export class SavedFolder<T extends object> {
  constructor(
    private readonly path: string,
    /** What the user knows each as: `A collection of yours`. */
    private readonly name: string,
    private readonly format: SavedFormat<T>,
  ) {}

  ids(): Promise<string[]> {
    return idsIn(this.path)
  }

  async read(id: string): Promise<T> {
    let problem = `${this.name} no longer exists.`
    const value = await this.file(id, (said) => (problem = said)).read()
    if (!value) throw new Error(problem)
    return value
  }

  /** Resolves with the file's id, once it is on disk. */
  async write(value: T, id: string = randomUUID()): Promise<string> {
    await this.file(id, () => {})
      .write(value)
      .catch((cause: unknown) => {
        throw new Error(`${this.name} could not be saved: ${writeFaultOf(cause)}.`, { cause })
      })
    return id
  }

  remove(id: string): Promise<void> {
    return rm(this.pathOf(id), { force: true })
  }

  private file(id: string, report: (problem: string) => void): SavedFile<T> {
    return new SavedFile(this.pathOf(id), this.name, this.format, report)
  }

  private pathOf(id: string): string {
    if (!v.is(IdSchema, id)) throw new Error(`${this.name} no longer exists.`)
    return join(this.path, `${id}.json`)
  }
}
