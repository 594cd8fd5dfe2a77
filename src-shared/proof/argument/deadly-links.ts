// Strong links between the ways out of a deadly pattern.

import { range } from '../../model/geometry'
import { digitsOf } from '../../model/mask'
import type { Position } from '../../model/position'
import { candidatesOf, isMet } from '../../model/truth'
import type { DeadlyCells } from '../../model/written'
import type { Options } from '../counting'
import { canAllBeMet } from '../cover'
import { provedEscapes } from '../deadly'
import { caughtFault } from '../fault'
import { outside } from './statement'
import type { Judgement, Setting } from './verdict'

/** Whether each of the denials would leave the pattern with no way out. */
export function judgeByDeadly(
  setting: Setting,
  deadly: DeadlyCells | 'any',
  denials: readonly Options[],
): Judgement {
  if (deadly !== 'any') return judgeNamed(setting, deadly, denials)
  const { position } = setting
  if (!position.layout.isClassic) return { code: 'not-deadly', fault: { code: 'not-classic' } }
  const [denied] = denials
  const tried = [...rectanglesLeftBy(position, denied)].map((each) =>
    judgeNamed(setting, each, denials),
  )
  if (denials.length === 1) tried.push(judgeGrave(setting, denied))
  return tried.find((each) => 'by' in each) ?? { code: 'not-deadly' }
}

function judgeNamed(setting: Setting, deadly: DeadlyCells, denials: readonly Options[]): Judgement {
  const { position, budget } = setting
  const { cells, pair } = deadly
  let escapes: Options = []
  const fault = caughtFault(() => {
    escapes = provedEscapes(position, cells, { pair, escapes: [] }, setting.premises())
  })
  if (fault) return { code: 'not-deadly', fault }
  // The pattern is also avoided where one of its houses puts a digit of the pair elsewhere.
  const { houses, housesOf } = position.geometry
  const places = [...new Set(cells.flatMap((cell) => housesOf[cell]))]
    .flatMap((id) => pair.map((digit) => ({ kind: 'house', house: houses[id], digit }) as const))
    .filter((truth) => !isMet(position, truth))
    .map((truth) => candidatesOf(position, truth))
  const open = denials.find((noneOf) =>
    canAllBeMet(position.layout, [escapes, ...places], { noneOf }, budget),
  )
  if (open) return { code: 'other-escapes', others: outside(escapes, open) }
  return { by: 'deadly', deadly, escapes }
}

/** A grave is the whole grid, so the denied candidates must be just its escapes. */
function judgeGrave({ position, premises }: Setting, escapes: Options): Judgement {
  const cells = range(position.geometry.cellCount).filter((cell) => !position.digits[cell])
  if (position.candidatesIn(cells).length - escapes.length !== 2 * cells.length)
    return { code: 'not-deadly' }
  const fault = caughtFault(() => provedEscapes(position, cells, { escapes }, premises()))
  return fault ? { code: 'not-deadly', fault } : { by: 'deadly', escapes }
}

/** The rectangles through a denied candidate's cell that would be left with just one pair. */
function* rectanglesLeftBy(position: Position, denied: Options): Generator<DeadlyCells> {
  if (denied.length === 0) return
  const { size } = position
  const left = position.clone()
  left.apply({ place: [], eliminate: denied })
  const [[corner]] = denied
  const pair = digitsOf(left.candidates[corner])
  const [row, column] = [corner - (corner % size), corner % size]
  for (let cell = 0; cell < size * size && pair.length === 2; cell++) {
    const cells = [corner, row + (cell % size), cell - (cell % size) + column, cell]
    const isPair = cells.every((each) => left.candidates[each] === left.candidates[corner])
    if (isPair && new Set(cells).size === 4) yield { cells: cells.sort((a, b) => a - b), pair }
  }
}
