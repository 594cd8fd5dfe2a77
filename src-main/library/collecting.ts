import type { CollectingCalls } from '../../src-shared/contract/library'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Handlers } from '../ipc/gate'
import { STARTER, type ReadingRoom } from './reading-room'
import { checkRoomFor, type OwnCollections } from './own-collections'

/** Changes the user's own collections, and keeps the open one in step. */
export function collectingHandlers(
  own: OwnCollections,
  room: ReadingRoom,
): Handlers<CollectingCalls> {
  /** The id of the open collection, if it is the user's own. */
  function openId(): string | undefined {
    const origin = room.view?.origin
    return origin && 'own' in origin ? origin.own : undefined
  }

  function idOf(shelf: number): string {
    const id = room.viewOf(shelf) && openId()
    if (!id) throw new Error('That collection is no longer open.')
    return id
  }

  async function refresh(id: string): Promise<void> {
    if (id === openId()) await room.reload()
  }

  async function listed(): Promise<Puzzle[]> {
    const { view } = room
    if (!view?.shelf.isComplete) throw new Error('The collection is still being read.')
    checkRoomFor(view.listed)
    const rows = await view.rows(0, view.listed)
    return rows.flatMap(({ entry }) => ('puzzle' in entry ? entry.puzzle : []))
  }

  return {
    async saveToCollection({ collection, puzzle }) {
      const puzzles = puzzle ? [puzzle] : await listed()
      if (typeof collection === 'string') {
        await own.add(collection, puzzles)
        await refresh(collection)
      } else await own.create(collection.name, puzzles)
      return puzzles.length
    },
    async removePicked(shelf) {
      const id = idOf(shelf)
      const index = room.view?.pickedIndex
      if (index === undefined) throw new Error('The puzzle on the board is not from this list.')
      room.mark()
      await own.removePuzzle(id, index)
      await refresh(id)
    },
    async renameCollection({ collection: shelf, name }) {
      const id = idOf(shelf)
      await own.rename(id, name)
      await refresh(id)
    },
    async deleteCollection(shelf) {
      await own.delete(idOf(shelf))
      await room.list(STARTER)
    },
  }
}
