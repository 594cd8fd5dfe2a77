import type { ListRow, Picked } from '../../src-shared/contract/library'
import { ignoredNotice } from '../../src-shared/formats/read'
import { errorSentence } from '../../src-shared/library/error-words'
import { doubtsNotice, isDoubtful, uncheckedNotice } from '../../src-shared/library/picture-doubts'
import type { PuzzleEntry } from '../../src-shared/model/entry'
import { puzzleKey } from '../../src-shared/model/identity'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { TechniqueId } from '../../src-shared/model/technique'
import type { AppContext } from '../context'
import { BUNDLED } from './bundled'
import type { Collection } from './collection'
import { CollectionView, type ViewOptions, type ViewServices } from './collection-view'
import { digestOf, digestOfBuild } from './digest'
import type { LoadedCollection } from './files'
import { type Origin, originKey } from './origin'
import type { PictureOffers } from './picture-offers'
import { backgroundPool } from './rating/pool'
import type { Sources } from './sources'

export const STARTER: Origin = { bundled: BUNDLED[0].name }

const ROWS_A_LOOK = 200

/** The pencil marks in a picture may be wrong, and must not bind its puzzle. */
const playable = ({ puzzle, picture }: PuzzleEntry): Puzzle =>
  picture ? { ...puzzle, candidates: undefined } : puzzle

/** The open collection, and the puzzle taken from it. What fails to open leaves both as they were. */
export class OpenLibrary {
  view: CollectionView | undefined
  /** The puzzle last sent to the board. */
  picked: Picked | undefined
  /** The `puzzleKey` of the entry that is marked as being on the board. */
  private markedKey: string | undefined
  /** The techniques in use, as the page last gave them. */
  private only: readonly TechniqueId[] | undefined
  private readonly services: ViewServices
  private readonly build = digestOfBuild(import.meta.dirname)
  /** Counts what the user has asked for, so that a slow answer never replaces a later one. */
  private readonly turns = { open: 0, pick: 0 }

  constructor(
    private readonly context: AppContext,
    private readonly sources: Sources,
    readonly pictures: PictureOffers,
    private readonly report: (error: unknown) => void,
  ) {
    this.services = {
      pool: backgroundPool(context.engine),
      progressOf: (puzzle) => context.games.progressOf(puzzleKey(puzzle)),
      playedAt: (puzzle) => context.games.playedAt(puzzleKey(puzzle)),
      tell: (state) => context.send('collection', state),
    }
  }

  /** The open view, unless the page is asking about an earlier one. */
  viewOf(id: number): CollectionView | undefined {
    return this.view?.id === id ? this.view : undefined
  }

  async useTechniques(only: readonly TechniqueId[] | undefined): Promise<void> {
    this.only = only
    await this.view?.useTechniques(only)
  }

  /** Lists a collection, and leaves the board alone. Undefined if another was asked for meanwhile. */
  async list(
    origin: Origin,
    { like, loaded }: { like?: CollectionView; loaded?: LoadedCollection } = {},
  ): Promise<CollectionView | undefined> {
    const turn = ++this.turns.open
    const loading = loaded ?? this.sources.load(origin)
    const [build, { collection, stamp }] = await Promise.all([this.build, loading])
    if (turn !== this.turns.open) return void collection.close()
    this.sources.history.mark({ origin })
    const { folder } = this.context.saved
    const cachePlace = { folder, key: originKey(origin), stamp: digestOf([stamp, build]) }
    return this.replaceView(collection, { origin, cachePlace, like })
  }

  /** Lists a collection, and puts its first puzzle on the board. */
  async open(origin: Origin, loaded?: LoadedCollection): Promise<void> {
    const view = await this.list(origin, { loaded })
    if (view) await this.pickFirst(view)
  }

  /** Opens a pasted or generated list, and keeps its text for later launches. */
  openList(collection: Collection, text: string): Promise<void> {
    const { origin, ...loaded } = this.sources.keep(collection, text)
    return this.open(origin, loaded)
  }

  /** Lists a collection that the next launch will not come back to. Listed again, it keeps its filters. */
  show(collection: Collection): void {
    this.turns.open++
    this.replaceView(collection, { like: this.view?.origin ? undefined : this.view })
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
    const { last } = await this.sources.history.state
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
    const [{ entry, label }] = await (await this.sources.load(STARTER)).collection.rows(0, 1)
    if ('puzzle' in entry) this.pick({ puzzle: entry.puzzle, label })
  }

  async pickPlace(id: number, place: number): Promise<void> {
    const view = this.viewOf(id)
    if (!view) return
    const turn = ++this.turns.pick
    // A file that cannot be read is reported with its collection.
    const row = (await view.rows(place, 1).catch(() => [])).at(0)
    if (row && turn === this.turns.pick) await this.pickRow(view, row)
  }

