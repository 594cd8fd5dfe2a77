import { join } from 'node:path'
import * as v from 'valibot'
import { PuzzleSchema } from '../../src-shared/contract/schemas'
import { MOST_OWN_PUZZLES } from '../../src-shared/library/limits'
import { puzzleKey } from '../../src-shared/model/identity'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { withCommas } from '../../src-shared/text'
import { SavedFolder } from '../saved/folder'
import type { Store } from '../saved/store'

interface OwnCollection {
  readonly name: string
  readonly puzzles: readonly Puzzle[]
}

const OwnSchema: v.GenericSchema<unknown, OwnCollection> = v.object({
  name: v.string(),
  puzzles: v.array(PuzzleSchema),
})

const isSame = (a: Puzzle, b: Puzzle): boolean =>
  a.title === b.title && puzzleKey(a) === puzzleKey(b)

export function checkRoomFor(count: number): void {
  if (count <= MOST_OWN_PUZZLES) return
  const most = withCommas(MOST_OWN_PUZZLES)
  throw new Error(`A collection of your own holds up to ${most} puzzles. Export more to a file.`)
}

/** The user's own collections, a saved file each. Changes are made one after another. */
export class OwnCollections {
  private readonly folder: SavedFolder<OwnCollection>
  private surveyed: Promise<Map<string, string>> | undefined

  constructor(
    private readonly store: Store,
    private readonly report: (error: unknown) => void,
  ) {
    const path = join(store.folder, 'collections')
    this.folder = new SavedFolder(path, 'A collection of yours', { schema: OwnSchema })
  }

  /** The name of each, by its id. */
  names(): Promise<Map<string, string>> {
    return (this.surveyed ??= this.survey())
  }

  read(id: string): Promise<OwnCollection> {
    return this.folder.read(id)
  }

  /** Resolves with the new collection's id. */
  create(name: string, puzzles: readonly Puzzle[]): Promise<string> {
    return this.store.inTurn(() => this.write({ name, puzzles }))
  }

  /** At the end, or in the place of `replaced` if that is still there. */
  add(id: string, added: readonly Puzzle[], replaced?: Puzzle): Promise<void> {
    return this.change(id, ({ puzzles }) => {
      const at = replaced ? puzzles.findLastIndex((each) => isSame(each, replaced)) : -1
      return { puzzles: at < 0 ? [...puzzles, ...added] : puzzles.toSpliced(at, 1, ...added) }
    })
  }

  removePuzzle(id: string, index: number): Promise<void> {
    return this.change(id, ({ puzzles }) => ({ puzzles: puzzles.toSpliced(index, 1) }))
  }

  rename(id: string, name: string): Promise<void> {
    return this.change(id, () => ({ name }))
  }

  delete(id: string): Promise<void> {
    return this.store.inTurn(async () => {
      const names = await this.names()
      await this.folder.remove(id)
      names.delete(id)
    })
  }

  private async survey(): Promise<Map<string, string>> {
    const names = new Map<string, string>()
    for (const id of await this.folder.ids()) {
      await this.read(id).then(({ name }) => names.set(id, name), this.report)
    }
    return names
  }

  private change(id: string, edit: (old: OwnCollection) => Partial<OwnCollection>): Promise<void> {
    return this.store.inTurn(async () => {
      const old = await this.read(id)
      await this.write({ ...old, ...edit(old) }, id)
    })
  }

  private async write({ name, puzzles }: OwnCollection, id?: string): Promise<string> {
    const names = await this.names()
    const isNewName = id === undefined || names.get(id) !== name
    if (name.trim() === '') throw new Error('A collection needs a name.')
    if (isNewName && [...names.values()].includes(name)) {
      throw new Error(`You already have a collection named ${name}.`)
    }
    checkRoomFor(puzzles.length)
    const written = await this.folder.write({ name, puzzles }, id)
    names.set(written, name)
    return written
  }
}
