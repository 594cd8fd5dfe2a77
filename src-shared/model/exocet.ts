// What an Exocet is, and what follows from one. The finder, the checker and the words all read this.
import { ascending, boxOf, commonHouses, type Geometry, isLine } from './geometry'
import type { Lemma } from './lemma'
import { digitBit, digitsOf, maskOf, unionOf } from './mask'
import type { DigitCount, Exocet, ExocetPattern } from './patterns/exocet'
import type { Position } from './position'
import type { Candidate, Cell, Digit, HouseId, Mask } from './vocabulary'

export const baseDigits = ({ candidates }: Position, { base }: Pick<Exocet, 'base'>): Mask =>
  unionOf(base.map((cell) => candidates[cell]))

/** The digits that the targets may hold: the base's, and those locked in them. */
export const targetDigits = (position: Position, exocet: Omit<Exocet, 'counts'>): Mask =>
  baseDigits(position, exocet) | maskOf(exocet.locks?.map(({ digit }) => digit) ?? [])

export const holdersOf = (position: Position, cells: readonly Cell[], digit: Digit): Cell[] =>
  cells.filter((cell) => position.has(cell, digit))

/** The places in a house that covers must account for: not targets, and not closed by the base or a single. */
export function openPlaces(
  position: Position,
  { base, targets }: Omit<Exocet, 'counts'>,
  { digit, from, singles = [] }: Pick<DigitCount, 'digit' | 'from' | 'singles'>,
  house: HouseId,
): Cell[] {
  const holders = from === undefined ? holdersOf(position, base, digit) : [from]
  return position
    .cellsWith(house, digit)
    .filter((cell) => !targets.includes(cell))
    .filter((cell) => !holders.every((holder) => position.layout.sees(holder, cell)))
    .filter((cell) => !singles.some((single) => position.layout.sees(single.cell, cell)))
}

/** The lines across the base's own that pass through its box, but not through the base. */
function linesBesideBase(geometry: Geometry, base: readonly Cell[]): HouseId[] {
  const { housesOf } = geometry
  const line = commonHouses(geometry, base).find(isLine)
  const box = boxOf(geometry, base[0])
  return (line?.cells ?? [])
    .filter((cell) => boxOf(geometry, cell) === box && !base.includes(cell))
    .map((cell) => housesOf[cell][line?.kind === 'row' ? 1 : 0])
}

/** The cross-lines of a Junior or Senior Exocet: every count keeps to those beside the base and through the targets. */
export function crossLinesOf(
  geometry: Geometry,
  { base, targets }: Omit<Exocet, 'counts'>,
): HouseId[] {
  const across = geometry.housesOf[base[0]][0] === geometry.housesOf[base[1]][0] ? 1 : 0
  const throughTargets = targets.map((cell) => geometry.housesOf[cell][across])
  return ascending([...new Set([...linesBesideBase(geometry, base), ...throughTargets])])
}

export function kindOfExocet(position: Position, exocet: Exocet): 'junior' | 'senior' | 'general' {
  const { geometry } = position
  const { base, targets, counts } = exocet
  const lines = crossLinesOf(geometry, exocet)
  const isOnLines = ({ from, singles, houses }: DigitCount): boolean =>
    from === undefined && !singles && houses.every((house) => lines.includes(house))
  if (!counts.every(isOnLines)) return 'general'
  const along = geometry.houses[lines[0]].kind === 'column' ? 0 : 1
  const box = geometry.houses[boxOf(geometry, base[0]) ?? 0]
  const band = new Set(box.cells.map((cell) => geometry.housesOf[cell][along]))
  const boxes = new Set([base[0], ...targets].map((cell) => boxOf(geometry, cell)))
  const isInBand = targets.every((cell) => band.has(geometry.housesOf[cell][along]))
  return isInBand && boxes.size === 3 ? 'junior' : 'senior'
}

/** One of an Exocet's rules, at work. */
type ExocetRule =
  /** The targets lose the digits that the base lacks. */
  | { readonly by: 'targets' }
  /** A digit that no target has, or that would need both, is not in the base and so in no target. */
  | { readonly by: 'no-target' | 'both-targets'; readonly digit: Digit }
  /** `house` has the digit only in the base. With no house, it is in one of two bases. */
  | { readonly by: 'true-digit'; readonly digit: Digit; readonly house?: HouseId }
  | ({ readonly by: 'mirror-lacks' | 'mirror-cell' } & Mirror)
  /** `locked` takes one cell of the mirror, and the target's digit the other. */
  | ({ readonly by: 'mirror-locked'; readonly locked: Digit } & Mirror)

