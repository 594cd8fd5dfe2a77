import type { Supposition } from '../../src-shared/model/consequences'
import { innerSteps } from '../../src-shared/model/path'
import { assumedCandidate } from '../../src-shared/model/step'
import type { Cell, Digit } from '../../src-shared/model/vocabulary'

export interface SupposedDigit {
  readonly digit: Digit
  /** Its place in the order of the singles. The supposition's is 0. */
  readonly number: number
  /** There is a contradiction, which does not need it. */
  readonly isSpare: boolean
}

export function supposedDigits({ followed, refutation }: Supposition): Map<Cell, SupposedDigit> {
  const needed = refutation && innerSteps(refutation).map(({ place }) => place[0][0])
  const placed = [assumedCandidate(followed.assume), ...followed.steps.map(({ place }) => place[0])]
  return new Map(
    placed.map(([cell, digit], number) => [
      cell,
      { digit, number, isSpare: number > 0 && needed?.includes(cell) === false },
    ]),
  )
}
