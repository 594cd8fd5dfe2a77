// Steps that prove nothing, for code that only counts and names them.
import type { Lemma } from '../model/lemma'
import type { Step } from '../model/step'
import type { TechniqueId } from '../model/technique'
import type { Truth } from '../model/vocabulary'

export const fakeStep = (technique: TechniqueId, fields: Partial<Step> = {}): Step => ({
  technique,
  rating: 1,
  pattern: { kind: 'lemma', lemma: 'L1' },
  because: [],
  place: technique.endsWith('single') ? [[0, 1]] : [],
  eliminate: [],
  ...fields,
})

/** From `2*naked-single x-wing`. */
export const fakeSteps = (path: string): Step[] =>
  path.split(' ').flatMap((word) => {
    const [technique, count = 1] = word.split('*').reverse()
    return Array.from({ length: Number(count) }, () => fakeStep(technique))
  })

export const fakeLemma = (name: Truth): Lemma => ({
  name,
  oneOf: [[0, 1]],
  claim: { kind: 'guardians', of: 'tridagon' },
  technique: 'tridagon',
})
