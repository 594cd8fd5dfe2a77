import {
  type ChainNode,
  type ChainPattern,
  digitsOfNode,
  type StrongLink,
} from '../../model/patterns/chains'
import type { Candidate } from '../../model/vocabulary'
import { type Account, areSame, areSameOptions, type PatternChecks } from './account'
import { checkSet } from './als'

export const chainChecks: PatternChecks<ChainPattern> = {
  chain({ links }, account) {
    const ends = checkLinks(links, account)
    const options = [...ends[0].from, ...ends[ends.length - 1].to]
    account.oneOf(options)
    account.placesIfAlone(options)
  },

  loop({ links }, account) {
    const ends = checkLinks(links, account)
    account.exclude(ends[ends.length - 1].to, ends[0].from)
    links.forEach(({ from, to, within }, i) => {
      account.oneOf([...ends[i].to, ...ends[(i + 1) % links.length].from])
      if (within.kind !== 'set') return
      // Just one end of every link is true, so a set goes without one of those two digits.
      for (const digit of within.set.digits) {
        if (digit !== from.digit && digit !== to.digit) {
          account.oneOf(account.placesAmong(within.set.cells, digit))
        }
      }
    })
  },
}

/** Strong links with weak ones between them. Returns the candidates at the two ends of each. */
function checkLinks(
  links: readonly StrongLink[],
  account: Account,
): { from: Candidate[]; to: Candidate[] }[] {
  const candidatesOf = (node: ChainNode): Candidate[] =>
    digitsOfNode(node).flatMap((digit) => account.candidates(node.cells, digit))
  account.require(links.length > 0)
  return links.map((link, i) => {
    const [from, to] = [link.from, link.to].map(candidatesOf)
    checkStrongLink(link, account)
    if (i > 0) account.exclude(candidatesOf(links[i - 1].to), from)
    return { from, to }
  })
}

function checkStrongLink({ from, to, within }: StrongLink, account: Account): void {
  account.require(within.kind === 'cell' || (!from.orDigits && !to.orDigits))
  switch (within.kind) {
    case 'cell':
      account.require(from.cells.length === 1 && areSame(from.cells, to.cells))
      account.holdOnly(from.cells, [from, to].flatMap(digitsOfNode))
      break
    case 'house': {
      const cells = [...from.cells, ...to.cells]
      account.fitsOnlyIn(within.house, from.digit, cells)
      account.require(
        from.digit === to.digit && areSame(cells, account.placesIn(within.house, to.digit)),
      )
      break
    }
    case 'set':
      checkSet(within.set, account)
      account.require(from.digit !== to.digit)
      for (const { cells, digit } of [from, to]) {
        account.require(
          areSame(
            cells,
            account.placesAmong(within.set.cells, digit).map(([cell]) => cell),
          ),
        )
      }
      break
    case 'lemma': {
      const ends = [from, to].flatMap(({ cells, digit }) =>
        cells.map((cell): Candidate => [cell, digit]),
      )
      account.require(areSameOptions(ends, account.optionsOf(within.lemma)))
      break
    }
    default:
      account.require(false)
  }
}
