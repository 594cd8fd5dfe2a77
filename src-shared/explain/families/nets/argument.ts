import { cellsAmong } from '../../../model/candidate-lists'
import type { Position } from '../../../model/position'
import type { Conclusions, Step } from '../../../model/step'
import { isCoverTruth } from '../../../model/truth'
import type { Truth } from '../../../model/vocabulary'
import { barShapes } from '../../bars'
import type { Inference } from '../../explanation'
import { lemmaNamed, lemmaShapes, lessonFor } from '../../lemmas'
import type { Scene } from '../../scene'
import { arrow, discs, type Role, type Shape } from '../../shapes'
import { say, type Words } from '../../words'
import { whyUnfilled } from '../killer/shortfalls'
import { lemmaStepWords, whyGone } from '../lemma'
import { commonExclusionRemark } from '../ties'
import {
  breach,
  caseSummary,
  contradictionSummary,
  holds,
  possibilities,
  reasons,
  supposed,
  whyUnkept,
} from './phrases'
import { brokenShapes, numbersOf, tagsOf, truthShapes } from './picture'
import { obscureBarsOf } from './rules-used'
import { type Fact, type Loss, type Trace, type TracedCase, truthOf } from './trace'

/** What follows from a supposition is on or off, and not yet placed or eliminated. */
const SUPPOSED: Partial<Record<Role, Role>> = { placed: 'on', eliminated: 'off' }

const underSupposition = (words: Words): Words =>
  words.map((word) =>
    typeof word === 'string' || !word.role
      ? word
      : { ...word, role: SUPPOSED[word.role] ?? word.role },
  )

/** A net one inference at a time, short of its conclusion. */
export function netLines(scene: Scene, trace: Trace): Inference[] {
  const { net, position, cases } = trace
  if (net.pattern.kind === 'net-contradiction') return caseLines(scene, trace, 0)
  const truths = net.because.flatMap((truth) => truthShapes(scene, truth, 'pattern'))
  return [
    {
      words: say`${possibilities(scene, position, net)}.`,
      // A disc that stayed would hide that a case has taken its candidate.
      shapes: truths.filter(({ kind }) => kind !== 'candidate'),
      focus: truths.filter(({ kind }) => kind === 'candidate'),
    },
    ...cases.map((each, index) => ({
      words: caseSummary(scene, net, each),
      shapes: [],
      focus: supposedDiscs(each.facts[0]),
      inner: caseLines(scene, trace, index),
    })),
  ]
}

function caseLines(scene: Scene, trace: Trace, index: number): Inference[] {
  const traced = trace.cases[index]
  const { assume, facts, end, fails } = traced
  const numbers = numbersOf(trace, index)
  const lines = facts.map((fact, i): Inference => {
    const { focus = [], ...reason } = fact.step
      ? reasonFor(scene, fact, fact.step)
      : { words: say`Suppose ${supposed(scene, assume)}.` }
    // An inner net's numbers would be taken for those of the outer one.
    const number = fact.depth === 1 || i === 0 ? numbers.get(fact) : undefined
    const tags = number ? tagsOf(fact, number) : []
    const isPlacement = fact.place.length > 0
    return {
      ...reason,
      technique: fact.step && lessonFor(fact.step, fact.before),
      words: number && i > 0 ? say`(${number}) ${reason.words}` : reason.words,
      shapes: [
        effectOf(fact, facts.at(i + 1)?.before ?? end),
        ...discs(fact.place, 'on'),
        ...(isPlacement ? tags : []),
      ],
      focus: [...focus, ...discs(fact.eliminate, 'off'), ...(isPlacement ? [] : tags)],
    }
  })
  return [...lines, fails ? breachLine(scene, traced, fails) : agreementLine(scene, traced, trace)]
}

/** Every candidate that a fact takes, whether or not the net goes on to use that. */
function effectOf({ before, place }: Fact, after: Position): Shape {
  const changed = [...before.candidates.keys()].filter(
    (cell) => before.candidates[cell] !== after.candidates[cell],
  )
  const removed = before
    .candidatesIn(changed)
    .filter(([cell, digit]) => !after.has(cell, digit) && after.digits[cell] !== digit)
  return { kind: 'supposed', filled: place.map(([cell]) => cell), removed }
}

const breachLine = (scene: Scene, { end, outcome }: TracedCase, fails: Truth): Inference => ({
  words: say`But now ${breach(scene, fails)}${whyNarrowed(scene.at(end), fails, outcome.losses)}.`,
  shapes: brokenShapes(scene, fails),
  focus: lossShapes(scene, outcome.losses),
})

