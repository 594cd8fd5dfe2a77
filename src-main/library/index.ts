import { app } from 'electron'
import type { LibraryCalls } from '../../src-shared/contract/library'
import { makeRecord } from '../../src-shared/formats/json/record'
import { messageOf } from '../../src-shared/message'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Context } from '../context'
import type { ReplaceQuestion } from '../file-dialogs'
import type { Handlers } from '../ipc/gate'
import { copy, paste } from './clipboard'
import { collectingHandlers } from './collecting'
import { exportHandlers } from './export'
import { questionOnReplacing } from './overwrite'
import { ReadingRoom } from './reading-room'
import { Shelf } from './shelf'
import { Sources } from './sources'

export interface Library {
  readonly handlers: Handlers<LibraryCalls>
  /** Opens files or folders that the user chose. It may be called before the page has loaded. */
  open(paths: readonly string[]): Promise<void>
  /** Lists puzzles that are kept elsewhere, and opens the first. */
  show(name: string, puzzles: readonly Puzzle[]): Promise<void>
  /** What to ask before something that holds no puzzles replaces a file of the open collection. */
  questionFor(path: string): Promise<ReplaceQuestion | undefined>
}

export function setUpLibrary(context: Context): Library {
  const { send, saved, games, dialogs } = context
  // A problem waits for the page, which would otherwise never hear of it.
  let attach = (): void => {}
  const attached = new Promise<void>((resolve) => (attach = resolve))
  const report = (error: unknown): void =>
    void attached.then(() => send('problem', messageOf(error)))

  const sources = new Sources(saved, attached, report)
  const room = new ReadingRoom(context, sources, report)
  let opening = Promise.resolve()
  let loads = 0
  app.on('will-quit', () => room.view?.close())
  void games.surveyed.then(() => room.view?.refreshProgress())

  async function open(paths: readonly string[]): Promise<void> {
    if (paths.length === 0) return
    void attached.then(() => dialogs.remember('open', paths[0]))
    await (opening = room.open({ paths }).catch(report))
  }

  const handlers: Handlers<LibraryCalls> = {
    ...exportHandlers(context, room),
    ...collectingHandlers(sources.own, room),
    async attachLibrary(onBoard) {
      attach()
      room.view?.announce()
      // A puzzle that was opened before the page first loaded went unheard.
      const isUnheard = loads++ === 0 || !onBoard
      if (room.picked && isUnheard) send('picked', room.picked)
      await opening
      await room.resume(onBoard)
    },
    leaveList: () => room.mark(),
    refreshProgress: () => room.view?.refreshProgress(),
    chooseFiles: async (kind) => open(await dialogs.open(kind)),
    pastePuzzles: () => paste(room),
    copyPuzzle: ({ puzzle, withMarks }) => copy(puzzle, withMarks),
    collectionLinks: async () => (await sources.shortcuts()).map(({ shortcut }) => shortcut),
    async openLink(key) {
      const found = (await sources.shortcuts()).find(({ shortcut }) => shortcut.key === key)
      if (!found) return
      await room.open(found.origin).catch((error: unknown) => {
        if ('paths' in found.origin) sources.history.forget(found.origin)
        throw error
      })
    },
    reopenCollection: () => room.reload(),
    async showPuzzles({ name, puzzles }) {
      const text = puzzles.map((puzzle) => JSON.stringify(makeRecord(puzzle))).join('\n')
      await room.openList(await Shelf.ofText(name, text), text)
    },
    async listedPuzzles({ from, count }) {
      const rows = (await room.view?.rows(from, count)) ?? []
      return rows.flatMap(({ entry, label }) =>
        'puzzle' in entry ? { ...entry.puzzle, title: entry.puzzle.title ?? label } : [],
      )
    },
    viewRows: ({ collection: shelf, from, count, margin }) =>
      room.viewOf(shelf)?.rowsInView(from, count, margin) ?? [],
    pickRow: ({ collection: shelf, place }) => room.pickPlace(shelf, place),
    queryCollection: ({ collection: shelf, query }) => room.viewOf(shelf)?.ask(query),
    orderRating: (order) => room.view?.orderRating(order),
  }
  return {
    handlers,
    open,
    show: (name, puzzles) => room.show(Shelf.ofPuzzles(name, puzzles)),
    async questionFor(path) {
      const file = await room.view?.shelf.fileAt(path)
      return file && questionOnReplacing(file, { kept: 0 })
    },
  }
}
