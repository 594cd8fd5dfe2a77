import { readFile, rename, rm } from 'node:fs/promises'
import { messageOf } from '../../src-shared/text'
import { ifMissing } from '../disk/errors'
import { type ParsedFile, parseSaved, type SavedFormat, writeSaved } from './format'

/** Takes a sentence for the user. */
export type ReportProblem = (problem: string) => void

/** Refuses a change to a file that holds something which could not be read. Trying again is no use. */
export class LeftUntouched extends Error {}

/** One JSON file of the user's data. No write can damage it, and none replaces what was not read. */
export class SavedFile<T extends object> {
  private loading: Promise<T | undefined> | undefined
  private refusal: string | undefined
  /** Whether reading failed for a cause that may pass. */
  private isUnread = false

  constructor(
    readonly path: string,
    /** What the user knows it as: `The settings`. */
    readonly name: string,
    private readonly format: SavedFormat<T>,
    private readonly report: ReportProblem,
  ) {}

  /** What the file held when it was first asked. */
  read(): Promise<T | undefined> {
    return (this.loading ??= this.load())
  }

  /** Makes one attempt, and throws if that fails. Undefined removes the file. */
  async write(value: T | undefined): Promise<void> {
    await this.read()
    if (this.isUnread) {
      // Only where it turns out that there was nothing to read can the change be saved after all.
      if (await this.readOrSetAside()) this.refusal = 'the file on disk was unreadable when opened'
      this.isUnread = false
    }
    if (this.refusal) throw new LeftUntouched(this.refusal)
    await (value ? this.store(value) : rm(this.path, { force: true }))
  }

  protected async parse(text: string): Promise<ParsedFile<T>> {
    return parseSaved(text, this.format)
  }

  protected store(value: T): Promise<void> {
    return writeSaved(this.path, value)
  }

  protected setAside(suffix: string): Promise<void> {
    return rename(this.path, this.path + suffix)
  }

  private load(): Promise<T | undefined> {
    return this.readOrSetAside().catch((error: unknown) => {
      this.isUnread = true
      return this.leaveAlone(`could not be read (${messageOf(error)})`)
    })
  }

  private async readOrSetAside(): Promise<T | undefined> {
    const text = await readFile(this.path, 'utf8').catch(ifMissing)
    const parsed = text === undefined ? undefined : await this.parse(text)
    if (parsed === 'newer') {
      const why = 'came from a newer version of Ergo Sudoku'
      this.refusal = `the file on disk ${why}`
      return this.leaveAlone(why)
    }
    if (parsed !== 'damaged') return parsed?.value
    const suffix = `.damaged-${Date.now()}`
    await this.setAside(suffix)
    this.report(
      `${this.name} could not be read. The damaged file has been set aside as ${this.path}${suffix}.`,
    )
    return undefined
  }

  private leaveAlone(why: string): undefined {
    this.report(`${this.name} ${why}. The file is left untouched, so changes will not be saved.`)
  }
}
