import type { Geometry } from '../model/geometry'
import { candidateName, cellName, listOf } from '../model/notation'
import type { Candidate, Cell } from '../model/vocabulary'
import type { StepFault } from '../proof/fault'

/** Why the checker did not accept a step, as a clause that can follow a colon. */
export function faultText(fault: StepFault, geometry: Geometry): string {
  const { size, houses } = geometry
  const cell = (at: Cell): string => cellName(size, at)
  const named = (candidate: Candidate): string => candidateName(size, candidate)

  switch (fault.code) {
    case 'undecided':
      return 'it is too large to check in one piece, so it may be right or wrong'
    case 'no-conclusion':
      return 'it concludes nothing'
    case 'no-candidate':
      return `${named(fault.candidate)} is not a candidate`
    case 'not-forced':
      return `the cited truths do not decide ${named(fault.candidate)}`
    case 'too-many-truths':
      return `it cites more than ${fault.most} truths`
    case 'unknown-truth':
      return `${fault.truth} is not a truth of this puzzle`
    case 'met-truth':
      return `${fault.truth} is already met`
    case 'repeated-truth':
      return `${fault.truth} is cited twice`
    case 'spare-truth':
      return `${fault.truth} is cited but not needed`
    case 'lemma-not-forced':
      return `the cited truths can be met without ${listOf(fault.oneOf.map(named), 'or')}`
    case 'lemma-misnamed':
      return `${fault.truth} is not the next lemma's name`
    case 'lemma-out-of-place':
      return `${fault.truth} is proved by a net, inside one, from sums or from uniqueness`
    case 'lemma-not-shown':
      return `its pattern does not show what ${fault.truth} claims`
    case 'empty-sum':
      return 'it adds up nothing'
    case 'unknown-house':
      return 'it adds up a house that does not exist'
    case 'uncited-term':
      return `${fault.truth} is added up but not cited`
    case 'cage-without-sum':
      return `${fault.truth} has no sum`
    case 'uniqueness-unstated':
      return 'it names a deadly pattern without assuming one solution'
    case 'uniqueness-unproved':
      return 'it assumes one solution, which has not been established'
    case 'not-classic':
      return 'exchanging digits could break a cage or another rule'
    case 'no-deadly-cells':
      return 'it assumes one solution but names no deadly pattern'
    case 'deadly-with-sums':
      return 'a deadly pattern rests on no sums'
    case 'not-exchangeable':
      return 'the digits of the deadly cells cannot be exchanged in every house'
    case 'no-escape':
      return 'the deadly pattern cannot be avoided'
    case 'spare-deadly':
      return 'the deadly pattern is cited but not needed'
    case 'deadly-given':
      return `${cell(fault.cell)} is a given and cannot change`
    case 'deadly-incomplete':
      return `${cell(fault.cell)} lacks a digit of its pair, and the givens alone may have several solutions`
    case 'not-forced-by-deadly':
      return `the deadly pattern does not decide ${named(fault.candidate)}`
    case 'split-on-several':
      return 'a net splits on one truth at most'
    case 'split-on-no-options':
      return 'a net splits on an open truth'
    case 'spare-case':
      return 'a case is not among the possibilities'
    case 'lone-case-holds':
      return 'a lone case must fail'
    case 'cases-incomplete':
      return 'the cases do not cover every possibility'
    case 'uniqueness-hidden':
      return 'it assumes one solution, and the net does not say so'
    case 'missing-case':
      return `no case assumes ${named(fault.candidate)}`
    case 'cases-disagree':
      return `a case that does not fail leaves ${named(fault.candidate)} undecided`
    case 'no-assumption':
      return `case ${fault.case + 1} assumes no candidate`
    case 'case-holds':
      return `case ${fault.case + 1} does not leave ${fault.truth} empty`
    case 'in-case':
      return `case ${fault.case + 1}, step ${fault.step + 1}: ${faultText(fault.fault, geometry)}`
    case 'malformed':
      return `its parts do not make a pattern of the kind "${fault.kind}"`
    case 'unknown-cell':
      return `cell ${fault.cell} is outside the grid`
    case 'repeated-cell':
      return `${cell(fault.cell)} is named twice`
    case 'outside-house':
      return `${cell(fault.cell)} is not in ${houses[fault.house].name}`
    case 'other-digits':
      return `the candidates of ${listOf(fault.cells.map(cell))} are not just ${listOf(fault.digits)}`
    case 'other-place':
      return `${houses[fault.house].name} also has room for ${named(fault.candidate)}`
    case 'compatible':
      return `${listOf(fault.candidates.map(named))} can both hold`
    case 'not-shown':
      return `its pattern does not decide ${named(fault.candidate)}`
    case 'truth-not-shown':
      return `${fault.truth} is cited but is no part of its pattern`
  }
}
