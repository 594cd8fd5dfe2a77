import { basename } from 'node:path'
import type { ListRow } from '../../src-shared/contract/library'
import type { GridPlace, PictureFindings, PictureOffer } from '../../src-shared/contract/pictures'
import { puzzleKey } from '../../src-shared/model/identity'
import { printable } from '../../src-shared/model/printable'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { messageOf } from '../../src-shared/text'
import type { ReviewRequest } from '../picture/tasks'
import type { CollectionView } from './collection-view'
import { pictureKindAt, readPictureFile } from './picture-files'
import { refusalOf } from './reading/scan'

/** A picture, and the way to read it again. */
interface PictureSource extends PictureOffer {
  /** What to call it in a fault. */
  readonly name: string
  readonly load: () => Promise<Uint8Array>
  /** Which of its grids is meant, for an entry of a collection. */
  readonly request?: ReviewRequest
  readonly entry?: { readonly view: CollectionView; readonly index: number }
  /** What the user made of it. */
  confirmed?: Puzzle
}

/** The pictures that the page may ask about: the one under review, and the one on the board. */
export class PictureOffers {
  private offered: PictureSource | undefined
  private onBoard: { readonly source: PictureSource; readonly key: string } | undefined
  private readonly ofEntries = new WeakMap<CollectionView, Map<number, PictureSource>>()
  private reading: AbortController | undefined
  private lastId = 0

  constructor(private readonly tell: (offer: PictureOffer) => void) {}

  offer(source: PictureSource): void {
    this.offered = source
    this.tell({ id: source.id, label: source.label })
  }

  offerFile(path: string): void {
    const name = printable(basename(path))
    this.offer({ id: ++this.lastId, name, label: name, load: () => readPictureFile(path) })
  }

  offerBytes(label: string, bytes: Uint8Array): void {
    this.offer({ id: ++this.lastId, name: 'The picture', label, load: async () => bytes })
  }

  /** False unless the puzzle with this key is the last to have come from a picture. */
  offerAgain(key: string): boolean {
    if (this.onBoard?.key !== key) return false
    this.offer(this.onBoard.source)
    return true
  }

  /** Undefined unless the row was read from a picture that is a file of its own. */
  async sourceOf(view: CollectionView, row: ListRow): Promise<PictureSource | undefined> {
    const { entry, index, label } = row
    const sources = this.ofEntries.get(view) ?? new Map<number, PictureSource>()
    this.ofEntries.set(view, sources)
    const path = view.collection.pathOf(index)
    if ('error' in entry || !entry.picture || !path) return undefined
    if (!sources.has(index) && (await pictureKindAt(path))) {
      const { page, corners } = entry.picture
      sources.set(index, {
        ...{ id: ++this.lastId, name: printable(basename(path)), label },
        load: () => readPictureFile(path),
        request: { page, corners, size: entry.puzzle.size },
        entry: { view, index },
      })
    }
    return sources.get(index)
  }

  /** What the user made of an entry in its review. */
  confirmedAt(view: CollectionView, index: number): Puzzle | undefined {
    return this.ofEntries.get(view)?.get(index)?.confirmed
  }

  async read(id: number, place?: GridPlace): Promise<PictureFindings> {
    const { name, load, request } = this.sourceWith(id)
    this.stopReading()
    const { signal } = (this.reading = new AbortController())
    const bytes = await load().catch((cause: unknown) => {
      throw refusalOf(name, cause)
    })
    const { reviewPicture } = await import('../picture/thread')
    const asked = place ? { page: request?.page, ...place } : request
    return reviewPicture(bytes, asked, signal).catch((cause: unknown) => {
      throw new Error(`${name} ${messageOf(cause)}.`, { cause })
    })
  }

  stopReading(): void {
    this.reading?.abort()
  }

  /** Notes that the board has this puzzle from a picture. */
  putOnBoard(source: PictureSource, puzzle: Puzzle): void {
    this.onBoard = { source, key: puzzleKey(puzzle) }
  }

  confirm(id: number, puzzle: Puzzle): PictureSource {
    const source = this.sourceWith(id)
    source.confirmed = puzzle
    this.putOnBoard(source, puzzle)
    return source
  }

  private sourceWith(id: number): PictureSource {
    const source = [this.offered, this.onBoard?.source].find((each) => each?.id === id)
    if (!source) throw new Error('That picture is no longer open. Open it again.')
    return source
  }
}
