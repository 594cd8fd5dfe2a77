import { digitsAmong, digitsByCell } from '../../../model/candidate-lists'
import { digitBit, digitsOf, unionOf } from '../../../model/mask'
import type { Cell, Digit, Mask } from '../../../model/vocabulary'
import { arrangementsOf, combinationsOf, FEW, MAX_LISTED } from '../../../sums/arrangements'
import { limitsOf } from '../../../sums/equation'
import { canFill } from '../../../sums/matching'
import { sharing } from '../../conclusion'
import type { Explanation } from '../../explanation'
import type { Scene } from '../../scene'
import { discs } from '../../shapes'
import { capital, list, say, sentences, type Words } from '../../words'
import { formula, inTurn, MAX_INLINE, setsWords } from './phrases'
import { equationWithout, misfit, trial } from './shortfalls'
import type { WordedSum } from './sums'

type SumReason = Pick<Explanation, 'words' | 'argument'>

const BOUNDS = ['at least', 'at most']

/** Why a sum's own cells lose their candidates: the plainest account that covers them all. */
export const reasonFor = (scene: Scene, worded: WordedSum): SumReason =>
  byCombinations(scene, worded) ??
  (digitsByCell(scene.step.eliminate).size === 1 && worded.masks.length > 2
    ? byLimits(scene, worded)
    : undefined) ??
  byListing(scene, worded) ??
  byLimits(scene, worded) ??
  byMisfits(scene, worded) ??
  byTrial(scene, worded)

const lostDigits = ({ step }: Scene): Mask => digitsAmong(step.eliminate)

/** The step's eliminations: as digits that go where `sets` lack them all, and else cell by cell. */
export function losses(scene: Scene, sets?: readonly Mask[]): Words {
  const cannot = (cells: readonly Cell[], digits: readonly Digit[]): Words =>
    say`${scene.cells(cells, 'eliminated')} cannot be ${scene.digits(digits, 'or')}`
  const lost = digitsByCell(scene.step.eliminate)
  if (sets && !(unionOf(sets) & lostDigits(scene))) {
    const digits = digitsOf(lostDigits(scene))
    const verb = digits.length > 1 ? 'leave' : 'leaves'
    return say`${scene.digits(digits)} ${verb} ${scene.cells([...lost.keys()], 'eliminated')}`
  }
  return inTurn(sharing(scene.step.eliminate).map(([cells, digits]) => cannot(cells, digits)))
}

/** The combinations that are left, and why they rule out the step's candidates. */
export function whatIsLeft(scene: Scene, { equation }: WordedSum, sets: readonly Mask[]): Words {
  const opening = say`That leaves ${sets.length > 0 ? setsWords(scene, sets) : 'no combination'}`
  const tries = scene.step.eliminate.flatMap(([cell, digit]) => {
    const { cells } = equationWithout(scene, equation, [cell, digit])
    const masks = cells.map((other) => scene.position.candidates[other])
    const holding = sets.filter((set) => set & digitBit(digit))
    return holding.map((set) => ({
      cell,
      digit,
      set,
      cells,
      masks: masks.map((mask) => mask & ~digitBit(digit)),
    }))
  })
  if (tries.length === 0) return say`${opening}, so ${losses(scene, sets)}.`
  if (tries.length > MAX_INLINE) {
    return say`${opening}. However ${sets.length > 1 ? 'these are' : 'that is'} fitted to the candidates, ${losses(scene)}.`
  }
  const reasons = tries.map(
    ({ cell, digit, set, cells, masks }) =>
      say`with ${scene.digit(digit)} in ${scene.cell(cell, 'eliminated')}, ${misfit(scene, cells, masks, set)}`,
  )
  return say`${opening}. But ${inTurn(reasons)}. So ${losses(scene)}.`
}

function byCombinations(scene: Scene, worded: WordedSum): SumReason | undefined {
  const { equation, masks, name } = worded
  const sets = combinationsOf(equation, masks)
  if (!sets || unionOf(sets) & lostDigits(scene)) return undefined
  const isFree = unionOf(masks) === scene.geometry.allDigits
  const subject = isFree ? capital(name) : say`With the digits still open, ${name}`
  const absent = scene.digits(digitsOf(lostDigits(scene)), 'or')
  if (sets.length > MAX_LISTED) {
    const words = say`${subject} can be ${setsWords(scene, sets)}, but none holds ${absent}, so ${losses(scene, sets)}.`
    return byLimits(scene, worded) ?? { words }
  }
  const fate = sets.length > 0 ? say`can only be ${setsWords(scene, sets)}` : 'cannot be filled'
  return { words: say`${subject} ${fate}, so ${losses(scene, sets)}.` }
}

