import { cellsAmong } from '../../model/candidate-lists'
import type { Lemma } from '../../model/lemma'
import type { LemmaPattern } from '../../model/patterns/lemmas'
import type { Conclusions } from '../../model/step'
import { optionsLeft } from '../../model/truth'
import type { Candidate } from '../../model/vocabulary'
import { inBatches } from '../conclusion'
import { anyOf, citation, lemmaCode, lemmaNamed, lemmaShapes } from '../lemmas'
import type { Explainers, Scene } from '../scene'
import { arrow } from '../shapes'
import { byWhat } from '../sight-lines'
import { capital, clauses, say, type Words } from '../words'

/** An option that a supposition took, and the placement that took it, if one did. */
interface LostOption {
  readonly candidate: Candidate
  readonly by?: Candidate
}

/** More arrows than this from the options to what they rule out are a tangle. */
const MAX_STRIKES = 8

export const lemmaExplainers: Explainers<LemmaPattern> = {
  lemma(pattern, scene) {
    const { position, step } = scene
    const lemma = lemmaNamed(position, pattern.lemma)
    const strikes = optionsLeft(lemma, position).flatMap((option) =>
      step.eliminate
        .filter(([cell]) => cell !== option[0])
        .map((victim) => arrow([option], [victim], 'weak')),
    )
    return {
      words: lemmaStepWords(scene, lemma, step),
      notation: lemmaCode(lemma, scene),
      shapes: [...lemmaShapes(lemma, position), ...(strikes.length > MAX_STRIKES ? [] : strikes)],
    }
  },
}

/** The lemma, why its other options are gone, and what those that are left agree on. */
export function lemmaStepWords(
  scene: Scene,
  lemma: Lemma,
  conclusions: Conclusions,
  losses: readonly LostOption[] = [],
): Words {
  const { claim } = lemma
  const left = optionsLeft(lemma, scene.position)
  const all = [...losses.map(({ candidate }) => candidate), ...left]
  const listed = claim.kind === 'guardians' && losses.length > 0 ? say`: ${anyOf(all, scene)}` : []
  const cited = say`${capital(citation(lemma, scene))}${listed}`
  const conclusion = scene.conclusion(conclusions)
  const isPlacement = conclusions.place.length > 0
  const here = (gone: readonly LostOption[]): Words => {
    const why = whyGone(scene, lemma, gone)
    return why.length > 0 ? say` Here ${why}.` : []
  }

  if ('at' in claim && left.every(([cell]) => cell === claim.at[0])) {
    // The claim is read backwards: as its second half is false, so is its first.
    const [cell, digit] = claim.at
    const own = losses.filter(({ candidate }) => candidate[0] === cell)
    const lead = say`${cited}.${here(losses.filter((loss) => !own.includes(loss)))}`
    if (!isPlacement) return say`${lead} So ${conclusion}.`
    const others = own.length > 0 ? say` Also ${clauses(whyTaken(scene, own))}.` : []
    const only = scene.digit(conclusions.place[0][1])
    return say`${lead} So ${scene.cell(cell, 'placed')} is not ${scene.digit(digit)}.${others} That leaves it only ${only}.`
  }
  const lead = say`${cited}.${here(losses)}`
  if (isPlacement)
    return say`${lead} ${claim.kind === 'guardians' ? 'Only one is left, so' : 'So'} ${conclusion}.`
  if (
    claim.kind === 'unequal' &&
    left.every(([cell]) => cell === left[0][0]) &&
    conclusions.eliminate.every(([cell]) => cell === left[0][0])
  )
    return say`${lead} So ${conclusion}.`
  const whichever = ['', 'either way '][left.length - 1] ?? 'whichever it is, '
  return say`${lead} So ${anyOf(left, scene)}, and ${whichever}${conclusion}.`
}

/** `r1c1 is 5, and r2c4 sees the 5 in r2c1`: why a lemma has lost the options that it has. */
export function whyGone(scene: Scene, lemma: Lemma, losses: readonly LostOption[]): Words {
  const { claim, oneOf } = lemma
  const { position } = scene
  // An Exocet's claim names its cells, so it also accounts for what went before any supposition.
  const earlier = oneOf.filter(
    ([cell, digit]) =>
      'at' in claim &&
      !position.has(cell, digit) &&
      (cell !== claim.at[0] || position.digits[cell]) &&
      !losses.some(({ candidate }) => candidate[0] === cell && candidate[1] === digit),
  )
  const lost = losses.map(({ candidate }) => candidate)
  const filled = cellsAmong([...lost, ...earlier]).filter((cell) => position.digits[cell])
  const isOpen = ([cell]: Candidate): boolean => !filled.includes(cell)
  const parts = [
    ...filled.map(
      (cell) => say`${scene.cell(cell, 'on')} is ${scene.digit(position.digits[cell])}`,
    ),
    ...whyTaken(
      scene,
      losses.filter(({ candidate }) => isOpen(candidate)),
    ),
    ...inBatches(earlier.filter(isOpen)).map(
      ({ cells, digits }) =>
        say`${scene.cells(cells, 'off')} ${cells.length > 1 ? 'have' : 'has'} no candidate ${scene.digits(digits, 'or')}`,
    ),
  ]
  return clauses(parts, parts.length > 2 ? '; ' : ', ')
}

const whyTaken = (scene: Scene, losses: readonly LostOption[]): Words[] =>
  [...new Set(losses.map(({ by }) => by))].flatMap((taker) => {
    const taken = losses.filter(({ by }) => by === taker).map(({ candidate }) => candidate)
    return inBatches(taken).map(({ cells, digits }) => {
      const subject = scene.cells(cells, 'off')
      return taker
        ? say`${subject} ${cells.length > 1 ? 'see' : 'sees'} the ${scene.digit(taker[1])} in ${scene.cell(taker[0], 'on')}${byWhat(scene, taken, taker)}`
        : say`${subject} lost ${scene.digits(digits)} above`
    })
  })
