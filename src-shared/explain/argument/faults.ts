import type { Conclusions } from '../../model/step'
import { isEmpty, together } from '../../proof/argument/statement'
import type { ArgumentFault, Verdict } from '../../proof/argument/verdict'
import { conclusionWords } from '../conclusion-words'
import type { Phrases } from '../phrases'
import type { Remark } from '../review'
import { discs } from '../shapes'
import { capital, say, sentences, type Words } from '../words'
import { linkFaultClause } from './links'
import { candidateWords } from './nodes'

/** What is wrong with an argument, in a sentence or two. */
export function faultRemark(
  fault: ArgumentFault,
  { links, consequences }: Pick<Verdict, 'links' | 'consequences'>,
  phrases: Phrases,
): Remark {
  const plain = (words: Words): Remark => ({ words, shapes: [] })
  const marked = ({ place, eliminate }: Conclusions, words: Words): Remark => ({
    words,
    shapes: discs(
      [...place, ...eliminate].filter((each) => phrases.position.has(...each)),
      'fin',
    ),
  })
  switch (fault.code) {
    case 'link': {
      const link = links[fault.link - 1]
      const { words, shapes } = linkFaultClause(link.fault ?? { code: 'unrelated' }, phrases, link)
      const isOfStrength = link.fault?.code !== 'absent' && link.fault?.code !== 'out-of-turn'
      const verdict = isOfStrength ? `is not ${link.isStrong ? 'strong' : 'weak'}` : 'does not hold'
      return { words: say`Link ${fault.link} ${verdict}: ${words}.`, shapes }
    }
    case 'not-exhaustive': {
      const { words, shapes } = linkFaultClause(fault.fault, phrases)
      const isAbsent = fault.fault.code === 'absent'
      return {
        words: isAbsent ? say`${capital(words)}.` : say`These are not all the options: ${words}.`,
        shapes,
      }
    }
    case 'unproved': {
      const shown = together(consequences)
      return marked(
        fault.claim,
        sentences(
          say`It does not follow that ${conclusionWords(fault.claim, phrases)}.`,
          isEmpty(shown) ? [] : say`What does follow is that ${conclusionWords(shown, phrases)}.`,
        ),
      )
    }
    case 'stale-claim':
      return plain(
        say`The conclusion changes nothing: it is so already that ${conclusionWords(fault.claim, phrases)}.`,
      )
    case 'too-many-truths':
      return plain(
        say`That is ${fault.count} cells and digits of houses, and a pattern can have at most ${fault.most}. Choose fewer, or only the digits that matter.`,
      )
    case 'undecided':
      return plain(say`This is too large to check in one piece, so it may be right or wrong.`)
    case 'no-supposition':
      return plain(say`A branch must start from the node that it supposes.`)
    case 'loose-line':
      return plain(say`A further line must start from candidates that memory marks rule out.`)
    case 'false-mark':
      return plain(say`Only a node that is true can carry a memory mark.`)
    case 'unknown-mark':
      return plain(say`No earlier node of this case carries the mark ${fault.mark}.`)
    case 'repeated-mark':
      return plain(say`The mark ${fault.mark} is given to two nodes.`)
    case 'not-recalled':
      return marked(
        { place: [fault.candidate], eliminate: [] },
        say`The node marked ${fault.mark} does not rule out the ${candidateWords(phrases, fault.candidate, 'fin')}.`,
      )
    case 'false-sum':
      return plain(say`A sum here does not follow from the cages and the houses.`)
    case 'unknown-truth':
      return plain(say`Something in brackets is no sum, cell or digit of a house.`)
    case 'not-impossible':
      return plain(say`The line does not end in a contradiction.`)
  }
}
