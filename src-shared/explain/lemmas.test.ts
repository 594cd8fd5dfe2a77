import { describe, expect, test } from 'vitest'
import { openSteps } from '../logic/solve'
import type { Lemma } from '../model/lemma'
import { Position } from '../model/position'
import type { Step } from '../model/step'
import type { Candidate } from '../model/vocabulary'
import { NETS_ANYWHERE } from '../testing/nets'
import { checkNotation } from '../testing/notation'
import { cellsOf, marked, techniqueOf } from '../testing/patterns'
import { randomMarks, seeded, shuffled } from '../testing/puzzles'
import { unexplainedSigns } from '../testing/signs'
import { explain } from './explain'
import type { Inference } from './explanation'
import { nudgeToward } from './nudge'
import { plainText } from './words'

/** `5r1c1`. */
const at = (code: string): Candidate => [cellsOf(code)[0], Number(code[0])]

const guardians = (oneOf: readonly Candidate[], name = 'L1'): Lemma => ({
  name,
  oneOf,
  claim: { kind: 'guardians', of: 'tridagon' },
  technique: 'tridagon',
})

const GUARDIANS = guardians(['7r8c1', '2r7c6'].map(at))

/** If r1c1 is 5, so is r2c4 or r3c7. */
const EXOCET: Lemma = {
  name: 'L2',
  oneOf: ['6r1c1', '7r1c1', '5r2c4', '5r3c7'].map(at),
  claim: { kind: 'base', at: at('5r1c1') },
  technique: 'junior-exocet',
}

const positionOf = (notes: string): Position =>
  Position.of(marked(notes)).withLemmas([GUARDIANS, EXOCET])

const byLemma = (lemma: string, place: string[], eliminate: string[] = []): Step => ({
  technique: 'lemma',
  rating: 3,
  pattern: { kind: 'lemma', lemma },
  because: [lemma],
  place: place.map(at),
  eliminate: eliminate.map(at),
})

const against = (supposed: string, steps: Step[], fails: string): Step => ({
  technique: 'dynamic-net',
  rating: 8.5,
  pattern: { kind: 'net-contradiction' },
  because: [],
  place: [],
  eliminate: [at(supposed)],
  cases: [{ assume: { place: at(supposed) }, steps, fails }],
})

const allLines = (lines: readonly Inference[] = []): string[] =>
  lines.flatMap(({ words, inner }) => [plainText(words), ...allLines(inner)])

describe('a step that cites only a lemma', () => {
  const position = positionOf('r1c1=567 r2c4=12 r3c7=12')
  const step = byLemma('L2', [], ['5r1c1'])

  test('says why the other options are gone', () => {
    const { words, notation } = explain(step, position)
    expect(plainText(words)).toMatchInlineSnapshot(
      `"If the Exocet’s base cell r1c1 is 5, so is target r2c4 or r3c7 (L2). Here r2c4 and r3c7 have no candidate 5. So 5 leaves r1c1."`,
    )
    expect(notation).toMatchInlineSnapshot(`"L2: (6|7)r1c1 => r1c1<>5"`)
  })

  test('has a nudge toward its cells', () => {
    const { words, shapes } = nudgeToward(byLemma('L1', [], ['7r7c6']), position, 'numbers')
    expect(plainText(words)).toBe('Look at the tridagon’s guardians (L1).')
    expect(shapes.map((shape) => shape.kind === 'cell' && shape.cell)).toEqual(cellsOf('r8c1,r7c6'))
  })
})

describe('a net', () => {
  test('says what took the other guardians, and is one chain through the lemma', () => {
    const position = positionOf('r8c5=27')
    const net = against('7r8c9', [byLemma('L1', ['2r7c6'])], 'r8c5')
    const { notation, argument, shapes } = explain(net, position)
    expect(notation).toBe('(7)r8c1 =L1= (2)r7c6 - (2=7)r8c5 => r8c9<>7')
    expect(allLines(argument!())[1]).toMatchInlineSnapshot(
      `"(1) One of the tridagon’s guardians must hold (L1): r7c6 is 2 or r8c1 is 7. Here r8c1 sees the 7 in r8c9. Only one is left, so r7c6 is 2."`,
    )
    expect(shapes).toContainEqual({ kind: 'tag', at: at('2r7c6'), text: '1·L1' })
  })

  test('passes a base digit to the one target that can take it', () => {
    const position = positionOf('r1c1=567 r2c4=15 r3c7=12 1r2=r2c4')
    const net = against('5r1c1', [byLemma('L2', ['5r2c4'])], '1r2')
    expect(allLines(explain(net, position).argument!())[1]).toMatchInlineSnapshot(
      `"(1) If the Exocet’s base cell r1c1 is 5, so is target r2c4 or r3c7 (L2). Here r1c1 is 5, and r3c7 has no candidate 5. So r2c4 is 5."`,
    )
  })

  test('fails on an Exocet whose base digit no target can take', () => {
    const position = positionOf('r1c1=567 r2c4=12 r3c7=12')
    const { notation, argument } = explain(against('5r1c1', [], 'L2'), position)
    expect(allLines(argument!())[1]).toMatchInlineSnapshot(
      `"But now the Exocet’s base cell r1c1 must be 5 while no target can be, though base and targets match (L2): r1c1 is 5, and r2c4 and r3c7 have no candidate 5."`,
    )
    expect(notation).toMatchInlineSnapshot(`"(5-6|7)r1c1 -> L2 fails => r1c1<>5"`)
    expect(() => checkNotation(notation, position)).not.toThrow()
  })
})

test('every link through a lemma holds as it is printed, and has words', () => {
  const ladder = [techniqueOf('aic'), ...NETS_ANYWHERE.filter(({ id }) => id !== 'nested-net')]
  const notations = [0, 1, 2, 3, 4, 5].flatMap((seed) => {
    const { puzzle, solution } = randomMarks([2, 3], seed)
    const start = Position.of(puzzle)
    const all = shuffled(start.candidatesIn([...start.digits.keys()]), seeded(seed))
    const [truths, others] = [true, false].map((isTrue) =>
      all.filter(([cell, digit]) => (solution[cell] === digit) === isTrue),
    )
    const position = start.withLemmas(
      [1, 1, 2, 2].map((count, i) =>
        guardians([truths[i], ...others.splice(0, count)], `L${i + 1}`),
      ),
    )
    return ladder.flatMap((technique) =>
      [...openSteps(position, [technique], {}, 40)].map((step) => {
        const explanation = explain(step, position)
        const { notation, argument } = explanation
        expect(unexplainedSigns(explanation)).toEqual([])
        expect(() => checkNotation(notation, position), notation).not.toThrow()
        for (const line of allLines(argument?.())) expect(line).not.toMatch(/undefined| [,.]|[^.]$/)
        return notation
      }),
    )
  })
  expect(notations.filter((notation) => /=L\d=/.test(notation)).length).toBeGreaterThan(10)
})
