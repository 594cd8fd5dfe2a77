import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import { wholeNumber } from '../../src-shared/model/schemas'
import type { AutosavedFile, Store } from '../saved/store'
import { type Origin, OriginSchema } from './origin'

const MOST_RECENT = 10

/** The collection last open, and the index of the entry that was on the board. */
interface LastOpened {
  readonly origin: Origin
  readonly picked?: number
}

interface HistoryState {
  readonly recent: readonly Origin[]
  readonly last?: LastOpened
}

const HistorySchema: v.GenericSchema<unknown, HistoryState> = v.object({
  recent: v.array(OriginSchema),
  last: v.optional(v.object({ origin: OriginSchema, picked: v.optional(wholeNumber()) })),
})

const without = (origins: readonly Origin[], origin: Origin): Origin[] =>
  origins.filter((each) => !isDeepStrictEqual(each, origin))

/** What the library remembers between launches. */
export class History {
  private readonly file: AutosavedFile<HistoryState>
  state: Promise<HistoryState>

  /** The file is not read until `attached`, when the page can be told of any trouble with it. */
  constructor(
    store: Store,
    attached: Promise<void>,
    /** Told of each collection that later ones push out of the recent. */
    private readonly onDrop: (origin: Origin) => void,
  ) {
    const name = 'The list of recent collections'
    this.file = store.file('library.json', name, { schema: HistorySchema }, { isWork: false })
    this.state = attached.then(async () => (await this.file.read()) ?? { recent: [] })
  }

  /** A collection that has no other place in the menu also goes to the head of the recent. */
  mark(last: LastOpened): void {
    const { origin } = last
    this.change(({ recent }) => {
      if ('own' in origin || 'bundled' in origin) return { recent, last }
      const all = [origin, ...without(recent, origin)]
      for (const dropped of all.slice(MOST_RECENT)) this.onDrop(dropped)
      return { recent: all.slice(0, MOST_RECENT), last }
    })
  }

  forget(origin: Origin): void {
    this.change((state) => ({ ...state, recent: without(state.recent, origin) }))
  }

  private change(edit: (state: HistoryState) => HistoryState): void {
    this.state = this.state.then((state) => {
      const next = edit(state)
      this.file.write(next)
      return next
    })
  }
}
