import { geometryOf } from '../../src-shared/model/layout'
import { rulesOf, type RuleSet } from '../../src-shared/model/rules'
import { scatteredBoxes } from './rule-drawing'

/** A sentence for each rule, or none where players know them: a classic or a plain Killer. */
export function ruleSentences(grid: RuleSet): string[] {
  if (!grid.regions && !grid.rules?.length) return []
  const sentences = rulesOf(grid).map((rule) => rule.sentence())
  return scatteredBoxes(geometryOf(grid)).length > 0
    ? [...sentences, 'A region in several pieces has a shading or hatching of its own.']
    : sentences
}
