// Why each link of a player's argument holds, or does not.

import { cellsAmong } from '../../model/candidate-lists'
import { commonHouses } from '../../model/geometry'
import { digitsOf } from '../../model/mask'
import { numberWord } from '../../model/notation'
import { candidatesOf, type CoverTruth } from '../../model/truth'
import type { Candidate, Cell } from '../../model/vocabulary'
import { cellsOfNode } from '../../model/written'
import type { LinkFault, LinkReason, LinkVerdict } from '../../proof/argument/verdict'
import type { Options } from '../../proof/counting'
import { areRepeats, barWords, byRules, clueShapes, tiesAmong } from '../bars'
import { faultText } from '../faults'
import { anyOf, claimWords, lemmaShading } from '../lemmas'
import { rivalry } from '../nodes'
import type { Phrases } from '../phrases'
import type { LinkRemark, Remark } from '../review'
import { bands, discs, frames, ruleShapes, type Shape } from '../shapes'
import { capital, clauses, say, type Words } from '../words'
import { affirmed, candidateWords } from './nodes'

const digitsIn = (options: Options): number[] => [...new Set(options.map(([, digit]) => digit))]

export function linkRemark(link: LinkVerdict, phrases: Phrases): LinkRemark {
  const { words, shapes } = link.fault
    ? linkFaultClause(link.fault, phrases, link)
    : reasonClause(link.reason, phrases, link)
  return { isStrong: link.isStrong, holds: !link.fault, words: say`${capital(words)}.`, shapes }
}

/** A truth with all its options. */
export function truthClause(truth: CoverTruth, phrases: Phrases): Remark {
  const options = candidatesOf(phrases.position, truth)
  if (truth.kind === 'lemma') {
    const { lemma } = truth
    return { words: claimWords(lemma, phrases), shapes: lemmaShading([lemma], phrases.position) }
  }
  if (truth.kind === 'cell') {
    return {
      words: say`${phrases.cell(truth.cell)} can only be ${phrases.digits(digitsIn(options), 'or')}`,
      shapes: frames([truth.cell], 'pattern'),
    }
  }
  return {
    words: say`${phrases.house(truth.house.id)} has its ${phrases.digit(truth.digit)} in ${phrases.cells(cellsAmong(options), 'pattern', 'or')}`,
    shapes: bands([truth.house.id], 'base'),
  }
}

/** Without a link, the reason is why some options cannot all be false. */
export function reasonClause(reason: LinkReason, phrases: Phrases, link?: LinkVerdict): Remark {
  const otherwise = link ? `if both were ${link.isStrong ? 'false' : 'true'}` : 'otherwise'
  switch (reason.by) {
    case 'truths': {
      const all = reason.truths.map((truth) => truthClause(truth, phrases))
      const distinct = [...new Map(all.map((each) => [JSON.stringify(each.words), each])).values()]
      return {
        words: clauses(distinct.map(({ words }) => words)),
        shapes: distinct.flatMap(({ shapes }) => shapes),
      }
    }
    case 'set':
      return setClause(reason.cells, otherwise, phrases)
    case 'deadly': {
      const { deadly, escapes } = reason
      const left = deadly
        ? say`${phrases.tintedCells(deadly.cells, 0)} would hold only ${phrases.digits(deadly.pair)}, which could change places`
        : say`every cell would have two candidates, each twice in its houses`
      const set: Shape[] = deadly ? [{ kind: 'set', cells: deadly.cells, tint: 0 }] : []
      return {
        words: say`${otherwise}, ${left}, and the puzzle would not have just one solution`,
        shapes: [...set, ...discs(escapes, 'fin')],
      }
    }
    case 'constraint':
      return {
        words: say`${otherwise}, ${phrases.rule(reason.constraint)} could not be filled`,
        shapes: ruleShapes(phrases.position.layout, reason.constraint),
      }
    case 'rivals':
      return rivalsClause(reason.sides, phrases)
    case 'room': {
      const nodes = link ? [link.from, link.to] : []
      const cells = [...new Set(nodes.flatMap(cellsOfNode))]
      const ties = tiesAmong(phrases.position.layout, cells)
      const given = ties.length > 0 ? say`, given ${barWords(ties)}` : []
      return {
        words: say`there is no room for both${given}: ${clauses(nodes.map((node) => affirmed(node, phrases)))}`,
        shapes: [...frames(cells, 'pattern'), ...clueShapes(phrases.position.layout, ties)],
      }
    }
  }
}

function setClause(cells: readonly Cell[], otherwise: string, phrases: Phrases): Remark {
  const digits = digitsOf(phrases.digitsIn(cells))
  const named = phrases.tintedCells(cells, 0)
  const { layout } = phrases.position
  const ties = tiesAmong(layout, cells)
  if (ties.length > 0) {
    return {
      words: say`${otherwise}, ${named} could not be filled, given ${barWords(ties)}`,
      shapes: [{ kind: 'set', cells, tint: 0 }, ...clueShapes(layout, ties)],
    }
  }
  const words =
    digits.length === cells.length + 1
      ? say`the ${numberWord(cells.length)} cells ${named} have only ${phrases.digits(digits)}, so they can do without just one of those`
      : say`${otherwise}, ${named} would have too few digits left`
  return { words, shapes: [{ kind: 'set', cells, tint: 0 }] }
}