const agreementLine = (scene: Scene, { outcome }: TracedCase, { net }: Trace): Inference => ({
  words: underSupposition(say`So in this case ${scene.conclusion(net)}.`),
  shapes: supposedDiscs(net),
  focus: lossShapes(scene, outcome.losses),
})

function reasonFor(scene: Scene, fact: Fact, step: Step): Omit<Inference, 'shapes'> {
  const { pattern, because } = step
  const { before, inner, losses } = fact
  if (inner) return innerNet(scene, inner)
  if (pattern.kind === 'naked-single' || pattern.kind === 'hidden-single') {
    const [placed] = step.place
    const only =
      pattern.kind === 'naked-single'
        ? say`the only digit left there`
        : say`the only place left for ${scene.aDigit(placed[1])} in ${scene.house(pattern.house)}`
    return {
      words: say`Then ${holds(scene, placed)}, ${only}${whyNarrowed(scene, because[0], losses)}.`,
      focus: [...truthShapes(scene, because[0], 'on'), ...causeShapes(scene, fact)],
    }
  }
  if (pattern.kind === 'lemma') {
    const lemma = lemmaNamed(before, pattern.lemma)
    return {
      words: underSupposition(lemmaStepWords(scene.at(before), lemma, step, losses)),
      focus: [...lemmaShapes(lemma, before), ...causeShapes(scene, fact)],
    }
  }
  if (pattern.kind === 'common-exclusion') {
    const why = whyNarrowed(scene, pattern.truth, losses)
    const { words, shapes } = commonExclusionRemark(scene.at(before), step, why)
    return { words: underSupposition(words), focus: [...shapes, ...causeShapes(scene, fact)] }
  }
  const { words, shapes } = scene.explainInner(step, before)
  const isConclusion = (shape: Shape): boolean =>
    shape.kind === 'candidate' && shape.role in SUPPOSED
  // The cells of a sum or a clue have lost too much for arrows, and those candidates are struck out already.
  const causes = because.every((name) => isCoverTruth(truthOf(before, name)))
    ? causeShapes(scene, fact)
    : []
  return {
    words: underSupposition(words),
    focus: [...shapes.filter((shape) => !isConclusion(shape)), ...causes],
  }
}

function innerNet(scene: Scene, trace: Trace): Omit<Inference, 'shapes'> {
  const { net, position, cases } = trace
  const summary =
    net.pattern.kind === 'net-contradiction'
      ? contradictionSummary(scene, cases[0])
      : say`${possibilities(scene, position, net)}, and the cases agree.`
  return {
    words: underSupposition(say`${summary} So ${scene.conclusion(net)}.`),
    inner: netLines(scene, trace),
  }
}

function whyNarrowed(scene: Scene, name: Truth, losses: readonly Loss[]): Words {
  const truth = truthOf(scene.position, name)
  const cage =
    truth.kind === 'constraint' ? scene.position.layout.cages.indexOf(truth.constraint) : -1
  if (cage >= 0) return say`: ${whyUnfilled(scene, cage)}`
  if (truth.kind === 'constraint') return say`: ${whyUnkept(scene, truth.constraint)}`
  if (truth.kind === 'lemma') return say`: ${whyGone(scene, truth.lemma, losses)}`
  return isCoverTruth(truth) ? reasons(scene, truth, losses) : []
}

const supposedDiscs = ({ place, eliminate }: Conclusions): Shape[] => [
  ...discs(place, 'on'),
  ...discs(eliminate, 'off'),
]

/** Each lost candidate, with an arrow from the placement that took it, unless they share a cell. */
const lossShapes = ({ position: { layout } }: Scene, losses: readonly Loss[]): Shape[] => [
  ...barShapes(layout, obscureBarsOf(layout, losses)),
  ...losses.flatMap(({ candidate, by }) => [
    ...discs([candidate], 'off'),
    ...(by && by[0] !== candidate[0] ? [arrow([by], [candidate], 'weak')] : []),
  ]),
]

/** What narrowed a step's truths, with an arrow from each such cell on to what it places. */
function causeShapes(scene: Scene, { losses, place }: Fact): Shape[] {
  const lost = losses.map(({ candidate }) => candidate)
  const cells = cellsAmong(lost)
  const from = cells.map((cell) => lost.filter((each) => each[0] === cell))
  return [
    ...lossShapes(scene, losses),
    ...place.flatMap((placed) => from.map((each) => arrow(each, [placed], 'strong'))),
  ]
}
