import type { NetPattern } from '../../../model/patterns/nets'
import type { Case, Step } from '../../../model/step'
import type { Explanation } from '../../explanation'
import type { Explainers, Scene } from '../../scene'
import { conclusionDiscs, discs, ruleShapes, type Shape } from '../../shapes'
import { say, type Words } from '../../words'
import {
  causeShapes,
  lossesBehind,
  lossShapes,
  netLines,
  supposedDiscs,
  truthShapes,
} from './argument'
import { caseSummary, contradictionSummary, possibilities, truthOf } from './phrases'
import { asConclusions, NetPosition } from './position'

/** More arrows than this are a tangle, so the whole picture does without them. */
const MAX_LINKS = 24

export const netExplainers: Explainers<NetPattern> = {
  'net-contradiction'(_, scene) {
    const [lone] = scene.step.cases ?? []
    return explanation(
      scene,
      say`${contradictionSummary(scene, lone)} So ${scene.conclusion()}.`,
      say`The supposition was false, so ${scene.conclusion()}.`,
    )
  },

  'net-split'(_, scene) {
    const { step, position } = scene
    const cases = (step.cases ?? []).flatMap((each) => say` ${caseSummary(scene, step, each)}`)
    const agreement = say`In every case, ${scene.conclusion()}.`
    return explanation(
      scene,
      say`${possibilities(scene, position, step)}.${cases} ${agreement}`,
      agreement,
    )
  },
}

function explanation(scene: Scene, words: Words, closing: Words): Explanation {
  const { step, position } = scene
  return {
    words,
    notation: (step.cases ?? []).map((each) => caseCode(scene, each)).join(' || '),
    shapes: picture(scene),
    argument: () => [
      ...netLines(scene, NetPosition.at(position), step),
      {
        words: closing,
        shapes: conclusionDiscs(step),
      },
    ],
  }
}

/** `r1c1=5 -> r4c2=7 -> [r4c5<>3] -> 9r3 fails`, where brackets mark what an inner net shows. */
function caseCode(scene: Scene, { assume, steps, fails }: Case): string {
  return [
    scene.conclusionCode(asConclusions(assume)),
    ...steps.map((step) => {
      const code = scene.conclusionCode(step)
      return step.cases ? `[${code}]` : code
    }),
    ...(fails ? [`${fails} fails`] : []),
  ].join(' -> ')
}

/** What each case establishes, and the arrows between where they are few enough to follow. */
function picture(scene: Scene): Shape[] {
  const { step, position } = scene
  const outline = step.because.flatMap((truth) => truthShapes(scene, truth, 'pattern'))
  const causes: Shape[] = []
  for (const { assume, steps, fails } of step.cases ?? []) {
    const state = NetPosition.at(position).assuming(assume)
    outline.push(...supposedDiscs(asConclusions(assume)))
    for (const inner of steps) {
      outline.push(...supposedDiscs(inner), ...constraintsCited(scene, inner))
      if (!inner.cases) causes.push(...causeShapes(state, inner))
      state.apply(inner)
    }
    if (fails) {
      const losses = lossesBehind(scene, state, fails)
      const lost = losses.map(({ candidate }) => candidate)
      outline.push(...truthShapes(scene, fails, 'fin'), ...discs(lost, 'off'))
      causes.push(...lossShapes(losses))
    } else {
      causes.push(...lossShapes(step.eliminate.map((candidate) => state.lossOf(candidate))))
    }
  }
  const isLegible = causes.filter(({ kind }) => kind === 'link').length <= MAX_LINKS
  return withOneDiscEach(scene, isLegible ? [...outline, ...causes] : outline)
}

const constraintsCited = (scene: Scene, { because }: Step): Shape[] =>
  because
    .map((truth) => truthOf(scene, truth))
    .flatMap((truth) =>
      truth.kind === 'constraint' ? ruleShapes(scene.position.layout, truth.constraint) : [],
    )

/** A candidate keeps its first disc, and a conclusion the one that every step gives it. */
function withOneDiscEach({ step }: Scene, shapes: readonly Shape[]): Shape[] {
  const drawn = new Set([...step.place, ...step.eliminate].map(String))
  return shapes.filter((shape) => {
    const key = shape.kind === 'candidate' ? String(shape.at) : JSON.stringify(shape)
    return !drawn.has(key) && drawn.add(key)
  })
}
