import { MAX_LISTED } from '../../../sums/arrangements'
import type { Equation } from '../../../sums/equation'
import { digitsOf } from '../../../model/mask'
import type { Cell, Mask } from '../../../model/vocabulary'
import type { Scene } from '../../scene'
import { joined, list, say, type Phrase, type Words } from '../../words'

/** So many separate reasons fit in the words. More go in an argument that folds open. */
export const MAX_INLINE = 3

export const inTurn = (parts: readonly Words[]): Words => joined(parts, '; ')

/** A signed number, or a cage's sum with the signed digits that come off it. */
type Term = number | readonly number[]

const valueOf = (term: Term): number =>
  typeof term === 'number' ? term : term.reduce((sum, each) => sum + each)

function written(terms: readonly Term[]): string {
  return terms
    .map((term, i) => {
      const parts = [term].flat()
      const sign = parts[0] < 0 ? -1 : 1
      const text =
        parts.length > 1 ? `(${written(parts.map((part) => part * sign))})` : Math.abs(parts[0])
      return i === 0 && sign > 0 ? text : ` ${sign < 0 ? '-' : '+'} ${text}`
    })
    .join('')
}

/** `17 - 5 = 12`, or `45 - (20 - 3) = 28`. */
export const arithmetic = (terms: readonly Term[]): string =>
  `${written(terms)} = ${valueOf(terms.map(valueOf))}`

export const placedIn = ({ position }: Scene, cells: readonly Cell[]): number[] =>
  cells.map((cell) => position.digits[cell]).filter(Boolean)

export const negated = (terms: readonly number[]): number[] => terms.map((term) => -term)

/** `r1c1 + r1c2 - r2c3`. */
export const formula = (
  scene: Scene,
  { cells, added }: Equation,
  name = (cell: Cell): Phrase => scene.cell(cell),
): Words =>
  cells.flatMap((cell, i) => say`${i === 0 ? '' : i < added ? ' + ' : ' - '}${name(cell)}`)

/** `{1,5,9}`. */
export const setCode = (scene: Scene, set: Mask): string =>
  `{${digitsOf(set).map((digit) => scene.digit(digit))}}`

/** `{1,5,9} or {2,4,9}`, or how many they are where that is too long to read. */
export const setsWords = (scene: Scene, sets: readonly Mask[]): Words =>
  sets.length > MAX_LISTED
    ? say`one of ${sets.length} combinations`
    : list(
        sets.map((set) => setCode(scene, set)),
        'or',
      )
