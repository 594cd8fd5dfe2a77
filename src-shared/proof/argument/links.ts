// Judges one link, from the position alone.

import { excludes } from '../../model/candidate'
import { commonHouses } from '../../model/geometry'
import type { Position } from '../../model/position'
import type { Constraint } from '../../model/rules/definition'
import type { Conclusions } from '../../model/step'
import { candidatesOf, type CoverTruth, lemmasInForce } from '../../model/truth'
import type { Cell } from '../../model/vocabulary'
import { cellsOfNode, type Sign, type WrittenChain, type WrittenNode } from '../../model/written'
import { canStillHold } from '../cages'
import type { Options } from '../counting'
import { canAllBeMet } from '../cover'
import { judgeByDeadly } from './deadly-links'
import { clausesOf, clausesOfPart, optionsOf, outside } from './statement'
import type { Judgement, LinkFault, Setting } from './verdict'

export function judgeLink(
  setting: Setting,
  nodes: readonly [WrittenNode, WrittenNode],
  sign: Sign,
  deadly?: WrittenChain['deadly'],
): Judgement {
  const absent = absentIn(setting.position, nodes)
  if (absent) return absent
  return sign === 'weak' ? judgeWeak(setting, nodes) : judgeStrong(setting, nodes, sign, deadly)
}

/** A node that cannot be true, for want of a candidate. */
export function absentIn(position: Position, nodes: readonly WrittenNode[]): LinkFault | undefined {
  for (const node of nodes) {
    if (node.parts.length === 0 || clausesOf(position, node).every(({ length }) => length)) continue
    const { cells, digits } = node.parts[0]
    const lacking = clausesOfPart(position, node.parts[0]).findIndex(({ length }) => !length)
    const part =
      digits.length > cells.length
        ? { cells: [cells[lacking]], digits }
        : { cells, digits: [digits[lacking]] }
    return { code: 'absent', part }
  }
  return undefined
}

export function judgeWeak(setting: Setting, nodes: readonly WrittenNode[]): Judgement {
  const { position, budget } = setting
  const { layout } = position
  const [a, b] = nodes.map((node) => clausesOf(position, node))
  // The digits that link two sets are written next to each other.
  const pairs = a.toReversed().flatMap((one) => b.map((other) => [one, other] as const))
  const compatible = ([one, other]: readonly [Options, Options]) =>
    one.flatMap((x) => other.filter((y) => !excludes(layout, x, y)).map((y) => [x, y] as const))
  const sides = pairs.find((pair) => compatible(pair).length === 0)
  if (sides) return { by: 'rivals', sides }
  if (!canAllBeMet(layout, [...a, ...b], { noneOf: [] }, budget)) return { by: 'room' }
  const constraint = constraintsOver(position, nodes).find((each) =>
    pairs.some((pair) =>
      compatible(pair).every((place) => !canHoldAfter(setting, each, { place, eliminate: [] })),
    ),
  )
  if (constraint) return { by: 'constraint', constraint }
  const nearest = pairs.find(([[one], [other]]) => one[1] === other[1]) ?? pairs[0]
  return { code: 'compatible', candidates: compatible(nearest)[0] }
}

/** Whether the nodes, however many, cannot all be false. */
export function judgeStrong(
  setting: Setting,
  nodes: readonly WrittenNode[],
  sign: Sign,
  deadly?: WrittenChain['deadly'],
): Judgement {
  const { position, budget } = setting
  const recalls = nodes.flatMap((node) => node.recalls)
  // A node is false where one of its clauses is. Each way for all of them to be must fail.
  const denials = nodes.reduce<Options[]>(
    (ways, node) =>
      clausesOf(position, node).flatMap((clause) => {
        budget.spend(ways.length)
        return ways.map((way) => [...way, ...clause])
      }),
    [recalls.flatMap((recall) => optionsOf(position, recall))],
  )
  const truths = denials.map((denied) => exhaustedBy(position, denied, sign === 'lemma'))
  const byTruths =
    truths.every((truth) => truth !== undefined) && ({ by: 'truths', truths } as const)
  if (sign === 'lemma') return byTruths || { code: 'no-lemma' }

  const named = [...nodes.flatMap(cellsOfNode), ...recalls.flatMap((recall) => recall.cells)]
  const cells = [...new Set(named)].filter((cell) => !position.digits[cell])
  const sets = cells.map((cell) => position.candidatesIn([cell]))
  // What is written as a set is taken for one, as more follows from it in a loop.
  const isWrittenSet =
    cells.length > 1 && nodes.every((node) => cellsOfNode(node).length >= cells.length)
  if (byTruths && !isWrittenSet) return byTruths
  if (denials.every((noneOf) => !canAllBeMet(position.layout, sets, { noneOf }, budget)))
    return { by: 'set', cells }
  if (byTruths) return byTruths
  const constraint = constraintsOver(position, nodes).find((each) =>
    denials.every((eliminate) => !canHoldAfter(setting, each, { place: [], eliminate })),
  )
  if (constraint) return { by: 'constraint', constraint }

  const stated = deadly ?? (sign === 'deadly' ? 'any' : undefined)
  const byDeadly = stated && judgeByDeadly(setting, stated, denials)
  if (byDeadly && ('by' in byDeadly || sign === 'deadly')) return byDeadly
  const open = denials[truths.indexOf(undefined)]
  return nearestMiss(position, nodes, cells, open)
}

/** A truth that has no option but these. */
function exhaustedBy(
  position: Position,
  denied: Options,
  isLemma: boolean,
): CoverTruth | undefined {
  const { houses, housesOf } = position.geometry
  const near: CoverTruth[] = isLemma
    ? lemmasInForce(position).map((lemma) => ({ kind: 'lemma', lemma }))
    : denied.flatMap(([cell, digit]) => [
        { kind: 'cell', cell },
        ...housesOf[cell].map((id) => ({ kind: 'house', house: houses[id], digit }) as const),
      ])
  return near.find((truth) => outside(candidatesOf(position, truth), denied).length === 0)
}

/** What the writer most likely took for a strong link, and what spoils it. */
function nearestMiss(
  position: Position,
  nodes: readonly WrittenNode[],
  cells: readonly Cell[],
  denied: Options,
): LinkFault {
  if (denied.length === 0) return { code: 'unrelated' }
  const [[cell, digit]] = denied
  const isOneDigit = denied.every((each) => each[1] === digit)
  const places = denied.map(([at]) => at)
  const truths: CoverTruth[] = isOneDigit
    ? commonHouses(position.geometry, places).map((house) => ({ kind: 'house', house, digit }))
    : []
  if (cells.length === 1) truths.unshift({ kind: 'cell', cell })
  const nearest = truths
    .map((truth) => ({ truth, others: outside(candidatesOf(position, truth), denied) }))
    .sort((a, b) => a.others.length - b.others.length)
    .at(0)
  if (nearest) return { code: 'other-options', ...nearest }
  const isSet = !isOneDigit && nodes.some((node) => cellsOfNode(node).length > 1)
  return isSet ? { code: 'loose-set', cells } : { code: 'unrelated' }
}

/** The cages and the like that hold every cell of the nodes. */
const constraintsOver = ({ layout }: Position, nodes: readonly WrittenNode[]): Constraint[] =>
  layout.constraints.filter(({ cells }) =>
    nodes.flatMap(cellsOfNode).every((cell) => cells.includes(cell)),
  )

function canHoldAfter(
  { position, budget }: Setting,
  constraint: Constraint,
  change: Conclusions,
): boolean {
  const supposed = position.clone()
  supposed.apply(change)
  return canStillHold(supposed, { kind: 'constraint', constraint }, budget)
}
