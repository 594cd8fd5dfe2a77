import { countBits, digitsOf, maskOf } from '../../../model/mask'
import type { Combination } from '../../../model/patterns/als'
import type { Position } from '../../../model/position'
import { cellTruth } from '../../../model/truth'
import type { Cell, Digit } from '../../../model/vocabulary'
import { type Finding, patternsOf, type Technique } from '../../technique'
import { type Alignment, alignments } from './alignments'
import { alsTechnique } from './technique'

export const alignedPairExclusion: Technique = alsTechnique((position) => exclusions(position, 2), {
  id: 'aligned-pair-exclusion',
  name: 'Aligned Pair Exclusion',
  rating: 6.2,
  names: patternsOf('aligned-exclusion', ({ base }) => base.length === 2),
  idea: 'A candidate goes if every way to pair it with a second cell’s digit would empty a two-candidate cell that sees both.',
  lesson:
    'Pick two cells and list every pair of digits that they could take together. Cross out any pair that would empty a two-candidate cell which sees them both, and any repeat if they see each other. A candidate that is left in no pair goes.',
})

export const alignedTripleExclusion: Technique = alsTechnique(
  (position) => exclusions(position, 3),
  {
    id: 'aligned-triple-exclusion',
    name: 'Aligned Triple Exclusion',
    rating: 7.5,
    names: patternsOf('aligned-exclusion', ({ base }) => base.length === 3),
    idea: 'A candidate goes if every way to fill two more cells beside it would empty a cell that sees all three.',
    lesson:
      'Pick three cells and list the ways to fill them together. Cross out any way that repeats a digit in a house, or that would take every candidate from a cell which sees all three. A candidate that is left in no way goes.',
  },
)

function* exclusions(position: Position, count: 2 | 3): Generator<Finding> {
  const waysOf = ({ base }: Alignment): number => countWays(position, base)
  for (const alignment of alignments(position, count).sort((a, b) => waysOf(a) - waysOf(b))) {
    yield findingOf(position, alignment)
  }
}

const countWays = ({ candidates }: Position, cells: readonly Cell[]): number =>
  cells.reduce((ways, cell) => ways * countBits(candidates[cell]), 1)

function findingOf(position: Position, { base, excluders, lost }: Alignment): Finding {
  const { layout, candidates, size } = position
  const repeats = (digits: readonly Digit[]): boolean =>
    base.some((a, i) => base.some((b, j) => digits[i] === digits[j] && layout.sees(a, b)))
  const smallestFirst = excluders.toSorted(
    (a, b) => countBits(candidates[a]) - countBits(candidates[b]),
  )
  const ruledOut = base
    .reduce<Digit[][]>(
      (heads, cell) => heads.flatMap((head) => digitsOf(candidates[cell]).map((d) => [...head, d])),
      [[]],
    )
    .filter((digits) => digits.some((digit, i) => lost[i] & maskOf([digit])))
    .map((digits): Combination => {
      if (repeats(digits)) return { digits }
      return {
        digits,
        empties: smallestFirst.find((cell) => !(candidates[cell] & ~maskOf(digits))),
      }
    })
  // A base cell's own truth is needed only to remove a candidate from another.
  const filled = base.filter((_, i) => lost.some((digits, j) => digits && j !== i))
  const emptied = new Set(ruledOut.flatMap(({ empties }) => empties ?? []))
  return {
    eliminate: base.flatMap((cell, i) => position.candidatesIn([cell], lost[i])),
    pattern: { kind: 'aligned-exclusion', base, ruledOut },
    because: [...filled, ...emptied].map((cell) => cellTruth(size, cell)),
  }
}
