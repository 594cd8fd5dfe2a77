import { baseDigits, crossLinesOf, holdersOf, openPlaces } from '../../../model/exocet'
import type { Geometry } from '../../../model/geometry'
import { digitsOf } from '../../../model/mask'
import type { DigitCount, Exocet } from '../../../model/patterns/exocet'
import type { Position } from '../../../model/position'
import type { Cell, HouseId } from '../../../model/vocabulary'

type Cells = Omit<Exocet, 'counts'>
type Subject = Pick<DigitCount, 'digit' | 'from' | 'singles'>

/** The most houses in one count, where they are of one kind and where they are mixed. */
const MOST_PARALLEL = 6
const MOST_MIXED = 4
/** The choices of houses that one search for a count may try. */
const MAX_WORK = 3000

/** The Junior or Senior Exocet on these cells, if the cross-lines prove every digit. */
export function onCrossLines(position: Position, cells: Cells): Exocet | undefined {
  const counts: DigitCount[] = []
  for (const digit of digitsOf(baseDigits(position, cells))) {
    const count = countOnCrossLines(position, cells, { digit })
    if (!count) return undefined
    counts.push(count)
  }
  return { ...cells, counts }
}

/** The Exocet on these cells, with whatever houses prove each digit, for both base cells or for each. */
export function onAnyHouses(position: Position, cells: Cells): Exocet | undefined {
  const counts: DigitCount[] = []
  for (const digit of digitsOf(baseDigits(position, cells))) {
    const forBoth =
      countOnCrossLines(position, cells, { digit }) ?? anyCount(position, cells, { digit })
    const own = forBoth
      ? [forBoth]
      : holdersOf(position, cells.base, digit).map(
          (from) =>
            anyCount(position, cells, { digit, from }) ??
            countAfterSingles(position, cells, { digit, from }),
        )
    if (!own.every((count) => count !== undefined)) return undefined
    counts.push(...own)
  }
  return { ...cells, counts }
}

/** A house that needs the digit, with its places that covers must take, and those with its targets. */
interface Need {
  readonly house: HouseId
  readonly open: readonly Cell[]
  readonly places: readonly Cell[]
}

function needsAmong(
  position: Position,
  cells: Cells,
  subject: Subject,
  houses: readonly HouseId[],
): Need[] {
  return houses.flatMap((house) => {
    const all = position.cellsWith(house, subject.digit)
    if (all.length === 0 || all.some((cell) => cells.base.includes(cell))) return []
    const open = openPlaces(position, cells, subject, house)
    return { house, open, places: [...open, ...all.filter((cell) => cells.targets.includes(cell))] }
  })
}

/** All the cross-lines with as few covers as will do, since a digit that needs both targets is false. */
function countOnCrossLines(
  position: Position,
  cells: Cells,
  subject: Subject,
): DigitCount | undefined {
  const { geometry } = position
  const needs = needsAmong(position, cells, subject, crossLinesOf(geometry, cells))
  const count =
    countOf(geometry, needs, needs.length - 2) ?? smallestCount(geometry, needs, needs.length)
  return count && { ...subject, ...count }
}

function anyCount(position: Position, cells: Cells, subject: Subject): DigitCount | undefined {
  const { geometry } = position
  const among = (houses: Geometry['houses'], most: number): Count | undefined =>
    smallestCount(
      geometry,
      needsAmong(
        position,
        cells,
        subject,
        houses.map(({ id }) => id),
      ),
      most,
    )
  const count =
    [among(geometry.rows, MOST_PARALLEL), among(geometry.columns, MOST_PARALLEL)]
      .filter((each) => each !== undefined)
      .sort((a, b) => a.houses.length - b.houses.length)
      .at(0) ?? among(geometry.houses, MOST_MIXED)
  return count && { ...subject, ...count }
}

/** A count that holds once the digit's singles are placed, with only the singles that it needs. */
function countAfterSingles(
  position: Position,
  cells: Cells,
  subject: Subject,
): DigitCount | undefined {
  const houses = position.geometry.houses.map(({ id }) => id)
  const singles: { house: HouseId; cell: Cell }[] = []
  for (;;) {
    const needs = needsAmong(position, cells, { ...subject, singles }, houses)
    const next = needs.find(
      ({ open }) => open.length === 1 && !singles.some(({ cell }) => cell === open[0]),
    )
    if (!next || needs.some(({ open }) => open.length === 0)) break
    singles.push({ house: next.house, cell: next.open[0] })
  }
  const count = singles.length > 0 ? anyCount(position, cells, { ...subject, singles }) : undefined
  if (!count) return undefined
  const openIn = (some: typeof singles, house: HouseId): string =>
    openPlaces(position, cells, { ...subject, singles: some }, house).join()
  const counted = count.houses
  let kept = singles
  for (const spare of singles.toReversed()) {
    const others = kept.filter((single) => single !== spare)
    const isSpare =
      others.every(({ house, cell }, i) => openIn(others.slice(0, i), house) === String(cell)) &&
      counted.every((house) => openIn(others, house) === openIn(singles, house))
    if (isSpare) kept = others
  }
  return { ...count, singles: kept }
}

type Count = Pick<DigitCount, 'houses' | 'covers'>

/** The fewest houses, with no place in common, that one cover fewer accounts for. */
function smallestCount(
  geometry: Geometry,
  needs: readonly Need[],
  most: number,
): Count | undefined {
  let work = 0
  const extend = (chosen: Need[], from: number, size: number): Count | undefined => {
    const count = ++work > MAX_WORK ? undefined : countOf(geometry, chosen, size - 1)
    if (!count || chosen.length === size) return count
    for (let i = from; i < needs.length; i++) {
      const isApart = chosen.every(
        ({ places }) => !places.some((cell) => needs[i].places.includes(cell)),
      )
      const found = isApart && extend([...chosen, needs[i]], i + 1, size)
      if (found) return found
    }
    return undefined
  }
  for (let size = 1; size <= Math.min(most, needs.length); size++) {
    const count = extend([], 0, size)
    if (count) return count
  }
  return undefined
}

function countOf(
  geometry: Geometry,
  needs: readonly Need[],
  mostCovers: number,
): Count | undefined {
  const houses = needs.map(({ house }) => house)
  const cells: Cell[] = []
  for (const { open } of needs) cells.push(...open)
  const covers = coverOf(geometry, cells, houses, mostCovers)
  return covers && { houses, covers: covers.sort((a, b) => a - b) }
}

/** At most so many houses, none of the `counted`, that hold all the cells: set cover, by branch and bound. */
function coverOf(
  geometry: Geometry,
  cells: readonly Cell[],
  counted: readonly HouseId[],
  most: number,
): HouseId[] | undefined {
  if (needsMoreThan(geometry, cells, counted, most)) return undefined
  if (cells.length === 0) return []
  const { housesOf } = geometry
  for (const house of housesOf[cells[0]]) {
    if (counted.includes(house)) continue
    const left = cells.filter((cell) => !housesOf[cell].includes(house))
    const rest = coverOf(geometry, left, counted, most - 1)
    if (rest) return [house, ...rest]
  }
  return undefined
}

/** Cells of which no two share a house that may cover them need a cover each. */
function needsMoreThan(
  { housesOf }: Geometry,
  cells: readonly Cell[],
  counted: readonly HouseId[],
  most: number,
): boolean {
  const taken: HouseId[] = []
  let apart = 0
  for (const cell of cells) {
    if (housesOf[cell].some((house) => taken.includes(house))) continue
    if (++apart > most) break
    for (const house of housesOf[cell]) if (!counted.includes(house)) taken.push(house)
  }
  return apart > most
}
