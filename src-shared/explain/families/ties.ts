import { cellsAmong } from '../../model/candidate-lists'
import type { TiePattern } from '../../model/patterns/ties'
import type { Step } from '../../model/step'
import { candidatesOf, type CoverTruth, isCoverTruth, parseTruth } from '../../model/truth'
import type { Truth } from '../../model/vocabulary'
import { truthClause } from '../argument/links'
import { byRules } from '../bars'
import type { Remark } from '../review'
import type { Explainers, Scene } from '../scene'
import { arrow, discs } from '../shapes'
import { capital, say, type Words } from '../words'

function coverTruthOf({ position }: Scene, name: Truth): CoverTruth {
  const truth = parseTruth(position, name)
  if (!truth || !isCoverTruth(truth)) throw new Error(`${name} has no options.`)
  return truth
}

/** A common exclusion in the scene's position. `aside` says how its truth came to have so few options. */
export function commonExclusionRemark(scene: Scene, step: Step, aside: Words = []): Remark {
  const truth = coverTruthOf(scene, step.because[0])
  const options = candidatesOf(scene.position, truth)
  const stated = truthClause(truth, scene)
  const rules = byRules(options, step.eliminate, scene)
  const cells = cellsAmong(options)
  const strikes = cellsAmong(step.eliminate).flatMap((victim) =>
    cells
      .filter((cell) => cell !== victim)
      .map((cell) =>
        arrow(
          options.filter((option) => option[0] === cell),
          step.eliminate.filter((gone) => gone[0] === victim),
          'weak',
        ),
      ),
  )
  return {
    words: say`${capital(stated.words)}${aside}. Whichever it is, ${scene.conclusion(step)}, ${rules.words}.`,
    shapes: [...rules.shapes, ...stated.shapes, ...discs(options, 'pattern'), ...strikes],
  }
}

export const tieExplainers: Explainers<TiePattern> = {
  'common-exclusion'({ truth: name }, scene) {
    const truth = coverTruthOf(scene, name)
    const { eliminate } = scene.step
    return {
      ...commonExclusionRemark(scene, scene.step),
      notation:
        truth.kind === 'house'
          ? scene.placesCode(truth.house.id, truth.digit)
          : scene.contentsCode([candidatesOf(scene.position, truth)[0][0]]),
      argument: () =>
        candidatesOf(scene.position, truth).map((option) => {
          const { words, shapes } = byRules([option], eliminate, scene)
          return {
            words: say`If ${scene.cell(option[0], 'on')} is ${scene.digit(option[1])}, ${scene.conclusion()}, ${words}.`,
            shapes: discs([option], 'pattern'),
            focus: [...shapes, ...discs([option], 'on'), ...discs(eliminate, 'eliminated')],
          }
        }),
    }
  },
}
