import { countBits, isSingle } from './mask'
import type { Cell, Fault, HouseId, Mask } from './vocabulary'

const MIN_SIZE = 4
export const MAX_SIZE = 25

export type BoxShape = readonly [rows: number, columns: number]

/** A jigsaw's regions count as boxes. An `extra` house is one that lies over the other three kinds. */
export type HouseKind = 'row' | 'column' | 'box' | 'extra'

/** Cells that hold every digit once, as a rule describes them. */
export interface HouseSpec {
  readonly kind: HouseKind
  /** What one such house is called, and several: `box` and `boxes`. */
  readonly noun: string
  readonly plural: string
  /** Among the houses of that noun, from 0. */
  readonly index: number
  /** In words: `box 2`, `the rising diagonal`. */
  readonly name: string
  /** In truths and notation: `b2`, `d1`. */
  readonly code: string
  /** In ascending order. */
  readonly cells: readonly Cell[]
  /** It follows from the other houses, so a repeat in it breaks no stated rule. */
  readonly isImplied?: boolean
}

export interface House extends HouseSpec {
  readonly id: HouseId
}

/** The houses of a grid, listed once, so that nothing else needs to know its size or its shape. */
export interface Geometry {
  readonly size: number
  readonly cellCount: number
  readonly allDigits: Mask
  readonly houses: readonly House[]
  readonly rows: readonly House[]
  readonly columns: readonly House[]
  /** In the reading order of their first cells. They cover the grid, unless there are none. */
  readonly boxes: readonly House[]
  readonly extras: readonly House[]
  /** Each cell's houses, in order: its row, its column, its box if it has one, and any others. */
  readonly housesOf: readonly (readonly HouseId[])[]
  /** Where each cell stands within each of those. */
  readonly slotsOf: readonly (readonly number[])[]
  /** The other cells of each cell's houses. */
  readonly peers: readonly (readonly Cell[])[]
  /** The houses that share two cells or more with each house. */
  readonly overlaps: readonly (readonly Overlap[])[]
}

interface Overlap {
  readonly house: HouseId
  /** The shared cells, as places in the house whose overlap this is. */
  readonly slots: Mask
}

/** The squarest box with no more rows than columns. A prime size has none. */
export function defaultBox(size: number): BoxShape | undefined {
  for (let rows = Math.floor(Math.sqrt(size)); rows >= 2; rows--) {
    if (size % rows === 0) return [rows, size / rows]
  }
  return undefined
}

export function range(length: number): number[] {
  const numbers: number[] = []
  for (let i = 0; i < length; i++) numbers.push(i)
  return numbers
}

/** Every size that a grid with rectangular boxes can have. */
export const SIZES: readonly number[] = range(MAX_SIZE + 1).filter((size) => defaultBox(size))

export const sizeFault = (size: number): Fault =>
  Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE
    ? undefined
    : `the size is ${size}, but grids run from ${MIN_SIZE}x${MIN_SIZE} to ${MAX_SIZE}x${MAX_SIZE}`

/** Why a grid cannot have rectangular boxes of this shape. */
export function shapeFault(size: number, box: BoxShape | undefined = defaultBox(size)): Fault {
  const fault = sizeFault(size)
  if (fault) return fault
  if (!box || !defaultBox(size)) return `${size} is prime, so a ${size}x${size} grid has no boxes`
  const [rows, columns] = box
  if (!box.every((side) => Number.isInteger(side) && side >= 2) || rows * columns !== size) {
    return `boxes of ${rows} by ${columns} do not fit a ${size}x${size} grid`
  }
  return undefined
}

export const ascending = (cells: readonly Cell[]): Cell[] => cells.toSorted((a, b) => a - b)

/** The cells of each label, in the order in which the labels first occur. */
export function cellsByLabel<Label>(labels: Iterable<Label>): Map<Label, Cell[]> {
  const groups = new Map<Label, Cell[]>()
  for (const [cell, label] of [...labels].entries()) {
    if (!groups.get(label)?.push(cell)) groups.set(label, [cell])
  }
  return groups
}

/** Why the cells of something with this name are none, or are not all on the grid. */
export function cellsFault(size: number, name: string, cells: readonly Cell[]): Fault {
  const stray = cells.find((cell) => !Number.isInteger(cell) || cell < 0 || cell >= size * size)
  if (stray !== undefined)
    return `${name} lies off the grid: a ${size}x${size} has no cell ${stray}`
  return cells.length === 0 ? `${name} has no cells` : undefined
}

