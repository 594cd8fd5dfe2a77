import * as v from 'valibot'
import { emptyPuzzle } from '../../model/puzzle'
import type { Digit } from '../../model/vocabulary'
import { refusal, type PuzzleOrFault } from '../format'
import { withNotes, withValues } from '../marks'
import { beyondNotes, ignoring, isObject, shaped, without, type JsonObject } from './fields'
import { variantFault } from './variants'

const Save = v.object({
  cells: v.array(
    v.object({
      position: v.strictTuple([v.number(), v.number()]),
      value: v.optional(v.number(), 0),
      fixed: v.optional(v.boolean(), false),
      earmarks: v.optional(v.array(v.number()), []),
    }),
  ),
})

/** GNOME Sudoku's saved game, which lists only the cells that hold something. */
export function parseGnomeSave(data: JsonObject): PuzzleOrFault | undefined {
  const first: unknown = Array.isArray(data.cells) && data.cells[0]
  if (!isObject(first) || !('position' in first)) return undefined
  const unread = without(data, ['cells'])
  const parsed = shaped(Save, data, ({ cells }) => {
    const puzzle = emptyPuzzle([3, 3])
    const [givens, digits] = [[...puzzle.givens], [...puzzle.givens]]
    const notes: Digit[][] = givens.map(() => [])
    for (const { position, value, fixed, earmarks } of cells) {
      if (!position.every((index) => /^[0-8]$/.test(String(index)))) {
        return refusal(`its cell at [${position.join(', ')}] lies off the grid`)
      }
      const cell = position[0] * puzzle.size + position[1]
      givens[cell] = fixed ? value : 0
      digits[cell] = value
      notes[cell] = earmarks
    }
    return withNotes(withValues({ ...puzzle, givens }, digits), notes)
  })
  return variantFault(unread) ?? ignoring(parsed, beyondNotes(unread))
}
