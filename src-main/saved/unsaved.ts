// What the user is told of work that is not on disk.
import { listOf } from '../../src-shared/model/notation'
import type { Unsaved } from './save-queue'

const distinct = (texts: readonly string[]): string[] => [...new Set(texts)]

/** `Your game and the settings`. */
export function namesOf(unsaved: readonly Unsaved[]): string {
  const names = distinct(unsaved.map(({ name }) => name)).map((name) => {
    const isSeveral = unsaved.filter((each) => each.name === name).length > 1
    return isSeveral ? `${name}s` : name
  })
  return listOf(names.map((name, i) => (i > 0 ? name.toLowerCase() : name)))
}

export const causesOf = (unsaved: readonly Unsaved[]): string =>
  listOf(distinct(unsaved.map(({ cause }) => cause)))

/** For as long as saves fail. A file that is left untouched has had a notice of its own. */
export function warningOf(failures: readonly Unsaved[], folder: string): string | undefined {
  const retried = failures.filter(({ isRetried }) => isRetried)
  if (retried.length === 0) return undefined
  const work = retried.filter(({ isWork }) => isWork)
  const advice =
    work.length > 0
      ? `${namesOf(work)} could not be saved yet. Nothing is lost while the app stays open, and it keeps trying.`
      : 'You can carry on, and it keeps trying.'
  return `Ergo Sudoku cannot save in ${folder}: ${causesOf(retried)}. ${advice}`
}
