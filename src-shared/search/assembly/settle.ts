import {
  decremented,
  filled,
  inEachField,
  intersection,
  nonEmpty,
  ofAllFields,
  ofOtherFields,
  spareBits,
  union,
  withoutLowest,
} from './fields'
import { ofOtherBands, setVector, vectorAt } from './position'

/**
 * Applies singles and locked candidates until nothing changes. False on a contradiction.
 * Each round works on the whole grid, which is quicker than branching on what has changed.
 */
export function settle(position: usize): bool {
  let left = i32x4.splat(-1)
  let middle = left
  let right = left
  while (true) {
    const held = intersection(
      settleStack(position, 0),
      settleStack(position, 1),
      settleStack(position, 2),
    )
    if (v128.any_true(v128.andnot(spareBits(), held))) return false
    arrangeBands(position)

    // Lanes only lose bits, and three cannot overflow, so an unchanged total means no change.
    const changes = union(
      v128.xor(left, (left = totalOf(position, 0))),
      v128.xor(middle, (middle = totalOf(position, 1))),
      v128.xor(right, (right = totalOf(position, 2))),
    )
    if (!v128.any_true(changes)) return true
  }
}

function totalOf(position: usize, stack: i32): v128 {
  const upper = i32x4.add(vectorAt(position, 0, stack), vectorAt(position, 1, stack))
  return i32x4.add(upper, vectorAt(position, 2, stack))
}

/** The cells that have one digit, and nothing in the others. */
function singlesOf(cells: v128): v128 {
  return v128.andnot(cells, filled(nonEmpty(withoutLowest(cells))))
}

/** A cell with a `hidden` single keeps only that. Of two it keeps one, and its box then fails. */
function keepHidden(cells: v128, hidden: v128): v128 {
  const less = decremented(hidden)
  const whereNone = filled(v128.andnot(spareBits(), less))
  return v128.and(cells, v128.or(v128.andnot(hidden, less), whereNone))
}

/**
 * Naked and hidden singles in each box of a stack, and pointing along its columns. Returns the
 * spare bits of the boxes' columns that have no empty cell.
 */
function settleStack(position: usize, stack: i32): v128 {
  let top = vectorAt(position, 0, stack)
  let middle = vectorAt(position, 1, stack)
  let bottom = vectorAt(position, 2, stack)

  const inTop = singlesOf(top)
  const inMiddle = singlesOf(middle)
  const inBottom = singlesOf(bottom)
  const beside = ofOtherFields(union(inTop, inMiddle, inBottom))
  top = v128.andnot(top, union(beside, inMiddle, inBottom))
  middle = v128.andnot(middle, union(beside, inTop, inBottom))
  bottom = v128.andnot(bottom, union(beside, inTop, inMiddle))

  const column = union(top, middle, bottom)
  const otherColumns = ofOtherFields(column)
  const onlyTop = v128.andnot(top, union(otherColumns, middle, bottom))
  const onlyMiddle = v128.andnot(middle, union(otherColumns, top, bottom))
  const onlyBottom = v128.andnot(bottom, union(otherColumns, top, middle))
  const pointedAt = ofOtherBands(v128.andnot(column, otherColumns))
  top = v128.andnot(keepHidden(top, onlyTop), pointedAt)
  middle = v128.andnot(keepHidden(middle, onlyMiddle), pointedAt)
  bottom = v128.andnot(keepHidden(bottom, onlyBottom), pointedAt)

  setVector(position, 0, stack, top)
  setVector(position, 1, stack, middle)
  setVector(position, 2, stack, bottom)
  return intersection(nonEmpty(top), nonEmpty(middle), nonEmpty(bottom))
}

/**
 * A digit takes a different box in each row of a band. It stays where a row crosses a box only if
 * the other two rows can share the other two boxes: a 3 by 3 matching, for all digits at once.
 */
function arrangeBands(position: usize): void {
  const a0 = ofAllFields(vectorAt(position, 0, 0))
  const a1 = ofAllFields(vectorAt(position, 0, 1))
  const a2 = ofAllFields(vectorAt(position, 0, 2))
  const b0 = ofAllFields(vectorAt(position, 1, 0))
  const b1 = ofAllFields(vectorAt(position, 1, 1))
  const b2 = ofAllFields(vectorAt(position, 1, 2))
  const c0 = ofAllFields(vectorAt(position, 2, 0))
  const c1 = ofAllFields(vectorAt(position, 2, 1))
  const c2 = ofAllFields(vectorAt(position, 2, 2))
  keep(position, 0, 0, matched(b1, b2, c1, c2))
  keep(position, 0, 1, matched(b0, b2, c0, c2))
  keep(position, 0, 2, matched(b0, b1, c0, c1))
  keep(position, 1, 0, matched(a1, a2, c1, c2))
  keep(position, 1, 1, matched(a0, a2, c0, c2))
  keep(position, 1, 2, matched(a0, a1, c0, c1))
  keep(position, 2, 0, matched(a1, a2, b1, b2))
  keep(position, 2, 1, matched(a0, a2, b0, b2))
  keep(position, 2, 2, matched(a0, a1, b0, b1))
}

/** The digits that two rows can have in different boxes of two. */
function matched(upperLeft: v128, upperRight: v128, lowerLeft: v128, lowerRight: v128): v128 {
  return v128.or(v128.and(upperLeft, lowerRight), v128.and(upperRight, lowerLeft))
}

function keep(position: usize, row: i32, stack: i32, digits: v128): void {
  setVector(position, row, stack, v128.and(vectorAt(position, row, stack), inEachField(digits)))
}
