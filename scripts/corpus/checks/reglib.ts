import { checked, ladderOf } from '../../../src-shared/analysis/path'
import { openSteps } from '../../../src-shared/logic/solve'
import { Position } from '../../../src-shared/model/position'
import type { Conclusions } from '../../../src-shared/model/step'
import type { Candidate } from '../../../src-shared/model/vocabulary'
import { puzzleOf } from '../../../src-shared/testing/puzzles'
import { type Check, corpusText } from '../check'

/** The techniques that answer to each of HoDoKu's codes. Templates are search, not logic. */
const TECHNIQUES: Record<string, string> = {
  '0000': 'full-house',
  '0002': 'hidden-single',
  '0003': 'naked-single',
  '0100': 'pointing',
  '0101': 'claiming',
  '0110': 'naked-pair',
  '0111': 'naked-triple',
  '0200': 'naked-pair',
  '0201': 'naked-triple',
  '0202': 'naked-quad',
  '0210': 'hidden-pair',
  '0211': 'hidden-triple',
  '0212': 'hidden-quad',
  '0300': 'x-wing',
  '0301': 'swordfish',
  '0302': 'jellyfish',
  '0310': 'finned-x-wing',
  '0311': 'finned-swordfish',
  '0312': 'finned-jellyfish',
  '0320': 'sashimi-x-wing',
  '0321': 'sashimi-swordfish',
  '0322': 'sashimi-jellyfish',
  '0331': 'franken-fish',
  '0332': 'franken-fish',
  '0340': 'franken-fish',
  '0341': 'franken-fish',
  '0342': 'franken-fish',
  '0362': 'mutant-fish',
  '0363': 'mutant-fish',
  '0364': 'mutant-fish',
  '0400': 'skyscraper',
  '0401': 'two-string-kite',
  '0402': 'empty-rectangle',
  '0403': 'turbot-fish skyscraper two-string-kite',
  '0404': 'two-string-kite',
  '0405': 'empty-rectangle',
  '0500': 'simple-colouring',
  '0501': 'simple-colouring',
  '0502': 'multi-colouring',
  '0503': 'multi-colouring',
  '0600': 'unique-rectangle-1',
  '0601': 'unique-rectangle-2',
  '0602': 'unique-rectangle-3',
  '0603': 'unique-rectangle-4',
  '0604': 'unique-rectangle-5',
  '0605': 'unique-rectangle-6',
  '0606': 'hidden-rectangle',
  '0607': 'avoidable-rectangle',
  '0608': 'avoidable-rectangle',
  '0610': 'bug-1',
  '0701': 'x-chain',
  '0702': 'xy-chain',
  '0703': 'remote-pairs',
  '0706': 'aic-loop',
  '0707': 'aic',
  '0708': 'aic',
  '0709': 'grouped-aic-loop als-aic-loop',
  '0710': 'grouped-aic als-aic',
  '0711': 'grouped-aic als-aic',
  '0800': 'xy-wing',
  '0801': 'xyz-wing',
  '0803': 'w-wing',
  '0901': 'als-xz',
  '0902': 'als-xy-wing',
  '0903': 'als-chain',
  '0904': 'death-blossom',
  '1101': 'sue-de-coq',
}

interface Case extends Conclusions {
  readonly line: number
  /** Without its variant. A fifth digit marks a Siamese fish. */
  readonly code: string
  readonly mustNotFire: boolean
  readonly position: Position
}

function parseCase(text: string, line: number): Case {
  const [, label, , grid, deleted, eliminate, place] = text.split(':')
  const triples = (list: string): Candidate[] =>
    (list.match(/\d{3}/g) ?? []).map(([d, r, c]) => [(+r - 1) * 9 + +c - 1, +d])
  const position = Position.of({
    ...puzzleOf(grid.replace(/\+\d/g, '.')),
    values: puzzleOf(grid.replaceAll('+', '')).givens,
  })
  position.apply({ place: [], eliminate: triples(deleted) })
  return {
    line,
    code: label.split('-')[0],
    mustNotFire: label.endsWith('-x'),
    position,
    eliminate: triples(eliminate),
    place: triples(place),
  }
}

const PREMISES = { unique: 'givens' } as const

function passes({ code, mustNotFire, position, place, eliminate }: Case): boolean {
  const ids = TECHNIQUES[code.slice(0, 4)].split(' ')
  // A Siamese fish is named for one of its halves, and the other half may be sashimi.
  if (code.length === 5) ids.push(ids[0].replace('finned', 'sashimi'))
  const ladder = ladderOf(ids)
  const takesSeveralSteps = code.length === 5 || code === '0404' || code === '0405'
  let reached = position.clone()
  for (const step of openSteps(position, ladder, PREMISES)) {
    if (mustNotFire) return false
    if (!takesSeveralSteps) reached = position.clone()
    reached.apply(checked(position, step, PREMISES))
    const isPlaced = ([cell, digit]: Candidate): boolean => reached.digits[cell] === digit
    const isGone = (candidate: Candidate): boolean =>
      !reached.has(...candidate) && !isPlaced(candidate)
    if (place.every(isPlaced) && eliminate.every(isGone)) return true
  }
  return mustNotFire
}

/** HoDoKu's regression library. `REGLIB=06` keeps to the codes that start so. */
export const reglib: Check = function* () {
  const results = corpusText('techniques/reglib-1.3.txt')
    .split(/\r?\n/)
    .flatMap((text, index) => (text.startsWith(':') ? [parseCase(text, index + 1)] : []))
    .filter(
      ({ code }) => code.slice(0, 4) in TECHNIQUES && code.startsWith(process.env.REGLIB ?? ''),
    )
    .map((each) => ({ ...each, passed: passes(each) }))
  const listed = (cases: Case[]): string =>
    cases.map(({ code, line }) => `${code} (line ${line})`).join(', ') || 'none'

  const wanted = results.filter(({ mustNotFire }) => !mustNotFire)
  const missed = wanted.filter(({ passed }) => !passed)
  yield {
    name: '95% of the cases',
    passed: missed.length <= wanted.length * 0.05,
    detail: `${wanted.length - missed.length} of ${wanted.length}; missed: ${listed(missed)}`,
  }
  const count = (cases: Case[], code: string): number => cases.filter((c) => c.code === code).length
  const weak = [...new Set(wanted.map(({ code }) => code))].filter(
    (code) => count(missed, code) * 2 > count(wanted, code),
  )
  yield {
    name: 'half of every code',
    passed: weak.length === 0,
    detail: `below half: ${weak.join(', ') || 'none'}`,
  }
  const fired = results.filter(({ mustNotFire, passed }) => mustNotFire && !passed)
  yield { name: 'must not fire', passed: fired.length === 0, detail: `fired: ${listed(fired)}` }
}
