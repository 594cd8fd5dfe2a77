import { describe, expect, test } from 'vitest'
import { openSteps, solveByLogic } from '../logic/solve'
import type { Ladder } from '../logic/technique'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import type { Step } from '../model/step'
import { randomKiller, randomKillerMarks } from '../testing/killers'
import { crowdedMarks, NEEDS_NESTING, NETS_ANYWHERE, netsOnPath } from '../testing/nets'
import { checkNotation } from '../testing/notation'
import { marked, stepsOf, techniqueOf } from '../testing/patterns'
import { BOXES, randomMarks, randomPuzzle } from '../testing/puzzles'
import { unexplainedSigns } from '../testing/signs'
import { randomVariant } from '../testing/variants'
import { explain } from './explain'

const FLAT_NETS = NETS_ANYWHERE.filter(({ id }) => id !== 'nested-net')

const CHAINS = [
  ...[
    'xy-wing',
    'xyz-wing',
    'w-wing',
    'x-chain',
    'xy-chain',
    'aic',
    'aic-loop',
    'grouped-aic',
    'als-aic',
    'als-aic-loop',
  ],
  ...['als-xz', 'als-xy-wing', 'als-chain', 'death-blossom'],
].map(techniqueOf)

/** Reads each step's notation back, and gives them all. */
function readBack(steps: Iterable<readonly [Step, Position]>): string[] {
  return [...steps].map(([step, position]) => {
    const explanation = explain(step, position)
    const { notation } = explanation
    expect(unexplainedSigns(explanation)).toEqual([])
    expect(() => checkNotation(notation, position), notation).not.toThrow()
    return notation
  })
}

function openIn(puzzle: Puzzle, ladder: Ladder, limit: number): [Step, Position][] {
  const position = Position.of(puzzle)
  return ladder.flatMap((technique) =>
    [...openSteps(position, [technique], {}, limit)].map((step): [Step, Position] => [
      step,
      position,
    ]),
  )
}

const expectForms = (notations: readonly string[], ...forms: RegExp[]): void =>
  expect(forms.filter((form) => !notations.some((each) => form.test(each)))).toEqual([])

describe('every link that is printed holds', () => {
  test.each(BOXES)('in nets and chains with boxes of %i by %i', (rows, columns) => {
    const seeds = rows * columns > 12 ? [0] : [0, 1, 2, 3]
    const notations = seeds.flatMap((seed) =>
      readBack(openIn(randomMarks([rows, columns], seed).puzzle, [...FLAT_NETS, ...CHAINS], 6)),
    )
    expect(notations.length).toBeGreaterThan(20)
  })

  test('in the nets of hard puzzles, which take every form', () => {
    const puzzles = [NEEDS_NESTING, ...[1, 2, 3, 4].map((n) => crowdedMarks([2, 3], n).puzzle)]
    expectForms(
      puzzles.flatMap((puzzle) => readBack(netsOnPath(puzzle, 40).nets)),
      /^[^\n*]+ => /,
      /^Kraken cell [^*]+$/,
      /^Kraken (row|column|box) /,
      /\*.* -> r\dc\d empty => /s,
      / -> no \d in [rcb]\d => /,
      /\n {4}.* -> r\dc\d<>\d/,
      /NP\(/,
      /HP\(/,
    )
  })

  test('in Killers', () => {
    const position = Position.of(randomKiller([3, 3], 1, { largest: 5 }).puzzle)
    const basics = ['cage-combinations', 'cage-permutations'].map(techniqueOf)
    expect([...solveByLogic(position, basics, {})].length).toBeGreaterThan(0)
    const nets = [...openSteps(position, FLAT_NETS, {}, 100)]
    const notations = readBack([
      ...nets.map((net) => [net, position] as const),
      ...openIn(randomKillerMarks([3, 3], 0, { sumless: 10 }).puzzle, FLAT_NETS, 10),
    ])
    expectForms(notations, /\] with \*.* -> r/, /-> impossible/)
  })

  test.each([
    { size: 7, isJigsaw: true },
    { size: 6, rules: [{ kind: 'disjoint-groups' }] },
    { size: 9, rules: [{ kind: 'windoku' }] },
    { size: 6, isKiller: true, scattered: 4 },
  ] as const)('in a variant: %j', (kind) => {
    const { puzzle } = randomVariant(kind, 1)
    expect(readBack(openIn(puzzle, [...FLAT_NETS, ...CHAINS], 8)).length).toBeGreaterThan(8)
  })

  test('in rectangles', () => {
    const ids = [1, 2, 3, 4, 6].map((type) => `unique-rectangle-${type}`)
    const notations = [...Array(40).keys()].flatMap((seed) => {
      const { puzzle } = randomPuzzle([2, 3], seed)
      const position = Position.of(puzzle)
      const steps = ids.flatMap((id) => stepsOf(id, puzzle))
      return readBack(steps.map((step) => [step, position] as const))
    })
    expectForms(notations, /^UR\(\d\d\)r\d\dc\d\d: \S+ => /, / == .* - loop/)
  })
})

describe('the reader', () => {
  const position = Position.of(marked('r1c1=12 r1c5=13 r5c1=23 r9c9=12'))

  test.each([
    '(3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1 => r5c5<>3',
    '(3)r5c5* - (3=1)r1c5^\n(*3=2)r5c1 - (2|^1)r1c1 -> r1c1 empty => r5c5<>3',
  ])('accepts %s', (notation) => {
    expect(() => checkNotation(notation, position)).not.toThrow()
  })

  test.each([
    ['a weak link between strangers', '(3=1)r1c5 - (1=2)r9c9 - (2=3)r5c1 => r5c5<>3'],
    ['a strong link with a third option', '(3=1)r1c5 - (1=2)r1c2 - (2=1)r1c1 => r1c9<>1'],
    ['a conclusion that one end misses', '(3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1 => r5c6<>3'],
    ['a flattened branch', '(3)r5c5 - (3=1)r1c5 - (3=2)r5c1 - (1|2)r1c1 -> r1c1 empty => r5c5<>3'],
    ['the wrong mark', '(3)r5c5* - (3=1)r1c5^\n(^3=2)r5c1 - (2|^1)r1c1 -> r1c1 empty => r5c5<>3'],
    ['a missing branch', 'Kraken cell (1|2)r1c1\n(1)r1c1 - (1=3)r1c5\n => r5c5<>3'],
  ])('refuses %s', (_, notation) => {
    expect(() => checkNotation(notation, position)).toThrow('Does not hold')
  })
})
