// What Show why may claim. It has seen only two of the solutions, and one clash of perhaps several.
import { cellName, listOf } from '../../src-shared/model/notation'
import type { Cell } from '../../src-shared/model/vocabulary'

const MOST_NAMED = 12

/** Clues elsewhere may rule out both, so none of these cells is said to need one. */
export function describeDifference(differing: readonly Cell[], size: number): string {
  const names = differing.map((cell) => cellName(size, cell))
  const named = names.length <= MOST_NAMED ? `, ${listOf(names)}` : ''
  return (
    `Here are two of its solutions. They differ in the ${names.length} tinted cells${named}. ` +
    'A clue in one of those would tell these two apart, but there may be other solutions too.'
  )
}

/** Only digits and sums are tried, and some of those may have been too hard to judge. */
export function describeNoRepair(hasCages: boolean, hasAllRepairs: boolean): string {
  const change = `change to one digit${hasCages ? ' or sum' : ''}`
  return `No ${change} ${hasAllRepairs ? 'gives' : 'was found to give'} a puzzle with one solution`
}
