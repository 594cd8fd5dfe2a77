import type { Mention } from '../words'

/** What a term or a sign means where it stands. */
export interface Gloss {
  readonly title: string
  /** One or two plain sentences. */
  readonly meaning: string
}

/** A stretch of a sentence or of notation, which may name cells and may have a gloss. */
export interface Piece extends Partial<Mention> {
  readonly text: string
  readonly gloss?: Gloss
}
