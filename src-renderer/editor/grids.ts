// The user's grids: whatever is typed or edited is kept as one, from its first change.
import type { Grid } from '../../src-shared/contract/saved'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { call } from '../app/ipc'
import { notices } from '../app/notices.svelte'
import { workspace } from '../app/workspace.svelte'

export const nameOf = ({ puzzle, label }: Grid): string => puzzle.title ?? label ?? 'Your grid'

/** Puts an edit on the board, and saves it. */
export function applyEdit(puzzle: Puzzle): void {
  workspace.grid ??= { id: crypto.randomUUID(), original: workspace.puzzle }
  workspace.puzzle = puzzle
  const edit = { ...workspace.grid, puzzle, label: workspace.opened?.label }
  call('saveGrid', edit).catch(notices.problem)
}

export function openGrid(grid: Grid): void {
  workspace.open(grid.puzzle, { view: 'edit', label: nameOf(grid), grid: grid.id })
}

export async function openLatestGrid(): Promise<void> {
  const latest = (await call('listGrids')).at(0)
  if (latest) openGrid(latest)
  else notices.tell('You have not typed a grid yet.')
}

/** It may stay on the board, where a further edit would make a new grid of it. */
export function deleteGrid({ id }: Grid): void {
  if (workspace.grid?.id === id) workspace.grid = undefined
  call('deleteGrid', id).catch(notices.problem)
}
