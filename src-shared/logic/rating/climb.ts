import type { Position } from '../../model/position'
import type { Premises } from '../../model/technique'
import type { Attempt, Deduction, Row } from './row'

/** Makes deductions until no row has any. Each is yielded first, and applied to `position` after. */
export function* climb(
  position: Position,
  rows: readonly Row[],
  premises: Premises,
): Generator<Deduction, void> {
  const attempt: Attempt = { position, premises, rating: 0 }
  while (!position.isFull) {
    const deductions = nextDeductions(rows, attempt)
    if (deductions.length === 0) return
    for (const deduction of deductions) {
      yield deduction
      attempt.rating = Math.max(attempt.rating, deduction.rating)
      position.apply(deduction)
    }
  }
}

/** What the first row that applies finds. A row is put off only while that cannot cost anything. */
function nextDeductions(rows: readonly Row[], attempt: Attempt): readonly Deduction[] {
  const putOff: Row[] = []
  let found: readonly Deduction[] = []
  for (const row of rows) {
    if (attempt.rating >= (row.putOffFrom ?? Infinity)) putOff.push(row)
    else found = row.find(attempt)
    if (found.length > 0) break
  }
  if (found.length > 0 && found[0].rating <= attempt.rating) return found
  for (const row of putOff) {
    const easier = row.find(attempt)
    if (easier.length > 0) return easier
  }
  return found
}
