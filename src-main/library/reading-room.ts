import { join } from 'node:path'
import type { Picked, ListRow } from '../../src-shared/contract/library'
import { puzzleKey } from '../../src-shared/model/identity'
import type { Context } from '../context'
import { BUNDLED } from './bundled'
import { digestOf, digestOfBuild } from './digest'
import type { Loaded } from './files'
import { keyOf, type Origin } from './origin'
import { backgroundCrew } from './rating/crew'
import { Journal } from './rating/journal'
import type { Shelf } from './shelf'
import { ShelfView, type Opening, type Services } from './shelf-view'
import type { Sources } from './sources'

export const STARTER: Origin = { bundled: BUNDLED[0].name }

const ROWS_A_LOOK = 200

/** The open collection, and the puzzle taken from it. What fails to open leaves both as they were. */
export class ReadingRoom {
  view: ShelfView | undefined
  /** The puzzle last sent to the board. */
  picked: Picked | undefined
  /** The `puzzleKey` of the entry that is marked as being on the board. */
  private markedKey: string | undefined
  private readonly services: Services
  private readonly build = digestOfBuild(import.meta.dirname)
  /** Counts what the user has asked for, so that a slow answer never replaces a later one. */
  private readonly turns = { open: 0, pick: 0 }

  constructor(
    private readonly context: Context,
    private readonly sources: Sources,
    private readonly report: (error: unknown) => void,
  ) {
    this.services = {
      crew: backgroundCrew(context.engine),
      progressOf: (puzzle) => context.games.progressOf(puzzleKey(puzzle)),
      tell: (state) => context.send('collection', state),
    }
  }

  /** The open view, unless the page is asking about an earlier one. */
  viewOf(id: number): ShelfView | undefined {
    return this.view?.id === id ? this.view : undefined
  }

  /** Lists a collection, and leaves the board alone. Undefined if another was asked for meanwhile. */
  async list(
    origin: Origin,
    { like, loaded }: { like?: ShelfView; loaded?: Loaded } = {},
  ): Promise<ShelfView | undefined> {
    const turn = ++this.turns.open
    const loading = loaded ?? this.sources.load(origin)
    const [build, { shelf, stamp }] = await Promise.all([this.build, loading])
    if (turn !== this.turns.open) return void shelf.close()
    this.sources.history.mark({ origin })
    const edition = { key: keyOf(origin), stamp: digestOf([stamp, build]) }
    const journal = new Journal(join(this.context.saved.folder, 'ratings'), edition)
    return this.replaceView(shelf, { origin, journal, like })
  }

  /** Lists a collection, and puts its first puzzle on the board. */
  async open(origin: Origin, loaded?: Loaded): Promise<void> {
    const view = await this.list(origin, { loaded })
    if (view) await this.pickFirst(view)
  }

  /** Opens a pasted or generated list, and keeps its text for later launches. */
  openList(shelf: Shelf, text: string): Promise<void> {
    const { origin, ...loaded } = this.sources.keep(shelf, text)
    return this.open(origin, loaded)
  }

  /** Opens a shelf that the next launch will not come back to. */
  async show(shelf: Shelf): Promise<void> {
    this.turns.open++
    await this.pickFirst(this.replaceView(shelf, {}))
  }

  /** Reads the open collection again, and keeps its filters. */
  async reload(): Promise<void> {
    const { view, markedKey } = this
    if (!view?.origin) return
    const { pickedIndex } = view
    await this.list(view.origin, { like: view })
    await this.markAgain(pickedIndex, markedKey)
  }

  /** Fills what is still empty at a launch, given the key of any puzzle that the board has. */
  async resume(onBoard: string | undefined): Promise<void> {
    const { open, pick } = this.turns
    const { last } = await this.sources.history.memory
    if (!this.view && this.turns.open === open) {
      await this.list(last?.origin ?? STARTER).catch((error: unknown) => {
        this.report(error)
        return this.list(STARTER)
      })
      if (this.turns.pick === pick) await this.markAgain(last?.picked, onBoard)
    }
    if (onBoard || this.picked || this.turns.pick !== pick) return
    if (this.view) await this.pickFirst(this.view)
    if (this.picked) return
    const [{ entry, label }] = await (await this.sources.load(STARTER)).shelf.rows(0, 1)
    if ('puzzle' in entry) this.pick({ puzzle: entry.puzzle, label })
  }

  async pickPlace(id: number, place: number): Promise<void> {
    const view = this.viewOf(id)
    if (!view) return
    const turn = ++this.turns.pick
    // A file that cannot be read is reported with its shelf.
    const row = (await view.rows(place, 1).catch(() => [])).at(0)
    if (row && turn === this.turns.pick) this.pickRow(view, row)
  }

  /** Puts a puzzle on the board. `index` is its place in the open collection, if it has one. */
  pick(picked: Picked, index?: number): void {
    this.context.send('picked', (this.picked = picked))
    this.mark(index, puzzleKey(picked.puzzle))
  }

  /** Notes which entry is on the board, or that none is. */
  mark(index?: number, key?: string): void {
    const { view } = this
    this.turns.pick++
    this.markedKey = key
    view?.markPicked(index)
    if (view?.origin) this.sources.history.mark({ origin: view.origin, picked: index })
  }

  /** Marks an entry of a collection that has been read afresh, if it still holds that puzzle. */
  private async markAgain(index?: number, key?: string): Promise<void> {
    const { view } = this
    const { pick } = this.turns
    if (!view || index === undefined || key === undefined) return
    await view.shelf.until(() => view.shelf.count > index)
    const entry = (await view.shelf.rows(index, 1).catch(() => [])).at(0)?.entry
    const isSame = entry && 'puzzle' in entry && puzzleKey(entry.puzzle) === key
    if (isSame && view === this.view && pick === this.turns.pick) this.mark(index, key)
  }

  private replaceView(shelf: Shelf, opening: Opening): ShelfView {
    this.view?.close()
    this.view = new ShelfView(shelf, this.services, opening)
    this.view.announce()
    return this.view
  }

  private pickRow(view: ShelfView, { entry, label, index }: ListRow): void {
    if ('error' in entry || view !== this.view) return
    this.pick({ puzzle: entry.puzzle, label, landOn: view.list.query.technique }, index)
  }

  private async pickFirst(view: ShelfView): Promise<void> {
    const { shelf } = view
    const turn = ++this.turns.pick
    const hasPuzzle = (): boolean => shelf.count > shelf.errorCount
    await shelf.until(hasPuzzle)
    for (let from = 0; from < shelf.count && hasPuzzle(); from += ROWS_A_LOOK) {
      const row = (await shelf.rows(from, ROWS_A_LOOK)).find(({ entry }) => 'puzzle' in entry)
      if (turn !== this.turns.pick) return
      if (row) return this.pickRow(view, row)
    }
  }
}
