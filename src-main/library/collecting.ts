import type { CollectingCalls } from '../../src-shared/contract/library'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Handlers } from '../ipc/handlers'
import { STARTER, type OpenLibrary } from './open-library'
import { checkRoomFor, type OwnCollections } from './own-collections'

/** Changes the user's own collections, and keeps the open one in step. */
export function collectingHandlers(
  own: OwnCollections,
  library: OpenLibrary,
): Handlers<CollectingCalls> {
  /** The id of the open collection, if it is the user's own. */
  function openId(): string | undefined {
    const origin = library.view?.origin
    return origin && 'own' in origin ? origin.own : undefined
  }

  function idOf(viewId: number): string {
    const id = library.viewOf(viewId) && openId()
    if (!id) throw new Error('That collection is no longer open.')
    return id
  }

  async function refresh(id: string): Promise<void> {
    if (id === openId()) await library.reload()
  }

  async function listed(): Promise<Puzzle[]> {
    const { view } = library
    if (!view?.collection.isComplete) throw new Error('The collection is still being read.')
    checkRoomFor(view.listed)
    return (await library.puzzlesOf(view, 0, view.listed)).map(({ puzzle }) => puzzle)
  }

  return {
    async saveToCollection({ collection, puzzle, replacing }) {
      const puzzles = puzzle ? [puzzle] : await listed()
      if (typeof collection === 'string') {
        await own.add(collection, puzzles, replacing)
        await refresh(collection)
      } else await own.create(collection.name, puzzles)
      return puzzles.length
    },
    async removePicked(viewId) {
      const id = idOf(viewId)
      const index = library.view?.pickedIndex
      if (index === undefined) throw new Error('The puzzle on the board is not from this list.')
      library.mark()
      await own.removePuzzle(id, index)
      await refresh(id)
    },
    async renameCollection({ collection: viewId, name }) {
      const id = idOf(viewId)
      await own.rename(id, name)
      await refresh(id)
    },
    async deleteCollection(viewId) {
      await own.delete(idOf(viewId))
      await library.list(STARTER)
    },
  }
}