type Series = Pick<HouseSpec, 'kind' | 'noun'> & { plural?: string; letter: string }

/** Houses that go by number: `row 1` or `r1`, `row 2` or `r2`, and so on. */
export const numberedHouses = (
  { kind, noun, plural = `${noun}s`, letter }: Series,
  lists: readonly (readonly Cell[])[],
): HouseSpec[] =>
  lists.map((cells, index) => ({
    kind,
    noun,
    plural,
    index,
    name: `${noun} ${index + 1}`,
    code: `${letter}${index + 1}`,
    cells: ascending(cells),
  }))

/** The rows and columns of a grid, with the houses that its rules add, boxes first. */
export function makeGeometry(size: number, added: readonly HouseSpec[]): Geometry {
  const lines = (cellAt: (line: number, slot: number) => Cell): Cell[][] =>
    range(size).map((line) => range(size).map((slot) => cellAt(line, slot)))
  const houses = [
    ...numberedHouses(
      { kind: 'row', noun: 'row', letter: 'r' },
      lines((row, column) => row * size + column),
    ),
    ...numberedHouses(
      { kind: 'column', noun: 'column', letter: 'c' },
      lines((column, row) => row * size + column),
    ),
    ...added,
  ].map(({ kind, noun, plural, index, name, code, cells, isImplied = false }, id): House => {
    // Every house has the same fields in the same order, which keeps the hot loops monomorphic.
    return { id, kind, noun, plural, index, name, code, cells, isImplied }
  })

  const cellCount = size * size
  const housesOf: HouseId[][] = range(cellCount).map(() => [])
  const slotsOf: number[][] = range(cellCount).map(() => [])
  for (const house of houses) {
    house.cells.forEach((cell, slot) => {
      housesOf[cell].push(house.id)
      slotsOf[cell].push(slot)
    })
  }
  const peers = housesOf.map((ids, cell) =>
    ascending([...new Set(ids.flatMap((id) => houses[id].cells))].filter((peer) => peer !== cell)),
  )
  const ofKind = (kind: HouseKind): House[] => houses.filter((house) => house.kind === kind)
  return {
    size,
    cellCount,
    allDigits: (1 << size) - 1,
    houses,
    rows: ofKind('row'),
    columns: ofKind('column'),
    boxes: ofKind('box'),
    extras: ofKind('extra'),
    housesOf,
    slotsOf,
    peers,
    overlaps: houses.map((house) => overlapsOf(house, housesOf)),
  }
}

function overlapsOf({ id, cells }: House, housesOf: Geometry['housesOf']): Overlap[] {
  const shared = new Map<HouseId, Mask>()
  cells.forEach((cell, slot) => {
    for (const other of housesOf[cell]) shared.set(other, (shared.get(other) ?? 0) | (1 << slot))
  })
  return [...shared]
    .filter(([house, slots]) => house !== id && !isSingle(slots))
    .sort(([a], [b]) => a - b)
    .map(([house, slots]) => ({ house, slots }))
}

export const isLine = ({ kind }: House): boolean => kind === 'row' || kind === 'column'

/** A cell's box or jigsaw region, unless the grid has none. */
export const boxOf = ({ boxes, housesOf }: Geometry, cell: Cell): HouseId | undefined =>
  boxes.length > 0 ? housesOf[cell][2] : undefined

/** The houses that hold every one of `cells`. */
export function commonHouses(geometry: Geometry, cells: readonly Cell[]): House[] {
  const { housesOf, houses } = geometry
  return housesOf[cells[0]]
    .filter((id) => cells.every((cell) => housesOf[cell].includes(id)))
    .map((id) => houses[id])
}

/** For work that depends on the houses alone. */
export function perGeometry<T>(work: (geometry: Geometry) => T): (geometry: Geometry) => T {
  const results = new WeakMap<Geometry, T>()
  return (geometry) => {
    let result = results.get(geometry)
    if (result === undefined) results.set(geometry, (result = work(geometry)))
    return result
  }
}

/** The most cells that two houses share. */
export const longestOverlapOf: (geometry: Geometry) => number = perGeometry(({ overlaps }) =>
  overlaps.flat().reduce((most, { slots }) => Math.max(most, countBits(slots)), 1),
)
