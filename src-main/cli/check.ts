import { afterBasics, review } from '../../src-shared/analysis/review'
import { plainText } from '../../src-shared/explain/words'
import type { Puzzle } from '../../src-shared/model/puzzle'
import { type PuzzleReport, wrapped } from './report'
import type { CheckRequest } from './request'
import { techniqueName } from './verdicts'

/** The checker's verdict on an argument, in the puzzle's position. */
export function checking(puzzle: Puzzle, request: CheckRequest): PuzzleReport {
  const position = request.afterBasics ? afterBasics(puzzle) : puzzle
  const result = review(position, { kind: 'text', text: request.argument })
  const { fault, place, eliminate, technique, assumesUnique, notation } = result
  const advice = fault?.holdsAfterBasics ? ' It holds after the basics: add --after-basics.' : ''
  const text = plainText(result.words) + advice
  const links = result.links.map(({ isStrong, holds, words }) => ({
    strong: isStrong,
    holds,
    text: plainText(words),
  }))
  function words(): string {
    const name = technique ? `, as ${techniqueName(technique)}` : ''
    const lines = links.map(({ strong, holds, text }, i) => {
      const kind = `${holds ? '' : 'not '}${strong ? 'strong' : 'weak'}`
      return wrapped(`Link ${i + 1}, ${kind}. ${text}`, 4)
    })
    const failure = fault?.isUnread ? 'the argument cannot be read\n' : 'does not hold\n'
    const heading = fault ? failure : `holds${name}\n${notation.replace(/^/gm, '  ')}\n`
    return `${heading}${lines.join('')}${wrapped(text, 2)}`
  }
  return {
    fields: () =>
      fault
        ? { holds: false, fault: { link: fault.link, message: text }, links }
        : { holds: true, place, eliminate, technique, assumesUnique, text, notation, links },
    words,
  }
}