function rivalsClause([a, b]: readonly [Options, Options], phrases: Phrases): Remark {
  if (a.length === 0 || b.length === 0) return { words: say`its marks rule it out`, shapes: [] }
  const cells = cellsAmong([...a, ...b])
  if (cells.length === 1) {
    const words = say`${phrases.cell(cells[0])} holds only one digit`
    return { words, shapes: frames(cells, 'pattern') }
  }
  if (phrases.position.layout.hasTies && !areRepeats(phrases.position.layout, a, b)) {
    const { words, shapes } = byRules(a, b, phrases)
    return {
      words: say`if ${anyOf(a, phrases, 'on')}, it cannot be that ${anyOf(b, phrases, 'off')}, ${words}`,
      shapes,
    }
  }
  if (digitsIn(a).length + digitsIn(b).length > 2) {
    return {
      words: say`if ${anyOf(a, phrases, 'on')}, it cannot be that ${anyOf(b, phrases, 'off')}`,
      shapes: [],
    }
  }
  const [from, to] = [a, b].map((side) => ({ digit: side[0][1], cells: cellsAmong(side) }))
  return rivalry(from, to, phrases)
}

export function linkFaultClause(fault: LinkFault, phrases: Phrases, link?: LinkVerdict): Remark {
  const plain = (words: Words, shapes: Shape[] = []): Remark => ({ words, shapes })
  switch (fault.code) {
    case 'absent': {
      const { cells, digits } = fault.part
      const verb = cells.length > 1 ? 'have' : 'has'
      return plain(
        say`${phrases.cells(cells, 'fin')} ${verb} no candidate ${phrases.digits(digits, 'or')}`,
        frames(cells, 'fin'),
      )
    }
    case 'out-of-turn':
      return plain(
        say`strong and weak links must take turns, so a ${link?.isStrong ? 'weak one, “-”' : 'strong one, “=”'}, comes here`,
      )
    case 'compatible':
      return plain(compatibleWords(fault.candidates, phrases), discs(fault.candidates, 'fin'))
    case 'other-options':
      return plain(otherOptions(fault.truth, fault.others, phrases), [
        ...truthClause(fault.truth, phrases).shapes,
        ...discs(fault.others, 'fin'),
      ])
    case 'loose-set':
      return plain(looseSet(fault.cells, phrases), [{ kind: 'set', cells: fault.cells, tint: 0 }])
    case 'other-escapes':
      return plain(
        say`the deadly pattern is also avoided if ${anyOf(fault.others, phrases)}`,
        discs(fault.others, 'fin'),
      )
    case 'not-deadly':
      return plain(
        fault.fault
          ? say`${faultText(fault.fault, phrases.geometry)}`
          : say`no rectangle or grave has just these as its ways out`,
      )
    case 'no-lemma':
      return plain(say`no lemma that can be proved in this position has just these options`)
    case 'unrelated':
      return plain(
        say`the candidates are neither in one cell nor one digit’s places in a house, so they can ${link ? 'both' : 'all'} be false`,
      )
  }
}

function compatibleWords([a, b]: readonly [Candidate, Candidate], phrases: Phrases): Words {
  const [one, other] = [a, b].map((each) => candidateWords(phrases, each, 'fin'))
  if (a[0] === b[0]) return say`${one} is on both sides, and would make both true`
  const why = phrases.position.layout.hasTies
    ? 'no rule keeps them apart'
    : a[1] === b[1]
      ? 'the cells do not see each other'
      : 'they share neither a cell nor a digit'
  return say`${one} and ${other} can both be true, as ${why}`
}

/** `row 2 has a third 5, in r2c7`. */
function otherOptions(truth: CoverTruth, others: Options, phrases: Phrases): Words {
  const isThird = others.length === 1 && candidatesOf(phrases.position, truth).length === 3
  if (truth.kind !== 'house') {
    const digits = digitsIn(others)
    const cell = phrases.cell(others[0][0])
    return isThird
      ? say`${cell} has a third candidate, ${phrases.digits(digits)}`
      : say`${cell} can also be ${phrases.digits(digits, 'or')}`
  }
  const digit = phrases.digit(truth.digit)
  const what = isThird
    ? `a third ${digit}`
    : others.length > 1
      ? `other ${digit}s`
      : `another ${digit}`
  return say`${phrases.house(truth.house.id)} has ${what}, in ${phrases.cells(cellsAmong(others), 'fin')}`
}

function looseSet(cells: readonly Cell[], phrases: Phrases): Words {
  const { layout } = phrases.position
  const named = phrases.tintedCells(cells, 0)
  const digits = digitsOf(phrases.digitsIn(cells))
  const isOneHouse = commonHouses(phrases.geometry, cells).length > 0 || layout.exclusionOver(cells)
  if (!isOneHouse) return say`${named} are no almost locked set, as they do not share a house`
  return digits.length > cells.length + 1
    ? say`${named} are no almost locked set: ${numberWord(cells.length)} cells have ${numberWord(digits.length)} digits, ${phrases.digits(digits)}`
    : say`${named} can be filled with both sides false`
}
