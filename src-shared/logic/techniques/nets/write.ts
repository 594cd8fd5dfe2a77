import { excludes } from '../../../model/candidate'
import { ascending } from '../../../model/geometry'
import { countBits } from '../../../model/mask'
import type { Position } from '../../../model/position'
import type { Case, Conclusions, Step } from '../../../model/step'
import type { TechniqueInfo } from '../../../model/technique'
import type { Candidate } from '../../../model/vocabulary'
import { withLengthBonus } from '../../length-bonus'
import { stepOf } from '../../technique'
import { withoutSpareTruths } from '../../trim'
import { hiddenSingle, hiddenSingleRating, nakedSingle } from '../singles'
import { contradiction, innerArguments, type Net, type NetArgument, type NetLine } from './argument'
import { coverTableOf } from './cover-table'
import { CONTRADICTION_CHAIN, DYNAMIC_NET, DYNAMIC_NET_PLUS, NESTED_NET, NISHIO } from './kinds'

/** On Sudoku Explainer's scale a nested net starts this far above the nets in it, up to a ceiling. */
const NESTING_BONUS = 2
const HIGHEST_BASE = 10.5

/** A net as a step whose cases hold ordinary steps. */
export function writeNet(position: Position, kind: TechniqueInfo, net: Net): Step {
  const table = coverTableOf(position.geometry)
  const written = net.cases.map((argument) => writeCase(position, argument))
  const ends = written.map(({ end }) => end)
  const nodes = net.cases.reduce((sum, each) => sum + each.nodes, 0)
  const base = Math.max(kind.rating, ...written.map(({ hardest }) => hardest + NESTING_BONUS))
  return stepOf(kind, {
    rating: withLengthBonus(Math.min(base, HIGHEST_BASE), nodes),
    ...(net.split === undefined
      ? {
          pattern: { kind: 'net-contradiction' },
          because: [],
          eliminate: [table.candidateOf(net.target)],
        }
      : {
          pattern: { kind: 'net-split' },
          because: [net.split],
          ...agreedBy(position, ends),
        }),
    cases: written.map((each) => each.case),
  })
}

interface WrittenCase {
  readonly case: Case
  /** The position that it reaches. */
  readonly end: Position
  /** The least rating of the hardest kind of net inside it, or 0. */
  readonly hardest: number
}

function writeCase(position: Position, { assumed, lines, fails }: NetArgument): WrittenCase {
  const assume = { place: coverTableOf(position.geometry).candidateOf(assumed) }
  const end = position.assuming(assume)
  let hardest = 0
  const steps = lines.map((line) => {
    if (line.kind === 'net') hardest = Math.max(hardest, kindOf(end, line.inner).rating)
    const step = writeLine(end, line)
    end.apply(step)
    return step
  })
  return { case: fails ? { assume, steps, fails } : { assume, steps }, end, hardest }
}

function writeLine(position: Position, line: NetLine): Step {
  const table = coverTableOf(position.geometry)
  if (line.kind === 'net') {
    return writeNet(position, kindOf(position, line.inner), contradiction(line.inner))
  }
  if (line.kind === 'rule') {
    const eliminate = ascending(line.eliminate).map((id) => table.candidateOf(id))
    const step = line.by.step(position, eliminate)
    // With a tie's help, half of a pair can be enough for what the net takes from it.
    return position.layout.hasTies ? withoutSpareTruths(position, step) : step
  }
  const single = { place: [table.candidateOf(line.place)], because: [table.nameOf(line.truth)] }
  if (table.isCell(line.truth)) {
    return stepOf(nakedSingle, { ...single, pattern: { kind: 'naked-single' } })
  }
  const house = position.geometry.houses[table.houseOf(line.truth)]
  return stepOf(hiddenSingle, {
    ...single,
    rating: hiddenSingleRating(house),
    pattern: { kind: 'hidden-single', house: house.id },
  })
}

/** The simplest kind of net that a refutation is. */
export function kindOf(position: Position, argument: NetArgument): TechniqueInfo {
  const { assumed, lines, fails } = argument
  if (innerArguments(argument).length > 0) return NESTED_NET
  if (!lines.every((line) => line.kind === 'single')) return DYNAMIC_NET_PLUS
  const table = coverTableOf(position.geometry)
  const [, digit] = table.candidateOf(assumed)
  const truths = lines.map(({ truth }) => truth)
  const isOneDigit =
    Number.parseInt(fails ?? '') === digit &&
    truths.every((truth) => !table.isCell(truth) && table.digitOf(truth) === digit)
  if (isOneDigit) return NISHIO
  const options = table.optionsIn(position)
  return truths.every((truth) => countBits(options[truth]) <= 2) ? CONTRADICTION_CHAIN : DYNAMIC_NET
}

/** All that the cases agree on, without the eliminations that are part of a placement. */
function agreedBy(position: Position, ends: readonly Position[]): Conclusions {
  const candidates = position.candidatesIn([...position.candidates.keys()])
  const place = candidates.filter(([cell, digit]) =>
    ends.every((end) => end.digits[cell] === digit),
  )
  const isGone = ([cell, digit]: Candidate): boolean =>
    ends.every((end) => !end.has(cell, digit) && end.digits[cell] !== digit)
  const eliminate = candidates.filter(
    (each) => isGone(each) && !place.some((placed) => excludes(position.layout, placed, each)),
  )
  return { place, eliminate }
}