  /** Opens the first puzzle with no game that is listed after the one on the board, if there is one. */
  async pickNextUnplayed(): Promise<boolean> {
    const { view } = this
    if (view?.pickedIndex === undefined) return false
    const turn = ++this.turns.pick
    const isUnplayed = ({ entry }: ListRow): boolean =>
      'puzzle' in entry && !this.services.progressOf(entry.puzzle)
    // A filter on progress has dropped a puzzle just solved from the list, which then starts over.
    const place = view.list.order?.indexOf(view.pickedIndex) ?? view.pickedIndex
    for (let from = place + 1; from < view.listed; from += ROWS_A_LOOK) {
      const row = (await view.rows(from, ROWS_A_LOOK)).find(isUnplayed)
      if (turn !== this.turns.pick) return true
      if (!row) continue
      await this.pickRow(view, row)
      return true
    }
    return false
  }

  /** The puzzles at some places of a list, as corrected. They go on without their pictures, so doubts are told. */
  async puzzlesOf(view: CollectionView, from: number, count: number): Promise<Picked[]> {
    let unchecked = 0
    const puzzles = (await view.rows(from, count)).flatMap(({ entry, index, label }) => {
      if ('error' in entry) return []
      const confirmed = this.pictures.confirmedAt(view, index)
      if (!confirmed && isDoubtful(entry)) unchecked++
      return { puzzle: confirmed ?? playable(entry), label }
    })
    if (unchecked > 0) this.report(uncheckedNotice(unchecked))
    return puzzles
  }

  /** Offers the picture of the entry that is on the board. False if it has none. */
  async offerPickedPicture(): Promise<boolean> {
    const { view } = this
    if (view?.pickedIndex === undefined) return false
    const [row] = await view.collection.rows(view.pickedIndex, 1)
    const source = await this.pictures.sourceOf(view, row)
    if (source) this.pictures.offer(source)
    return source !== undefined
  }

  /** Puts a puzzle on the board. `index` is its place in the open collection, if it has one. */
  pick(picked: Picked, index?: number): void {
    const isUnderWay = this.services.progressOf(picked.puzzle) === 'started'
    this.context.send('picked', (this.picked = isUnderWay ? { ...picked, view: 'play' } : picked))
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
    await view.collection.until(() => view.collection.count > index)
    const row = (await view.collection.rows(index, 1).catch(() => [])).at(0)
    if (!row || 'error' in row.entry || puzzleKey(playable(row.entry)) !== key) return
    if (view !== this.view || pick !== this.turns.pick) return
    this.mark(index, key)
    // With no picture to show, it has reached the board without a review.
    const doubts = doubtsNotice(row.entry)
    if (doubts && !(await this.pictures.sourceOf(view, row))) this.report(doubts)
  }

  private replaceView(collection: Collection, options: ViewOptions): CollectionView {
    this.view?.close()
    this.view = new CollectionView(collection, this.services, { ...options, only: this.only })
    this.view.announce()
    return this.view
  }

  /** A player's digits and marks become a game only by way of the review. */
  private needsReview(entry: PuzzleEntry): boolean {
    if (entry.picture?.marks || entry.puzzle.values?.some(Boolean)) return true
    // A puzzle that has a game has been seen already.
    return isDoubtful(entry) && !this.services.progressOf(entry.puzzle)
  }

  private async pickRow(view: CollectionView, row: ListRow): Promise<void> {
    const { entry, label, index } = row
    if ('error' in entry) return
    const turn = this.turns.pick
    const source = entry.picture && (await this.pictures.sourceOf(view, row))
    if (view !== this.view || turn !== this.turns.pick) return
    if (source && !source.confirmed && this.needsReview(entry)) return this.pictures.offer(source)
    const puzzle = source?.confirmed ?? playable(entry)
    if (source) this.pictures.putOnBoard(source, puzzle)
    this.pick(
      {
        puzzle,
        label,
        landOn: view.list.query.technique,
        notice: ignoredNotice(entry),
        doubts: source ? undefined : doubtsNotice(entry),
      },
      index,
    )
  }

  private async pickFirst(view: CollectionView): Promise<void> {
    const { collection } = view
    const turn = ++this.turns.pick
    const hasPuzzle = (): boolean => collection.count > collection.errorCount
    await collection.until(hasPuzzle)
    for (let from = 0; from < collection.count && hasPuzzle(); from += ROWS_A_LOOK) {
      const row = (await collection.rows(from, ROWS_A_LOOK)).find(({ entry }) => 'puzzle' in entry)
      if (turn !== this.turns.pick) return
      if (row) return this.pickRow(view, row)
    }
    // The board keeps its puzzle, which would pass for this file's.
    const entry = hasPuzzle() ? undefined : (await collection.rows(0, 1)).at(0)?.entry
    if (entry && 'error' in entry && turn === this.turns.pick)
      this.report(
        new Error(`${collection.name} holds no puzzle that can be read. ${errorSentence(entry)}`),
      )
  }
}
