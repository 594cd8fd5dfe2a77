import type { Truth } from '../vocabulary'

/** What the options that a lemma has left agree on. */
export interface LemmaPattern {
  readonly kind: 'lemma'
  readonly lemma: Truth
}