function byListing(
  scene: Scene,
  { equation, masks, name, lead, endsOnFormula }: WordedSum,
): SumReason | undefined {
  const ways = arrangementsOf(equation, masks, FEW)
  if (!ways?.length) return undefined
  const sums = ways.map((digits) =>
    digits
      .map((d, i) => `${i === 0 ? '' : i < equation.added ? ' + ' : ' - '}${scene.digit(d)}`)
      .join(''),
  )
  const where = lead.length > 0 ? [] : say`In ${name}, `
  const opening = endsOnFormula
    ? 'In that order, the candidates allow only'
    : capital(say`${where}the candidates let ${formula(scene, equation)} be only`)
  return { words: say`${opening} ${list(sums, 'or')}, so ${losses(scene)}.` }
}

function byLimits(scene: Scene, { equation, masks, name, lead }: WordedSum): SumReason | undefined {
  const { cells, added } = equation
  const parts: Words[] = []
  for (const [cell, digits] of digitsByCell(scene.step.eliminate)) {
    const index = cells.indexOf(cell)
    const { mates, opposite, own } = limitsOf(equation, masks, index)
    if (digits.some((digit) => digit >= own[0] && digit <= own[1])) return undefined
    if (!own.every(Number.isFinite)) return undefined
    const near = cells.filter((_, i) => i !== index && i < added === index < added)
    const far = cells.filter((_, i) => i < added !== index < added)
    for (const end of [0, 1]) {
      if (!digits.some((digit) => (end ? digit > own[1] : digit < own[0]))) continue
      const reach = (some: Cell[], span: readonly number[], side: number): Words[] =>
        some.length === 0 ? [] : [say`${BOUNDS[side]} ${span[side]} from ${scene.cells(some)}`]
      const others = list([...reach(near, mates, 1 - end), ...reach(far, opposite, end)])
      parts.push(
        say`with ${others}, ${scene.cell(cell, 'eliminated')} is ${BOUNDS[end]} ${own[end]}`,
      )
    }
  }
  const opening = lead.length > 0 ? [] : say`In ${name}, `
  return { words: capital(say`${opening}${inTurn(parts)}, so ${scene.conclusion()}.`) }
}

/** The digits that go are only in combinations that do not fit the cells. */
function byMisfits(scene: Scene, { equation, masks, name }: WordedSum): SumReason | undefined {
  const sets = combinationsOf(equation, masks)?.filter((set) => set & lostDigits(scene))
  if (!sets || sets.some((set) => canFill(masks, set))) return undefined
  const digits = scene.digits(digitsOf(lostDigits(scene)), 'or')
  const reasons = sets.map((set) => misfit(scene, equation.cells, masks, set))
  const opening = say`For ${name}, no combination with ${digits} fits the candidates`
  const ending = say`So ${losses(scene, [])}.`
  if (reasons.length <= MAX_INLINE) {
    return { words: say`${opening}: ${inTurn(reasons)}. ${ending}` }
  }
  return {
    words: say`${opening}. ${ending}`,
    argument: () => reasons.map((reason) => ({ words: say`${reason}.`, shapes: [] })),
  }
}

/** Tries each candidate, and shows what the other cells then cannot do. */
function byTrial(scene: Scene, worded: WordedSum): SumReason {
  const { eliminate } = scene.step
  const opening = worded.lead.length > 0 ? [] : say`In ${worded.name}, `
  if (eliminate.length <= MAX_INLINE) {
    const trials = eliminate.map((candidate, i) =>
      capital(say`${i === 0 ? opening : []}${trial(scene, worded.equation, candidate)}.`),
    )
    return { words: sentences(...trials, say`So ${losses(scene)}.`) }
  }
  const needs = [...digitsByCell(scene.step.eliminate)].map(([cell, digits]) => {
    const rests = digits.map((digit) => equationWithout(scene, worded.equation, [cell, digit]))
    const totals = rests.flatMap(({ total }) => total ?? [])
    const need =
      totals.length > 0
        ? say`${formula(scene, rests[0])} = ${list(totals, 'or')}`
        : say`other digits for ${scene.cells(rests[0].cells)}`
    return say`${scene.digits(digits, 'or')} in ${scene.cell(cell, 'eliminated')} would need ${need}`
  })
  return {
    words: capital(
      say`${opening}${inTurn(needs)}. The candidates allow none of that, so ${losses(scene)}.`,
    ),
    argument: () =>
      eliminate.map((candidate) => ({
        words: capital(say`${trial(scene, worded.equation, candidate)}.`),
        shapes: discs([candidate], 'off'),
      })),
  }
}
