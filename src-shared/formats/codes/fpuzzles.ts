import lz from 'lz-string'
import { withCommas } from '../../text'
import { attempt, type CodeFormat, refusal } from '../format'
import { isObject } from '../json/fields'
import { parseFpuzzles } from '../json/fpuzzles'
import { inMib, LIMITS } from '../limits'

/** An f-puzzles or SudokuPad link, or the packed JSON of one alone. */
export const fpuzzlesLink: CodeFormat = {
  pattern:
    /(?:(?<!\S)\S*?(?:[?&]load=|fpuz(?:zles)?(?!zles))|(?<![^\s",;])(?=N4Ig))([\w+/=%$-]{8,})\S*|https?:\/\/(?:\w+\.)?(?:sudokupad\.app|f-puzzles\.com|crackingthecryptic\.com)\/\S+/,
  decode([, packed]) {
    if (!packed)
      return 'is a link that does not hold its puzzle as f-puzzles data, and nothing is downloaded'
    if (packed.length > LIMITS.packedLink) {
      return refusal(`its link is over the limit of ${withCommas(LIMITS.packedLink)} characters`)
    }
    const text = attempt(() =>
      lz.decompressFromBase64(decodeURIComponent(packed).replaceAll('-', '/')),
    )
    if (text && text.length > LIMITS.unpackedLink) {
      return refusal(`its link unpacks to more than the limit of ${inMib(LIMITS.unpackedLink)}`)
    }
    const data = attempt((): unknown => JSON.parse(text ?? ''))
    return (
      (isObject(data) && parseFpuzzles(data)) ||
      'has an f-puzzles link that is damaged or cut short'
    )
  },
}
