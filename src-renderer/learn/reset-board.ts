import { selection } from '../board/selection.svelte'
import { zoom } from '../board/zoom.svelte'
import { workspace } from '../services/workspace.svelte'

/** Clears the selection and zoom that the views share, until the returned function puts them back. */
export function resetBoard(): () => void {
  const { opened } = workspace
  const { cells, cursor } = selection
  const { level } = zoom
  Object.assign(selection, { cells: [], cursor: 0 })
  zoom.level = 0
  return () => {
    if (workspace.opened !== opened) return
    Object.assign(selection, { cells, cursor })
    zoom.level = level
  }
}
