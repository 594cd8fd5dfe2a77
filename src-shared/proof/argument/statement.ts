// A node is a statement in conjunctive normal form: clauses, of each of which a candidate holds.

import type { DrawnNode } from '../../model/argument'
import { distinct, excludes, keyOf } from '../../model/candidate'
import { range } from '../../model/geometry'
import { maskOf } from '../../model/mask'
import type { Position } from '../../model/position'
import type { Conclusions } from '../../model/step'
import type { Candidate } from '../../model/vocabulary'
import type { WrittenNode } from '../../model/written'
import { Choices } from '../choices'
import type { Options } from '../counting'
import type { ProofBudget } from '../fault'

export const NOTHING: Conclusions = { place: [], eliminate: [] }

export const optionsOf = (position: Position, { cells, digits }: DrawnNode): Candidate[] =>
  position.candidatesIn(cells, maskOf(digits))

/** Each digit lies in one of the cells. With more digits than cells, each cell holds one of them. */
export const clausesOfPart = (position: Position, { cells, digits }: DrawnNode): Options[] =>
  digits.length > cells.length
    ? cells.map((cell) => optionsOf(position, { cells: [cell], digits }))
    : digits.map((digit) => optionsOf(position, { cells, digits: [digit] }))

/** One of the parts holds: "or" is distributed over their clauses. */
export const clausesOf = (position: Position, { parts }: WrittenNode): Options[] =>
  parts.reduce<Options[]>(
    (clauses, part) =>
      clausesOfPart(position, part).flatMap((own) =>
        clauses.map((clause) => distinct([...clause, ...own])),
      ),
    [[]],
  )

/** Every candidate that must hold, or cannot, if all the sets are met. */
export function consequencesOf(
  position: Position,
  sets: readonly Options[],
  budget: ProofBudget,
): Conclusions {
  const { layout, geometry } = position
  const choices = new Choices(layout, sets, budget)
  const options = distinct(sets.flat())
  return {
    place: options.filter((each) => choices.refute({ eliminate: each }) !== undefined),
    eliminate: position
      .candidatesIn(range(geometry.cellCount))
      .filter((each) => options.some((option) => excludes(layout, option, each)))
      .filter((each) => choices.refute({ place: each }) !== undefined),
  }
}

/** A test for being one of some candidates. */
export function among(candidates: Options): (candidate: Candidate) => boolean {
  const keys = new Set(candidates.map((each) => keyOf(...each)))
  return (candidate) => keys.has(keyOf(...candidate))
}

export const outside = (candidates: Options, others: Options): Candidate[] => {
  const isOther = among(others)
  return candidates.filter((each) => !isOther(each))
}

export const common = (a: Conclusions, b: Conclusions): Conclusions => ({
  place: a.place.filter(among(b.place)),
  eliminate: a.eliminate.filter(among(b.eliminate)),
})

export const beyond = (a: Conclusions, b: Conclusions): Conclusions => ({
  place: outside(a.place, b.place),
  eliminate: outside(a.eliminate, b.eliminate),
})

export const together = (all: readonly Conclusions[]): Conclusions => ({
  place: distinct(all.flatMap(({ place }) => place)),
  eliminate: distinct(all.flatMap(({ eliminate }) => eliminate)),
})

export const isEmpty = ({ place, eliminate }: Conclusions): boolean =>
  place.length + eliminate.length === 0