/** The cells beside the other target, which are all that its box has left for this target's digit. */
interface Mirror {
  readonly target: Cell
  readonly box: HouseId
  readonly cells: readonly Cell[]
}

export interface ExocetDeduction {
  readonly rule: ExocetRule
  readonly eliminate: readonly Candidate[]
  /** The houses and digits that it rests on, besides the counts. */
  readonly needs: readonly (readonly [HouseId, Digit])[]
}

/** Every rule that removes something which no rule before it does. */
export function deductionsOf(position: Position, { exocets }: ExocetPattern): ExocetDeduction[] {
  const all = [
    ...exocets.flatMap((exocet) => baseAndTargetRules(position, exocet)),
    ...(exocets.length === 1
      ? [...mirrorRules(position, exocets[0]), ...trueDigitRules(position, exocets[0])]
      : doubleRules(position, exocets)),
  ]
  const seen = new Set<string>()
  const isNew = (victim: Candidate): boolean =>
    !seen.has(victim.join()) && !!seen.add(victim.join())
  return all
    .map((deduction) => ({ ...deduction, eliminate: deduction.eliminate.filter(isNew) }))
    .filter(({ eliminate }) => eliminate.length > 0)
}

function baseAndTargetRules(position: Position, exocet: Exocet): ExocetDeduction[] {
  const { base, targets, locks = [], counts } = exocet
  const digits = baseDigits(position, exocet)
  const isLocked = ([cell, digit]: Candidate): boolean =>
    locks.some(
      (lock) => lock.digit === digit && position.geometry.housesOf[cell].includes(lock.house),
    )
  const rules: ExocetDeduction[] = [
    {
      rule: { by: 'targets' },
      eliminate: position.candidatesIn(targets, ~digits).filter((each) => !isLocked(each)),
      needs: [],
    },
  ]
  for (const digit of digitsOf(digits)) {
    const eliminate = position.candidatesIn([...base, ...targets], digitBit(digit))
    const own = counts.filter((count) => count.digit === digit)
    if (holdersOf(position, targets, digit).length === 0) {
      rules.push({ rule: { by: 'no-target', digit }, eliminate, needs: [] })
    } else if (
      own.every(({ singles, houses, covers }) => !singles && houses.length - covers.length > 1)
    ) {
      rules.push({ rule: { by: 'both-targets', digit }, eliminate, needs: [] })
    }
  }
  return rules
}

function mirrorRules(position: Position, exocet: Exocet): ExocetDeduction[] {
  const { geometry, layout } = position
  const { base, targets } = exocet
  const digits = baseDigits(position, exocet)
  if (exocet.locks) return []
  return targets.flatMap((target, i): ExocetDeduction[] => {
    const box = boxOf(geometry, targets[1 - i]) ?? 0
    const inBox = geometry.houses[box].cells
    const isClosed = (cell: Cell): boolean =>
      cell === targets[1 - i] ||
      layout.sees(cell, target) ||
      base.every((each) => layout.sees(cell, each))
    const cells = inBox.filter((cell) => !isClosed(cell))
    if (cells.length !== 2 || [target, ...base].some((cell) => inBox.includes(cell))) return []
    const mirror = { target, box, cells }
    const own = position.candidates[target] & digits
    const placed = maskOf(inBox.map((cell) => position.digits[cell]).filter(Boolean))
    const lacking = own & ~placed & ~unionOf(cells.map((cell) => position.candidates[cell]))
    const needsOf = (mask: Mask): [HouseId, Digit][] => digitsOf(mask).map((digit) => [box, digit])
    const rules: ExocetDeduction[] = [
      {
        rule: { by: 'mirror-lacks', ...mirror },
        eliminate: position.candidatesIn([target], lacking),
        needs: needsOf(lacking),
      },
    ]
    // A digit that the box has already asks nothing of the mirror's empty cells.
    if (own & placed) return rules
    const able = cells.filter((cell) => position.candidates[cell] & own)
    const locked = digitsOf(geometry.allDigits & ~digits & ~placed).find((digit) =>
      position.cellsWith(box, digit).every((cell) => cells.includes(cell)),
    )
    if (able.length === 1) {
      rules.push({
        rule: { by: 'mirror-cell', ...mirror },
        eliminate: position.candidatesIn(able, ~own),
        needs: needsOf(own),
      })
    } else if (locked) {
      const kept = own | digitBit(locked)
      rules.push({
        rule: { by: 'mirror-locked', locked, ...mirror },
        eliminate: position.candidatesIn(cells, ~kept),
        needs: needsOf(kept),
      })
    }
    return rules
  })
}

