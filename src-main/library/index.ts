import { basename } from 'node:path'
import { app } from 'electron'
import type { LibraryCalls } from '../../src-shared/contract/library'
import type { PictureCalls } from '../../src-shared/contract/pictures'
import { makeRecord } from '../../src-shared/formats/json/record'
import { puzzleKey } from '../../src-shared/model/identity'
import { printable } from '../../src-shared/model/printable'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { messageOf } from '../../src-shared/text'
import type { AppContext } from '../context'
import type { ReplaceQuestion } from '../file-dialogs'
import type { Handlers } from '../ipc/handlers'
import { copy, copyAs, paste } from './clipboard'
import { collectingHandlers } from './collecting'
import { Collection } from './collection'
import { exportHandlers } from './export'
import { OpenLibrary } from './open-library'
import { questionOnReplacing } from './overwrite'
import { isLonePicture, pictureKindAt } from './picture-files'
import { pictureHandlers } from './picture-handlers'
import { PictureOffers } from './picture-offers'
import { Sources } from './sources'

export interface LibraryService {
  readonly handlers: Handlers<LibraryCalls & PictureCalls>
  /** Opens files or folders that the user chose. It may be called before the page has loaded. */
  open(paths: readonly string[]): Promise<void>
  /** Lists puzzles that are kept elsewhere, and marks the one with the board's key. */
  show(name: string, puzzles: readonly Puzzle[], onBoard: string): void
  pickNextUnplayed(): Promise<boolean>
  /** What to ask before something that holds no puzzles replaces a file of the open collection. */
  questionFor(path: string): Promise<ReplaceQuestion | undefined>
}

export function setUpLibrary(context: AppContext): LibraryService {
  const { send, saved, games, dialogs } = context
  // A problem waits for the page, which would otherwise never hear of it.
  let attach = (): void => {}
  const attached = new Promise<void>((resolve) => (attach = resolve))
  const report = (error: unknown): void =>
    void attached.then(() => send('problem', messageOf(error)))

  const sources = new Sources(saved, attached, report)
  const pictures = new PictureOffers(
    (offer) => void attached.then(() => send('pictureOffered', offer)),
  )
  const library = new OpenLibrary(context, sources, pictures, report)
  let opening = Promise.resolve()
  let loads = 0
  app.on('will-quit', () => library.view?.close())
  void games.surveyed.then(() => library.view?.refreshProgress())

  async function open(paths: readonly string[]): Promise<void> {
    if (paths.length === 0) return
    void attached.then(() => dialogs.remember('open', paths[0]))
    opening = pictureKindAt(paths[0])
      .then((kind) => {
        // Its first page takes seconds.
        if (kind === 'pdf') send('told', `Reading the pages of ${printable(basename(paths[0]))}…`)
        return isLonePicture(paths, kind) ? pictures.offerFile(paths[0]) : library.open({ paths })
      })
      .catch(report)
    await opening
  }

  const handlers: Handlers<LibraryCalls & PictureCalls> = {
    ...exportHandlers(context, library),
    ...collectingHandlers(sources.own, library),
    ...pictureHandlers(library),
    async attachLibrary(onBoard) {
      attach()
      library.view?.announce()
      // A puzzle that was opened before the page first loaded went unheard.
      const isUnheard = loads++ === 0 || !onBoard
      if (library.picked && isUnheard) send('picked', library.picked)
      await opening
      await library.resume(onBoard)
    },
    leaveList: () => library.mark(),
    refreshProgress: () => library.view?.refreshProgress(),
    chooseFiles: async (kind) => open(await dialogs.open(kind)),
    pastePuzzles: () => paste(library),
    copyPuzzle: ({ puzzle, withMarks }) => copy(puzzle, withMarks),
    copyAs: ({ format, puzzle, solution }) => copyAs(format, { ...puzzle, solution }),
    collectionLinks: async () => (await sources.links()).map(({ link }) => link),
    async openLink(key) {
      const found = (await sources.links()).find(({ link }) => link.key === key)
      if (!found) return
      await library.open(found.origin).catch((error: unknown) => {
        if ('paths' in found.origin) sources.history.forget(found.origin)
        throw error
      })
    },
    reopenCollection: () => library.reload(),
    async showPuzzles({ name, puzzles }) {
      const text = puzzles.map((puzzle) => JSON.stringify(makeRecord(puzzle))).join('\n')
      await library.openList(await Collection.ofText(name, text), text)
    },
    async listedPuzzles({ from, count }) {
      const listed = library.view ? await library.puzzlesOf(library.view, from, count) : []
      return listed.map(({ puzzle, label }) => ({ ...puzzle, title: puzzle.title ?? label }))
    },
    async viewRows({ collection: id, from, count, margin }) {
      const view = library.viewOf(id)
      if (!view) return []
      const rows = await view.rowsInView(from, count, margin)
      return rows.map((row) => ({
        ...row,
        isConfirmed: Boolean(pictures.confirmedAt(view, row.index)),
      }))
    },
    pickRow: ({ collection: id, place }) => library.pickPlace(id, place),
    queryCollection: ({ collection: id, query }) => library.viewOf(id)?.ask(query),
    useTechniques: (only) => library.useTechniques(only),
    orderRating: (order) => library.view?.orderRating(order),
  }
  return {
    handlers,
    open,
    show(name, puzzles, onBoard) {
      const index = puzzles.findIndex((puzzle) => puzzleKey(puzzle) === onBoard)
      library.show(Collection.ofPuzzles(name, puzzles))
      if (index >= 0) library.mark(index, onBoard)
    },
    pickNextUnplayed: () => library.pickNextUnplayed(),
    async questionFor(path) {
      const file = await library.view?.collection.fileAt(path)
      return file && questionOnReplacing(file, { kept: 0 })
    },
  }
}
