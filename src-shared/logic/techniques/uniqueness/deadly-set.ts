import { ascending } from '../../../model/geometry'
import { digitsOf, maskOf } from '../../../model/mask'
import type { WayOut } from '../../../model/patterns/uniqueness'
import type { Position } from '../../../model/position'
import type { Conclusions } from '../../../model/step'
import { candidatesOf, type CoverTruth, truthName } from '../../../model/truth'
import type { Candidate, Cell, Mask } from '../../../model/vocabulary'
import { denialsOf, neededSets } from '../../../proof/cover'
import type { Finding } from '../../technique'
import { escapesFrom, type Pairing } from './pairings'

/** Cells that would give a second solution if each kept to its pair of digits. */
export interface DeadlySet {
  readonly cells: readonly Cell[]
  /** The pair, where all the cells have the same one. Otherwise 0. */
  readonly pair: Mask
  readonly escapes: readonly Candidate[]
  /** The cells that have escapes. */
  readonly roof: readonly Cell[]
  /** The digits of the escapes. */
  readonly extras: Mask
}

export function deadlySet(position: Position, cells: readonly Cell[], pairing: Pairing): DeadlySet {
  const escapes = escapesFrom(position, cells, pairing)
  return {
    cells,
    pair: pairing.every((pair) => pair === pairing[0]) ? pairing[0] : 0,
    escapes,
    roof: [...new Set(escapes.map(([cell]) => cell))],
    extras: maskOf(escapes.map(([, digit]) => digit)),
  }
}

/** What follows from a deadly set. */
export interface EscapeResult extends Partial<Conclusions> {
  readonly way: WayOut
  /** Tenths to add to the rating, for the size of a subset. */
  readonly surcharge?: number
}

export type EscapeRule = (position: Position, set: DeadlySet) => Iterable<EscapeResult>

/** What `rules` make of each of `sets`, lowest rating first. */
export function findingsIn(
  position: Position,
  sets: readonly DeadlySet[],
  rules: readonly EscapeRule[],
  ratingOf: (set: DeadlySet) => number,
): Finding[] {
  const findings: (Finding & { rating: number })[] = []
  for (const rule of rules) {
    for (const set of sets) {
      for (const { way, place = [], eliminate = [], surcharge = 0 } of rule(position, set)) {
        const truths = truthsOf(position, way)
        if (!needsAll(position, set, truths, { place, eliminate })) continue
        const { escapes, pair, cells } = set
        findings.push({
          rating: (Math.round(ratingOf(set) * 10) + surcharge) / 10,
          place,
          eliminate,
          pattern: { kind: 'deadly', ...(pair ? { pair: digitsOf(pair) } : {}), escapes, way },
          because: truths.map((truth) => truthName(position.size, truth)),
          assumesUnique: true,
          deadly: ascending(cells),
        })
      }
    }
  }
  return findings.sort((a, b) => a.rating - b.rating)
}

function truthsOf({ geometry: { houses } }: Position, way: WayOut): CoverTruth[] {
  switch (way.by) {
    case 'lone-cell':
    case 'shared-digit':
    case 'crossed-escapes':
      return []
    case 'naked-subset':
      return way.cells.map((cell) => ({ kind: 'cell', cell }))
    case 'hidden-subset':
      return way.digits.map((digit) => ({ kind: 'house', house: houses[way.houses[0]], digit }))
    default:
      return way.houses.map((id) => ({ kind: 'house', house: houses[id], digit: way.digit }))
  }
}

/** False where nothing is concluded, or where a plain subset or a smaller pattern would do. */
function needsAll(
  position: Position,
  { escapes }: DeadlySet,
  truths: readonly CoverTruth[],
  conclusions: Conclusions,
): boolean {
  const denials = denialsOf(conclusions)
  if (denials.length === 0) return false
  const sets = [...truths.map((truth) => candidatesOf(position, truth)), escapes]
  return neededSets(position.layout, sets, denials).length === sets.length
}
