import * as v from 'valibot'
import type { GamesCalls } from '../src-shared/contract/games'
import { puzzleKey } from '../src-shared/model/identity'
import { FinishSchema, withFinish } from '../src-shared/play/statistics'
import type { AppContext } from './context'
import type { Handlers } from './ipc/handlers'
import type { LibraryService } from './library'

const STATISTICS = { schema: v.object({ finishes: v.pipe(v.array(FinishSchema), v.readonly()) }) }

export function setUpGames(
  { saved, games }: AppContext,
  library: LibraryService,
): Handlers<GamesCalls> {
  const statistics = saved.file('statistics.json', 'Your statistics', STATISTICS)
  const finishes = async () => (await statistics.read())?.finishes ?? []

  return {
    progressOf: (puzzle) => games.surveyed.then(() => games.progressOf(puzzleKey(puzzle))),
    listFinishes: () => saved.inTurn(finishes),
    saveFinish: (finish) =>
      saved.inTurn(async () =>
        statistics.write({ finishes: withFinish(await finishes(), finish) }),
      ),
    pickNextUnplayed: () => games.surveyed.then(library.pickNextUnplayed),
  }
}
