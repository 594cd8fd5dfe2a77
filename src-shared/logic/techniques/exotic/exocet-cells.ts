// Where to look for Exocets. Templates only suggest the cells: the counts are the proof.
import { baseDigits } from '../../../model/exocet'
import { boxOf, commonHouses, isLine } from '../../../model/geometry'
import { countBits, digitsOf } from '../../../model/mask'
import type { Exocet } from '../../../model/patterns/exocet'
import type { Position } from '../../../model/position'
import type { Cell, Mask } from '../../../model/vocabulary'
import { perDigit } from '../../memo'
import { hasTemplateAvoiding } from '../../templates'

/** A digit that more rows need, or that takes more work to lay out, is not laid out. */
const MOST_OPEN_ROWS = 9
const MAX_WORK = 10_000

/** By cell: every way to lay the digit out through it, as a cell for each row that needs one. */
const templatesThrough = perDigit((position, digit): Map<Cell, Cell[][]> | undefined => {
  const { geometry, layout } = position
  const rows = geometry.rows
    .map(({ id }) => position.cellsWith(id, digit))
    .filter(({ length }) => length > 0)
  if (rows.length > MOST_OPEN_ROWS) return undefined
  rows.sort((a, b) => a.length - b.length)
  const through = new Map(rows.flat().map((cell): [Cell, Cell[][]] => [cell, []]))
  const chosen: Cell[] = []
  let work = 0
  const extend = (): void => {
    if (++work > MAX_WORK) return
    if (chosen.length === rows.length) {
      const template = [...chosen]
      for (const cell of template) through.get(cell)?.push(template)
      return
    }
    for (const cell of rows[chosen.length]) {
      if (chosen.some((other) => layout.sees(cell, other))) continue
      chosen.push(cell)
      extend()
      chosen.pop()
    }
  }
  extend()
  return work > MAX_WORK ? undefined : through
})

/** Each base with two cells, one of which every template of a base digit through the base uses. */
export function* basesAndTargets(position: Position): Generator<Omit<Exocet, 'counts'>> {
  for (const base of bases(position)) {
    const tables = digitsOf(baseDigits(position, { base })).map((digit) =>
      templatesThrough(position, digit),
    )
    if (tables.includes(undefined)) {
      // Counts are dear to rule out, and one template is enough to show that there is none.
      const inBase = position.candidatesIn(base)
      yield* inBand(position, base).filter(
        ({ targets }) => !inBase.some((each) => hasTemplateAvoiding(position, each, targets)),
      )
      continue
    }
    yield* inBand(position, base).filter(({ locks }) => locks)
    const templates = tables.flatMap((table) => base.flatMap((cell) => table?.get(cell) ?? []))
    const found = new Set<string>()
    for (const first of templates.at(0) ?? []) {
      if (base.includes(first)) continue
      for (const second of sharedByAll(templates, first)) {
        const targets = [Math.min(first, second), Math.max(first, second)]
        if (base.includes(second) || found.has(targets.join())) continue
        found.add(targets.join())
        yield { base, targets }
      }
    }
  }
}

/**
 * Targets in two other boxes of the band. Off the base's line, a target is the only cell of its
 * cross-line there with base digits, or one of two that have another digit locked in them.
 */
function inBand(position: Position, base: readonly Cell[]): Omit<Exocet, 'counts'>[] {
  const { geometry, candidates } = position
  const { houses, housesOf } = geometry
  const digits = baseDigits(position, { base })
  const along = housesOf[base[0]][0] === housesOf[base[1]][0] ? 0 : 1
  const home = boxOf(geometry, base[0]) ?? 0
  const band = new Set(houses[home].cells.map((cell) => housesOf[cell][along]))
  band.delete(housesOf[base[0]][along])
  const choices = (along === 0 ? geometry.columns : geometry.rows).flatMap((line) => {
    const cells = line.cells.filter(
      (cell) => candidates[cell] & digits && band.has(housesOf[cell][along]),
    )
    if (cells.length === 0 || cells.length > 2 || boxOf(geometry, cells[0]) === home) return []
    const locks = cells.length === 1 ? [] : locksIn(position, cells, ~digits).slice(0, 1)
    return cells.length === 1 + locks.length ? { cells, locks, box: boxOf(geometry, cells[0]) } : []
  })
  return choices.flatMap((a, i) =>
    choices.slice(i + 1).flatMap((b) => {
      const locks = [...a.locks, ...b.locks]
      if (a.box === b.box || (locks.length > 1 && locks[0].digit === locks[1].digit)) return []
      return { base, targets: [...a.cells, ...b.cells], ...(locks.length > 0 && { locks }) }
    }),
  )
}

const locksIn = (
  position: Position,
  [a, b]: readonly Cell[],
  digits: Mask,
): NonNullable<Exocet['locks']> =>
  digitsOf(position.candidates[a] & position.candidates[b] & digits).flatMap((digit) =>
    commonHouses(position.geometry, [a, b])
      .filter(({ id }) => countBits(position.places(id, digit)) === 2)
      .map(({ id }) => ({ digit, house: id })),
  )

/** The cells in every template that lacks one cell. */
function sharedByAll(templates: readonly Cell[][], lacking: Cell): Cell[] {
  let shared: Cell[] | undefined
  for (const template of templates) {
    if (template.includes(lacking)) continue
    shared = shared?.filter((cell) => template.includes(cell)) ?? template
    if (shared.length === 0) break
  }
  return shared ?? []
}

/** Two cells of one box and line, with three or four digits between them. */
function* bases(position: Position): Generator<Cell[]> {
  const { geometry, candidates } = position
  for (const box of geometry.boxes) {
    for (const { house, slots } of geometry.overlaps[box.id]) {
      if (!isLine(geometry.houses[house])) continue
      const cells = box.cells.filter(
        (cell, slot) => slots & (1 << slot) && countBits(candidates[cell]) > 1,
      )
      for (const [i, a] of cells.entries()) {
        for (const b of cells.slice(i + 1)) {
          const count = countBits(candidates[a] | candidates[b])
          if (count === 3 || count === 4) yield [a, b]
        }
      }
    }
  }
}
