import type { CollectionState } from '../../src-shared/contract/library'
import { YOUR_GAMES } from '../../src-shared/contract/saved'
import type { Query } from '../../src-shared/library/query'
import { puzzleKey } from '../../src-shared/model/identity'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { call, on } from '../services/ipc'
import { notices } from '../services/notices.svelte'
import { workspace } from '../services/workspace.svelte'

/** The page's side of the library. */
class Library {
  /** What the main process last said of the open collection. */
  collection: CollectionState | undefined = $state.raw()
  /** What the controls ask for. The list follows, once it has been found. */
  query: Query = $state.raw({})
  dialog: 'save' | 'export' | 'export-list' | 'rename' | 'delete' | undefined = $state()
  /** The name of the collection that the last puzzle went to, where the next may well go. */
  lastSavedTo: string | undefined
  /** What was saved there, if it was one of the user's grids, which may be changed and saved again. */
  lastSavedGrid: { readonly id: string; readonly puzzle: Puzzle } | undefined

  private picked: Puzzle | undefined

  /** Follows the main process for as long as the page lives. */
  attach(): void {
    on('collection', (collection) => {
      if (collection.id !== this.collection?.id) this.query = collection.query
      this.collection = collection
    })
    on('picked', ({ puzzle, notice, doubts, ...options }) => {
      workspace.open((this.picked = puzzle), options)
      if (notice) notices.tell(`In this puzzle’s record, ${notice}.`)
      if (doubts) notices.problem(doubts)
    })
    on('progress', () => {
      const isOnGames = this.collection?.key === undefined && this.collection?.name === YOUR_GAMES
      void (isOnGames ? this.listGames() : call('refreshProgress')).catch(notices.problem)
    })
    workspace.onOpen(() => {
      if (workspace.puzzle !== this.picked) void call('leaveList')
    })
    call('attachLibrary', workspace.opened && puzzleKey(workspace.puzzle)).catch(notices.problem)
  }

  /** False if there is none. The board is left alone. */
  listGames(): Promise<boolean> {
    return call('showGames', puzzleKey(workspace.puzzle))
  }

  ask(query: Query): void {
    if (!this.collection) return
    this.query = query
    call('queryCollection', { collection: this.collection.id, query }).catch(notices.problem)
  }

  refine(change: Query): void {
    this.ask({ ...this.query, ...change })
  }
}

export const library: Library = new Library()
