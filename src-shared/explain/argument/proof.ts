// The review of a chain, a Kraken or a net.

import { distinct } from '../../model/candidate'
import type { Conclusions } from '../../model/step'
import type { WrittenChain, WrittenProof } from '../../model/written'
import { beyond, isEmpty, optionsOf, outside, together } from '../../proof/argument/statement'
import type { Consequence, Verdict } from '../../proof/argument/verdict'
import { conclusionWords } from '../conclusion-words'
import type { Phrases } from '../phrases'
import type { Review } from '../review'
import { conclusionDiscs, discs, type Shape } from '../shapes'
import { capital, say, sentences, type Words } from '../words'
import { faultRemark } from './faults'
import { linkRemark, reasonClause } from './links'
import { affirmed, candidatesOfNode } from './nodes'
import { linksPicture, optionShapes } from './picture'

export function describeProof(
  proof: WrittenProof,
  verdict: Verdict,
  phrases: Phrases,
): Pick<Review, 'words' | 'shapes' | 'links'> {
  const { links, fault } = verdict
  const lone = proof.kind === 'chain' && links.length === 0 ? proof.nodes : []
  const picture = [
    ...linksPicture(links, phrases),
    ...lone.flatMap((node) => optionShapes(candidatesOfNode(node, phrases), 'on', phrases)),
  ]
  const remarks = links.map((link) => linkRemark(link, phrases))
  if (fault) {
    const { words, shapes } = faultRemark(fault, verdict, phrases)
    return { words, shapes: [...picture, ...shapes], links: remarks }
  }
  const grounds = verdict.grounds.slice(-1).map((reason) => reasonClause(reason, phrases))
  const words =
    proof.kind === 'chain' && links.length > 0
      ? chainWords(proof, verdict, phrases)
      : casesWords(proof, grounds.at(0)?.words, verdict.consequences[0], phrases)
  const opened = { ...beyond(verdict, together(verdict.consequences)), eliminate: [] }
  return {
    words: sentences(
      words,
      isEmpty(opened) ? [] : say`That leaves a single: ${conclusionWords(opened, phrases)}.`,
    ),
    shapes: [
      ...grounds.flatMap(({ shapes }) => shapes),
      ...picture,
      ...lockedSetDiscs(verdict, phrases),
      ...conclusionDiscs(verdict),
    ],
    links: remarks,
  }
}

/** The digits that a locked set holds, and that no node shows. */
function lockedSetDiscs({ links, consequences }: Verdict, phrases: Phrases): Shape[] {
  const sets = consequences.flatMap(({ lockedSets }) => [...(lockedSets?.values() ?? [])])
  const held = distinct(sets.flatMap((set) => optionsOf(phrases.position, set)))
  const nodes = links.flatMap(({ from, to }) => [from, to])
  const shown = nodes.flatMap((node) => candidatesOfNode(node, phrases))
  return discs(outside(held, shown), 'pattern')
}

const soThat = (found: Conclusions, phrases: Phrases, so: string): Words =>
  isEmpty(found)
    ? say`That rules out no candidate.`
    : say`${so} ${conclusionWords(found, phrases)}.`

function chainWords({ nodes }: WrittenChain, verdict: Verdict, phrases: Phrases): Words {
  const [whole, ...parts] = verdict.consequences as (Consequence | undefined)[]
  if (!whole) return say`The link holds. A chain needs a strong link to prove anything.`
  if (!whole.ends) {
    return sentences(
      say`The chain closes into a loop, so one end of every weak link is true.`,
      whole.lockedSets?.size
        ? say`An almost locked set in it loses one of the digits that link it, and holds all the rest.`
        : [],
      soThat(whole, phrases, 'Whichever ends they are,'),
    )
  }
  const endsOf = ({ ends, lockedSets }: Consequence): Words[] =>
    (ends ?? []).map((index) => {
      const set = lockedSets?.get(nodes[index])
      return affirmed(set ? { parts: [set], recalls: [] } : nodes[index], phrases)
    })
  const [first, last] = endsOf(whole)
  const isReturn = JSON.stringify(first) === JSON.stringify(last)
  return sentences(
    isReturn
      ? say`The chain comes back to its start, so ${first}.`
      : say`${verdict.links.length > 1 ? 'Every link' : 'The link'} holds, so ${first}, or else ${last}.`,
    isReturn && whole.place.length > 0
      ? []
      : soThat(whole, phrases, isReturn ? 'So' : 'Either way'),
    ...parts.flatMap((part) => {
      if (!part?.ends || isEmpty(part)) return []
      const [from, to] = part.ends
      const links =
        to - from > 1 ? `Links ${from + 1} to ${to} alone show` : `Link ${to} alone shows`
      if (!part.lockedSets?.size) return [say`${links} that ${conclusionWords(part, phrases)}.`]
      const [start, end] = endsOf(part)
      return [say`${links} that ${start}, or else ${end}.`, soThat(part, phrases, 'So')]
    }),
  )
}

function casesWords(
  proof: WrittenProof,
  ground: Words | undefined,
  found: Conclusions,
  phrases: Phrases,
): Words {
  if (proof.kind === 'chain') {
    const opening = say`${capital(affirmed(proof.nodes[0], phrases))}: ${ground ?? []}.`
    return sentences(opening, found.place.length > 0 ? [] : soThat(found, phrases, 'So'))
  }
  return proof.cases.length === 1
    ? sentences(
        say`Every link holds, and the supposition leads to a contradiction.`,
        soThat(found, phrases, 'So'),
      )
    : sentences(
        say`Every link holds, and one of the ${proof.cases.length} branches must be the true one.`,
        soThat(found, phrases, 'Whichever it is,'),
      )
}
