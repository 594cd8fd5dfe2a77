import { countBits } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Cell } from '../../../model/vocabulary'
import { perPosition } from '../../memo'
import { deadlySet, type DeadlySet } from './deadly-set'
import { evenPairings } from './pairings'

/** The ways in which a few candidates are all that keep the grid from a bivalue universal grave. */
export const graves: (position: Position) => DeadlySet[] = perPosition((position) => {
  const cells: Cell[] = []
  let roofSize = 0
  for (let cell = 0; cell < position.digits.length; cell++) {
    if (position.digits[cell]) continue
    cells.push(cell)
    // Every rule needs a roof that one house holds or one cell sees.
    if (countBits(position.candidates[cell]) > 2 && ++roofSize > position.size) return []
  }
  if (roofSize === 0) return []
  return evenPairings(position, cells).map((pairing) => deadlySet(position, cells, pairing))
})
