import { lemmaName } from '../../model/lemma'
import { lemmasCitedBy } from '../../model/path'
import type { Pattern } from '../../model/patterns'
import type { Step } from '../../model/step'
import type { Truth } from '../../model/vocabulary'

/** The steps with only the lemmas that later ones cite, numbered on from the `known` before them. */
export function withCitedLemmas(steps: readonly Step[], known: number): Step[] {
  const cited = new Set(steps.flatMap((step) => [...lemmasCitedBy(step)]))
  const names = new Map<Truth, Truth>()
  const rename = (truth: Truth): Truth => names.get(truth) ?? truth
  return steps.flatMap(({ proves: all = [], ...step }) => {
    const renamed = names.size > 0 ? citing(step, rename) : step
    const proves = all
      .filter(({ name }) => cited.has(name))
      .map((lemma) => {
        const name = lemmaName(known + names.size)
        names.set(lemma.name, name)
        return { ...lemma, name }
      })
    if (proves.length > 0) return { ...renamed, proves }
    return step.place.length + step.eliminate.length > 0 ? renamed : []
  })
}

function citing(step: Step, rename: (truth: Truth) => Truth): Step {
  const cases = step.cases?.map((each) => ({
    ...each,
    steps: each.steps.map((inner) => citing(inner, rename)),
    ...(each.fails && { fails: rename(each.fails) }),
  }))
  return {
    ...step,
    because: step.because.map(rename),
    pattern: patternCiting(step.pattern, rename),
    ...(cases && { cases }),
  }
}

function patternCiting(pattern: Pattern, rename: (truth: Truth) => Truth): Pattern {
  if (pattern.kind === 'lemma') return { ...pattern, lemma: rename(pattern.lemma) }
  if (pattern.kind !== 'chain' && pattern.kind !== 'loop') return pattern
  const links = pattern.links.map((link) =>
    link.within.kind === 'lemma'
      ? { ...link, within: { ...link.within, lemma: rename(link.within.lemma) } }
      : link,
  )
  return { ...pattern, links }
}
