// Each search starts from a candidate to remove, and keeps to rings whose guardians all exclude it.
import { keyOf } from '../../../model/candidate'
import { countBits, digitsOf } from '../../../model/mask'
import type { GuardedPattern } from '../../../model/patterns/guardians'
import type { Position } from '../../../model/position'
import type { Cell, HouseId, Mask } from '../../../model/vocabulary'
import { excludedByAll } from '../../lemmas'
import { digitByDigit } from '../../memo'
import { templatesOf } from '../../templates'

const LENGTHS = [5, 7, 9, 11]
/** The links that the search for one ring may follow. */
const MAX_WORK = 5000

interface Link {
  readonly from: Cell
  readonly to: Cell
}

/** The shortest odd ring of five links or more, by iterative deepening. `mayFollow` says if a link may come next. */
function shortestRing<L extends Link>(
  links: readonly L[],
  mayFollow: (path: readonly L[], link: L) => boolean,
): L[] | undefined {
  const linksFrom = new Map<Cell, L[]>()
  for (const link of links)
    if (!linksFrom.get(link.from)?.push(link)) linksFrom.set(link.from, [link])
  const path: L[] = []
  let work = 0
  const extend = (start: Cell, at: Cell, length: number): boolean => {
    for (const link of linksFrom.get(at) ?? []) {
      const isLast = path.length === length - 1
      // A ring is found from its lowest cell.
      if (isLast ? link.to !== start : link.to <= start || path.some(({ to }) => to === link.to))
        continue
      if (++work > MAX_WORK || !mayFollow(path, link)) continue
      path.push(link)
      if (isLast || extend(start, link.to, length)) return true
      path.pop()
    }
    return false
  }
  const starts = [...linksFrom.keys()]
  const isFound = LENGTHS.some(
    (length) => length <= starts.length && starts.some((start) => extend(start, start, length)),
  )
  return isFound ? path : undefined
}

type Ring = Exclude<GuardedPattern, { kind: 'tridagon' }>

const shortestFirst = (rings: Ring[]): Ring[] =>
  rings.sort((a, b) => a.cells.length - b.cells.length)

const brokenWingsByDigit = digitByDigit((position, digit) =>
  templatesOf(position, digit).victims.flatMap((victim): Ring[] => {
    const links: (Link & { house: HouseId })[] = []
    for (const { id: house } of position.geometry.houses) {
      const places = position.cellsWith(house, digit)
      const unseen = places.filter((cell) => !position.layout.sees(cell, victim))
      if (unseen.length > 2) continue
      for (const from of places) {
        for (const to of places) {
          if (from !== to && unseen.every((cell) => cell === from || cell === to))
            links.push({ from, to, house })
        }
      }
    }
    const isIn = (house: HouseId, cell: Cell): boolean =>
      position.geometry.housesOf[cell].includes(house)
    // No house of the ring holds a third of its cells.
    const ring = shortestRing(links, (path, link) =>
      path.every(({ house, from }, i) =>
        link.to === path[0].from
          ? i === 0 || !isIn(link.house, from)
          : !isIn(house, link.to) && !isIn(link.house, from),
      ),
    )
    if (!ring) return []
    return [
      {
        kind: 'broken-wing',
        digit,
        cells: ring.map(({ from }) => from),
        houses: ring.map(({ house }) => house),
      },
    ]
  }),
)

export const brokenWings = (position: Position): Ring[] =>
  shortestFirst(brokenWingsByDigit(position))

export function bivalueOddagons(position: Position): Ring[] {
  const { candidates, layout } = position
  const pairs = new Set(candidates.filter((mask) => countBits(mask) === 2))
  const rings = [...pairs].flatMap((pair) =>
    cellsByVictim(position, pair).flatMap((cells): Ring[] => {
      const links = cells.flatMap((from) =>
        cells.filter((to) => layout.sees(from, to)).map((to) => ({ from, to })),
      )
      // Two cells that saw each other across the ring would make a smaller one.
      const ring = shortestRing(
        links,
        (path, { to }) =>
          to === path.at(0)?.from || path.slice(1).every(({ from }) => !layout.sees(from, to)),
      )
      return ring
        ? [{ kind: 'bivalue-oddagon', digits: digitsOf(pair), cells: ring.map(({ from }) => from) }]
        : []
    }),
  )
  return shortestFirst(rings)
}

/** For each candidate, the cells with both digits whose other candidates all exclude it, if they are enough for a ring. */
function cellsByVictim(position: Position, pair: Mask): Cell[][] {
  const { candidates, layout } = position
  const holders = [...candidates.keys()].filter((cell) => (candidates[cell] & pair) === pair)
  if (holders.length < LENGTHS[0]) return []
  const bare = holders.filter((cell) => candidates[cell] === pair)
  const groups = new Map<number, Cell[]>()
  for (const cell of holders) {
    if (candidates[cell] === pair) continue
    for (const victim of excludedByAll(
      layout,
      position.candidatesIn([cell], ~pair),
      (at) => candidates[at],
    )) {
      groups.set(keyOf(...victim), [...(groups.get(keyOf(...victim)) ?? bare), cell])
    }
  }
  return [...groups.values()].filter(({ length }) => length >= LENGTHS[0])
}
