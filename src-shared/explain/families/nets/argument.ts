import type { Case, Conclusions, Step } from '../../../model/step'
import { isCoverTruth } from '../../../model/truth'
import type { Truth } from '../../../model/vocabulary'
import type { Inference } from '../../explanation'
import { lemmaShapes } from '../../lemmas'
import type { Scene } from '../../scene'
import { arrow, bands, discs, frames, type Role, ruleShapes, type Shape } from '../../shapes'
import { say, type Words } from '../../words'
import { whyUnfilled } from '../killer/shortfalls'
import {
  breach,
  caseSummary,
  contradictionSummary,
  holds,
  possibilities,
  reasons,
  supposed,
  truthOf,
} from './phrases'
import { asConclusions, type Loss, type NetPosition } from './position'

/** What follows from a supposition is on or off, and not yet placed or eliminated. */
const SUPPOSED: Partial<Record<Role, Role>> = { placed: 'on', eliminated: 'off' }

const underSupposition = (words: Words): Words =>
  words.map((word) =>
    typeof word === 'string' || !word.role
      ? word
      : { ...word, role: SUPPOSED[word.role] ?? word.role },
  )

/** A net one inference at a time, short of its conclusion. */
export function netLines(scene: Scene, state: NetPosition, net: Step): Inference[] {
  const cases = net.cases ?? []
  if (net.pattern.kind === 'net-contradiction') return caseLines(scene, state, net, cases[0])
  return [
    {
      words: say`${possibilities(scene, state.position, net)}.`,
      shapes: net.because.flatMap((truth) => truthShapes(scene, truth, 'pattern')),
    },
    ...cases.map((each) => ({
      words: caseSummary(scene, net, each),
      shapes: [],
      focus: supposedDiscs(asConclusions(each.assume)),
      inner: caseLines(scene, state, net, each),
    })),
  ]
}

function caseLines(
  scene: Scene,
  outer: NetPosition,
  net: Step,
  { assume, steps, fails }: Case,
): Inference[] {
  const state = outer.assuming(assume)
  const lines: Inference[] = [
    {
      words: say`Suppose ${supposed(scene, assume)}.`,
      shapes: supposedDiscs(asConclusions(assume)),
    },
  ]
  for (const step of steps) {
    lines.push({ shapes: supposedDiscs(step), ...reasonFor(scene, state, step) })
    state.apply(step)
  }
  return [...lines, fails ? breachLine(scene, state, fails) : agreementLine(scene, state, net)]
}

const breachLine = (scene: Scene, state: NetPosition, fails: Truth): Inference => ({
  words: say`But now ${breach(scene, fails)}${whyNarrowed(scene, state, fails)}.`,
  shapes: truthShapes(scene, fails, 'fin'),
  focus: lossShapes(lossesBehind(scene, state, fails)),
})

/** The losses that leave a truth broken. */
export function lossesBehind(scene: Scene, state: NetPosition, fails: Truth): Loss[] {
  const truth = truthOf(scene, fails)
  return truth.kind === 'constraint'
    ? state.lossesIn(truth.constraint.cells)
    : state.lossesOf(fails)
}

const agreementLine = (scene: Scene, state: NetPosition, net: Step): Inference => ({
  words: underSupposition(say`So in this case ${scene.conclusion(net)}.`),
  shapes: supposedDiscs(net),
  focus: lossShapes(net.eliminate.map((candidate) => state.lossOf(candidate))),
})

function reasonFor(scene: Scene, state: NetPosition, step: Step): Omit<Inference, 'shapes'> {
  const { pattern } = step
  if (step.cases) return innerNet(scene, state, step, step.cases)
  if (pattern.kind === 'naked-single' || pattern.kind === 'hidden-single') {
    const [placed] = step.place
    const only =
      pattern.kind === 'naked-single'
        ? say`the only digit left there`
        : say`the only place left for ${scene.aDigit(placed[1])} in ${scene.house(pattern.house)}`
    return {
      words: say`Then ${holds(scene, placed)}, ${only}${whyNarrowed(scene, state, step.because[0])}.`,
      focus: [...truthShapes(scene, step.because[0], 'on'), ...causeShapes(state, step)],
    }
  }
  const { words, shapes } = scene.explainInner(step, state.position.clone())
  const isConclusion = (shape: Shape): boolean =>
    shape.kind === 'candidate' && shape.role in SUPPOSED
  return {
    words: underSupposition(words),
    focus: [...shapes.filter((shape) => !isConclusion(shape)), ...causeShapes(state, step)],
  }
}

function innerNet(
  scene: Scene,
  state: NetPosition,
  net: Step,
  cases: readonly Case[],
): Omit<Inference, 'shapes'> {
  const summary =
    net.pattern.kind === 'net-contradiction'
      ? contradictionSummary(scene, cases[0])
      : say`${possibilities(scene, state.position, net)}, and the cases agree.`
  return {
    words: underSupposition(say`${summary} So ${scene.conclusion(net)}.`),
    inner: netLines(scene, state, net),
  }
}

function whyNarrowed(scene: Scene, state: NetPosition, truth: Truth): Words {
  const parsed = truthOf(scene, truth)
  const cage =
    parsed.kind === 'constraint' ? scene.position.layout.cages.indexOf(parsed.constraint) : -1
  if (cage >= 0) return say`: ${whyUnfilled(scene.at(state.position), cage)}`
  return isCoverTruth(parsed) ? reasons(scene, parsed, state.lossesOf(truth)) : []
}

export const supposedDiscs = ({ place, eliminate }: Conclusions): Shape[] => [
  ...discs(place, 'on'),
  ...discs(eliminate, 'off'),
]

export function truthShapes(scene: Scene, truth: Truth, role: 'pattern' | 'on' | 'fin'): Shape[] {
  const parsed = truthOf(scene, truth)
  if (parsed.kind === 'cell') return frames([parsed.cell], role)
  if (parsed.kind === 'constraint') return ruleShapes(scene.position.layout, parsed.constraint)
  if (parsed.kind === 'lemma') return lemmaShapes(parsed.lemma, scene.position)
  return bands([parsed.house.id], 'base')
}

/** Each lost candidate, with an arrow from the placement that took it, unless they share a cell. */
export const lossShapes = (losses: readonly Loss[]): Shape[] =>
  losses.flatMap(({ candidate, by }) => [
    ...discs([candidate], 'off'),
    ...(by && by[0] !== candidate[0] ? [arrow([by], [candidate], 'weak')] : []),
  ])

/** What narrowed a step's truths, with arrows on to what it places. */
export function causeShapes(state: NetPosition, { because, place }: Step): Shape[] {
  const losses = because.flatMap((truth) => state.lossesOf(truth))
  return [
    ...lossShapes(losses),
    ...place.flatMap((placed) =>
      losses.map(({ candidate }) => arrow([candidate], [placed], 'strong')),
    ),
  ]
}
