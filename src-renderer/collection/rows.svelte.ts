import type { ListRow, CollectionState } from '../../src-shared/contract/library'
import { call } from '../services/ipc'

/** Rows beyond each edge of the view, so that gentle scrolling never shows a gap. */
const MARGIN = 8

interface RowRange {
  readonly collection: CollectionState
  readonly from: number
  readonly count: number
}

/** Whether the rows fetched for one view still serve another. Any update of the collection may change them. */
const serves = (fetched: RowRange, view: RowRange): boolean =>
  fetched.collection === view.collection &&
  view.from >= fetched.from - MARGIN / 2 &&
  view.from + view.count <= fetched.from + fetched.count + MARGIN / 2

/** The rows in and about the view. One request is out at a time, and always for the latest view. */
export class RowsInView {
  private loaded: { from: number; rows: readonly ListRow[] } = $state.raw({ from: 0, rows: [] })
  private wanted: RowRange | undefined
  private fetched: RowRange | undefined
  private isLoading = false

  at(place: number): ListRow | undefined {
    return this.loaded.rows[place - this.loaded.from]
  }

  async show(view: RowRange): Promise<void> {
    this.wanted = view
    if (this.isLoading) return
    this.isLoading = true
    while (!this.fetched || !serves(this.fetched, this.wanted)) {
      await this.fetch((this.fetched = this.wanted))
    }
    this.isLoading = false
  }

  private async fetch({ collection, from, count }: RowRange): Promise<void> {
    const asked = { collection: collection.id, from, count, margin: MARGIN }
    // A file that cannot be read is reported with its collection, and the last rows stay up.
    const fresh = await call('viewRows', asked).catch(() => undefined)
    if (!fresh) return
    // An entry that is on screen keeps its identity, so that its thumbnail is not drawn again.
    const rows = fresh.map((row) => {
      const { entry } = this.loaded.rows.find(({ index }) => index === row.index) ?? row
      return { ...row, entry }
    })
    this.loaded = { from: Math.max(from - MARGIN, 0), rows }
  }
}
