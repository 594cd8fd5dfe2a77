import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import { WORKSPACE_FIELDS, type WorkspaceState } from '../../src-shared/contract/saved'
import { PuzzleSchema } from '../../src-shared/contract/schemas'
import type { Puzzle } from '../../src-shared/model/puzzle'
import type { SavedFormat } from './format'
import type { Grids } from './grids'
import type { AutosavedFile, Store } from './store'

/** Format 1 kept one edited grid in this file. A fixed id lets its move begin again after a kill. */
const FORMAT_1_GRID = '00000000-0000-4000-8000-000000000001'

interface KeptWorkspace extends WorkspaceState {
  /** The grid from format 1, for as long as this is its only copy on disk. */
  readonly draft?: Puzzle
}

export const WORKSPACE: SavedFormat<KeptWorkspace> = {
  schema: v.object({ ...WORKSPACE_FIELDS, draft: v.optional(PuzzleSchema) }),
  migrations: {
    2: (old) => (isDeepStrictEqual(old.draft, old.puzzle) ? { ...old, grid: FORMAT_1_GRID } : old),
  },
}

/** The file that says what is on the board. */
export class WorkspaceFile {
  private readonly file: AutosavedFile<KeptWorkspace>
  private draft: Puzzle | undefined

  constructor(
    store: Store,
    private readonly grids: Grids,
  ) {
    this.file = store.file('desk.json', 'The last open puzzle', WORKSPACE, { isWork: false })
  }

  async read(): Promise<WorkspaceState | undefined> {
    const kept = await this.file.read()
    if (!kept) return undefined
    const { draft, ...workspace } = kept
    if (draft && !(await this.grids.read(FORMAT_1_GRID))) {
      this.draft = draft
      await this.grids.save({ id: FORMAT_1_GRID, puzzle: draft })
    }
    // A grid is saved at every key and the workspace a moment later, so after a kill it is ahead.
    const grid = workspace.grid === undefined ? undefined : await this.grids.read(workspace.grid)
    return grid ? { ...workspace, puzzle: grid.puzzle } : { ...workspace, grid: undefined }
  }

  write(workspace: WorkspaceState): void {
    if (this.draft && this.grids.isSaved(FORMAT_1_GRID)) this.draft = undefined
    this.file.write({ ...workspace, draft: this.draft })
  }
}
