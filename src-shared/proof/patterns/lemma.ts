import type { LemmaPattern } from '../../model/patterns/lemmas'
import type { PatternChecks } from './account'

export const lemmaChecks: PatternChecks<LemmaPattern> = {
  lemma({ lemma }, account) {
    const options = account.optionsOf(lemma)
    account.oneOf(options)
    account.placesIfAlone(options)
  },
}
