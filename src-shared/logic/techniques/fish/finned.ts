import type { HouseKind } from '../../../model/geometry'
import type { FishPattern } from '../../../model/patterns/fish'
import type { Position } from '../../../model/position'
import type { Cell, Digit, HouseId } from '../../../model/vocabulary'
import type { Finding } from '../../technique'
import { templatesOf } from '../../templates'
import { withoutSpareTruths } from '../../trim'
import { type FishFinding, fishOf } from './finding'
import { type FishSides, shortfalls } from './shortfalls'

export type Species = 'finned' | 'sashimi' | 'franken' | 'mutant'

const LINES: readonly FishSides[] = [
  { bases: ['row'], covers: ['column'] },
  { bases: ['column'], covers: ['row'] },
]
const WITH_BOXES: readonly FishSides[] = LINES.map(({ bases, covers }) => ({
  bases: [...bases, 'box', 'extra'],
  covers: [...covers, 'box', 'extra'],
}))
const ANY: readonly HouseKind[] = ['row', 'column', 'box', 'extra']

const SIDES: Record<Species, readonly FishSides[]> = {
  finned: LINES,
  sashimi: LINES,
  franken: WITH_BOXES,
  mutant: [{ bases: ANY, covers: ANY }],
}

const MAX_TRIES_A_DIGIT = 20_000

/** Fish of `count` bases that have fins, boxes or mixed lines: one for each set of eliminations. */
export function* fishOfSpecies(
  position: Position,
  species: Species,
  count: number,
): Generator<Finding> {
  const search = `${species} ${count}`
  for (let digit = 1; digit <= position.size; digit++) {
    const { victims, exhausted } = templatesOf(position, digit)
    if (victims.length === 0 || exhausted.has(search)) continue
    const shown = new Set<string>()
    for (const fish of fishAgainst(position, digit, victims, SIDES[species], count)) {
      const effect = fish.eliminate
        .map(([cell]) => cell)
        .sort((a, b) => a - b)
        .join()
      if (shown.has(effect) || speciesOf(position, fish.pattern) !== species) continue
      const trimmed = withoutSpareTruths(position, fish)
      if (trimmed.because.length < count && hidesSmallerFish(position, trimmed, species)) continue
      shown.add(effect)
      yield fish
    }
    if (shown.size === 0) exhausted.add(search)
  }
}

function* fishAgainst(
  position: Position,
  digit: Digit,
  victims: readonly Cell[],
  allSides: readonly FishSides[],
  count: number,
): Generator<FishFinding> {
  const { houses, housesOf } = position.geometry
  const budget = { tries: MAX_TRIES_A_DIGIT }
  for (const victim of victims) {
    if (budget.tries <= 0) return
    const fish = allSides.flatMap((sides) =>
      shortfalls(position, [victim, digit], count, sides, budget).flatMap(({ bases, covers }) =>
        housesOf[victim]
          .filter((last) => sides.covers.includes(houses[last].kind))
          .filter((last) =>
            position
              .cellsWith(last, digit)
              .some((cell) => housesOf[cell].filter((id) => bases.includes(id)).length === 1),
          )
          .map((last) => fishOf(position, digit, bases, [...covers, last])),
      ),
    )
    yield* fish.sort((a, b) => a.pattern.fins.length - b.pattern.fins.length)
  }
}

/**
 * Whether a fish with a spare base only dresses up a smaller one. A large mutant need not: the rest
 * of its bases may suffice for a reason that is no fish at all.
 */
function hidesSmallerFish(position: Position, fish: FishFinding, species: Species): boolean {
  if (species !== 'mutant' || fish.because.length < 2) return true
  const budget = { tries: MAX_TRIES_A_DIGIT }
  const [sides] = SIDES.mutant
  return fish.pattern.bases.some(
    (_, count) =>
      count > 1 && shortfalls(position, fish.eliminate[0], count, sides, budget).length > 0,
  )
}

/** Undefined for a basic fish. */
export function speciesOf(position: Position, fish: FishPattern): Species | undefined {
  const { digit, bases, covers, fins } = fish
  const kindOf = (id: HouseId) => position.geometry.houses[id].kind
  const fits = (sides: FishSides): boolean =>
    bases.every((id) => sides.bases.includes(kindOf(id))) &&
    covers.every((id) => sides.covers.includes(kindOf(id)))
  if (!LINES.some(fits)) return WITH_BOXES.some(fits) ? 'franken' : 'mutant'
  if (fins.length === 0) return undefined
  // Without its fins, a sashimi fish would fall apart into singles.
  const isSashimi = bases.some(
    (base) => position.cellsWith(base, digit).filter((cell) => !fins.includes(cell)).length < 2,
  )
  return isSashimi ? 'sashimi' : 'finned'
}
