import type { Position } from '../../model/position'
import type { Premises } from '../../model/technique'
import type { ExplainerRow, RatedConclusions, RatingRun } from './row'

/** Makes deductions until no row has any. Each is yielded first, and applied to `position` after. */
export function* climb(
  position: Position,
  rows: readonly ExplainerRow[],
  premises: Premises,
): Generator<RatedConclusions, void> {
  const run: RatingRun = { position, premises, rating: 0 }
  while (!position.isFull) {
    const deductions = nextDeductions(rows, run)
    if (deductions.length === 0) return
    for (const deduction of deductions) {
      yield deduction
      run.rating = Math.max(run.rating, deduction.rating)
      position.apply(deduction)
    }
  }
}

/** What the first row that applies finds. A row is put off only while that cannot cost anything. */
function nextDeductions(
  rows: readonly ExplainerRow[],
  run: RatingRun,
): readonly RatedConclusions[] {
  const putOff: ExplainerRow[] = []
  let found: readonly RatedConclusions[] = []
  for (const row of rows) {
    if (run.rating >= (row.putOffFrom ?? Infinity)) putOff.push(row)
    else found = row.find(run)
    if (found.length > 0) break
  }
  if (found.length > 0 && found[0].rating <= run.rating) return found
  for (const row of putOff) {
    const easier = row.find(run)
    if (easier.length > 0) return easier
  }
  return found
}