/** The candidates that a digit in the base would rule out, by way of its target and its covers. */
function victimsOfTrue(position: Position, exocet: Exocet, digit: Digit): Cell[] {
  const { geometry, layout } = position
  const { base, targets, counts } = exocet
  const isIn = (ids: readonly HouseId[], cell: Cell): boolean =>
    ids.some((id) => geometry.housesOf[cell].includes(id))
  const seesAll = (cells: readonly Cell[], cell: Cell): boolean =>
    holdersOf(position, cells, digit).every((holder) => layout.sees(holder, cell))
  const own = counts.filter((count) => count.digit === digit)
  return holdersOf(position, [...position.candidates.keys()], digit).filter(
    (cell) =>
      seesAll(base, cell) ||
      seesAll(targets, cell) ||
      own.every(
        ({ singles, houses, covers }) => !singles && isIn(covers, cell) && !isIn(houses, cell),
      ),
  )
}

function trueDigitRules(position: Position, exocet: Exocet): ExocetDeduction[] {
  return digitsOf(baseDigits(position, exocet)).flatMap((digit): ExocetDeduction[] => {
    const house = commonHouses(position.geometry, exocet.base).find(({ id }) =>
      position.cellsWith(id, digit).every((cell) => exocet.base.includes(cell)),
    )?.id
    if (house === undefined) return []
    const eliminate = position.candidatesIn(victimsOfTrue(position, exocet, digit), digitBit(digit))
    return [{ rule: { by: 'true-digit', digit, house }, eliminate, needs: [[house, digit]] }]
  })
}

function doubleRules(position: Position, [a, b]: readonly Exocet[]): ExocetDeduction[] {
  return digitsOf(baseDigits(position, a)).map((digit) => {
    const others = victimsOfTrue(position, b, digit)
    const cells = victimsOfTrue(position, a, digit).filter((cell) => others.includes(cell))
    return {
      rule: { by: 'true-digit', digit },
      eliminate: position.candidatesIn(cells, digitBit(digit)),
      needs: [],
    }
  })
}

/** Whether two Exocets have the same four digits, and none of them can be in both bases. */
export function areDouble(position: Position, a: Exocet, b: Exocet): boolean {
  const digits = baseDigits(position, a)
  const cells = [a, b].flatMap(({ base, targets }) => [...base, ...targets])
  if (digits !== baseDigits(position, b) || digitsOf(digits).length !== 4) return false
  const waysOf = ({ base, targets }: Exocet, digit: Digit): Cell[][] =>
    holdersOf(position, base, digit).flatMap((cell) =>
      holdersOf(position, targets, digit).map((target) => [cell, target]),
    )
  const clash = (one: Cell[], other: Cell[]): boolean =>
    one.some((cell) => other.some((each) => position.layout.sees(cell, each)))
  return (
    new Set(cells).size === cells.length &&
    digitsOf(digits).every((digit) =>
      waysOf(a, digit).every((one) => waysOf(b, digit).every((other) => clash(one, other))),
    )
  )
}

/** For each candidate of the base, that it is false or a target has its digit; and the other way round. */
export function claimsOf(position: Position, exocet: Exocet): Pick<Lemma, 'claim' | 'oneOf'>[] {
  const digits = baseDigits(position, exocet)
  const claims = (
    kind: 'base' | 'target',
    from: readonly Cell[],
    to: readonly Cell[],
  ): Pick<Lemma, 'claim' | 'oneOf'>[] =>
    position.candidatesIn(from, digits).map((at) => ({
      claim: { kind, at },
      oneOf: [
        ...position.candidatesIn([at[0]], targetDigits(position, exocet) & ~digitBit(at[1])),
        ...position.candidatesIn(to, digitBit(at[1])),
      ],
    }))
  return [
    ...claims('base', exocet.base, exocet.targets),
    ...claims('target', exocet.targets, exocet.base),
    ...unequalClaims(position, exocet),
  ]
}

/** The targets hold different digits, which is news unless they see each other. */
function unequalClaims(position: Position, exocet: Exocet): Pick<Lemma, 'claim' | 'oneOf'>[] {
  const { targets: cells } = exocet
  if (cells.length > 2 || position.layout.sees(cells[0], cells[1])) return []
  const digits = baseDigits(position, exocet)
  return digitsOf(digits & position.candidates[cells[0]] & position.candidates[cells[1]]).map(
    (digit) => ({
      claim: { kind: 'unequal', digit, cells },
      oneOf: position.candidatesIn(cells, digits & ~digitBit(digit)),
    }),
  )
}
