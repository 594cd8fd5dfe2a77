import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import { WORKSPACE_FIELDS, type WorkspaceState } from '../../src-shared/contract/saved'
import { PuzzleSchema } from '../../src-shared/contract/schemas'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { Shape } from './format'
import type { Grids } from './grids'
import type { AutosavedFile, Store } from './store'

/** Format 1 kept one edited grid, in the desk. A fixed id lets its move be begun again after a kill. */
const FORMAT_1_GRID = '00000000-0000-4000-8000-000000000001'

interface KeptDesk extends WorkspaceState {
  /** The grid from format 1, for as long as this is its only copy on disk. */
  readonly draft?: Puzzle
}

export const DESK: Shape<KeptDesk> = {
  schema: v.object({ ...WORKSPACE_FIELDS, draft: v.optional(PuzzleSchema) }),
  migrations: {
    2: (old) => (isDeepStrictEqual(old.draft, old.puzzle) ? { ...old, grid: FORMAT_1_GRID } : old),
  },
}

/** The file that says what is on the board. */
export class DeskFile {
  private readonly file: AutosavedFile<KeptDesk>
  private draft: Puzzle | undefined

  constructor(
    store: Store,
    private readonly grids: Grids,
  ) {
    this.file = store.file('desk.json', 'The last open puzzle', DESK, { isWork: false })
  }

  async read(): Promise<WorkspaceState | undefined> {
    const kept = await this.file.read()
    if (!kept) return undefined
    const { draft, ...desk } = kept
    if (draft && !(await this.grids.read(FORMAT_1_GRID))) {
      this.draft = draft
      await this.grids.save({ id: FORMAT_1_GRID, puzzle: draft })
    }
    // A grid is saved at every key and the desk a moment later, so after a kill the grid is ahead.
    const grid = desk.grid === undefined ? undefined : await this.grids.read(desk.grid)
    return grid ? { ...desk, puzzle: grid.puzzle } : { ...desk, grid: undefined }
  }

  write(desk: WorkspaceState): void {
    if (this.draft && this.grids.isSaved(FORMAT_1_GRID)) this.draft = undefined
    this.file.write({ ...desk, draft: this.draft })
  }
}
