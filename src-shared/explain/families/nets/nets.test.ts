import { describe, expect, test } from 'vitest'
import { netAgainst, netTechniques } from '../../../logic/techniques/nets'
import { Position } from '../../../model/position'
import type { Step } from '../../../model/step'
import { killerOf } from '../../../testing/killers'
import { NEEDS_NESTING, netsOnPath } from '../../../testing/nets'
import { named } from '../../../testing/puzzles'
import { explain } from '../../explain'
import type { Inference } from '../../explanation'
import type { Shape } from '../../shapes'
import { plainText } from '../../words'

const outline = (lines: readonly Inference[]): string[] =>
  lines.flatMap(({ words, inner }) => [
    plainText(words),
    ...outline(inner ?? []).map((line) => `  ${line}`),
  ])

const tagsIn = (shapes: readonly Shape[]): string[] =>
  shapes.flatMap((shape) => (shape.kind === 'tag' ? `${shape.text} ${named(9, [shape.at])}` : []))

const flowIn = (shapes: readonly Shape[]): string[] =>
  shapes.flatMap((shape) =>
    shape.kind === 'flow' ? `${named(9, shape.from)} ${named(9, shape.to)}` : [],
  )

/** An XY-Wing against the 3 in r5c5. */
const position = Position.of(killerOf('r1c1(12) r1c5(13) r5c1(23)'))

function explained(id: string) {
  const ladder = netTechniques.filter((technique) => technique.id === id)
  return explain(netAgainst(position, [40, 3], ladder)!, position)
}

describe('a contradiction', () => {
  const { words, notation, argument, shapes } = explained('contradiction-forcing-chain')

  test('says what is supposed, where it breaks and what follows', () => {
    expect(plainText(words)).toMatchInlineSnapshot(
      `"Suppose r5c5 is 3. Then r5c1 is 2 and r1c5 is 1, after which r1c1 has no digit left. So 3 leaves r5c5."`,
    )
    expect(notation).toMatchInlineSnapshot(`"(3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1 => r5c5<>3"`)
  })

  test('gives every inference its reason', () => {
    expect(outline(argument!())).toMatchInlineSnapshot(`
      [
        "Suppose r5c5 is 3.",
        "(1) Then r5c1 is 2, the only digit left there: it sees the 3 in r5c5.",
        "(2) Then r1c5 is 1, the only digit left there: it sees the 3 in r5c5.",
        "But now r1c1 has no digit left: it sees the 1 in r1c5 and the 2 in r5c1.",
        "The supposition was false, so 3 leaves r5c5.",
      ]
    `)
  })

  test('draws its flow in order, from the supposition to the broken truth', () => {
    expect(tagsIn(shapes)).toEqual(['if 3r5c5', '1 2r5c1', '2 1r1c5'])
    expect(flowIn(shapes)).toEqual(['3r5c5 2r5c1', '3r5c5 1r1c5'])
    expect(shapes).toContainEqual({ kind: 'link', from: [[4, 1]], to: [[0, 1]], strength: 'weak' })
    expect(shapes).toContainEqual({ kind: 'candidate', at: [4, 1], role: 'on' })
    expect(shapes).toContainEqual({ kind: 'broken', cells: [0] })
  })
})

describe('a split', () => {
  const { words, notation, argument, shapes } = explained('cell-forcing-chain')

  test('says what the cases are and what they agree on', () => {
    expect(plainText(words)).toMatchInlineSnapshot(
      `"r1c1 must be 1 or 2. If r1c1 is 1, then r1c5 is 3. If r1c1 is 2, then r5c1 is 3. In every case, 3 leaves r5c5."`,
    )
    expect(notation).toMatchInlineSnapshot(`"(3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1 => r5c5<>3"`)
  })

  test('draws each case in a tint of its own', () => {
    expect(tagsIn(shapes)).toEqual(['if a 1r1c1', 'a1 3r1c5', 'if b 2r1c1', 'b1 3r5c1'])
    const tints = shapes.flatMap((shape) => (shape.kind === 'flow' ? [shape.tint] : []))
    expect(new Set(tints).size).toBe(2)
  })

  test('folds each case', () => {
    expect(outline(argument!())).toMatchInlineSnapshot(`
      [
        "r1c1 must be 1 or 2.",
        "If r1c1 is 1, then r1c5 is 3.",
        "  Suppose r1c1 is 1.",
        "  (a1) Then r1c5 is 3, the only digit left there: it sees the 1 in r1c1.",
        "  So in this case 3 leaves r5c5.",
        "If r1c1 is 2, then r5c1 is 3.",
        "  Suppose r1c1 is 2.",
        "  (b1) Then r5c1 is 3, the only digit left there: it sees the 2 in r1c1.",
        "  So in this case 3 leaves r5c5.",
        "In every case, 3 leaves r5c5.",
      ]
    `)
  })
})

test('a net through a cage outlines it, and says why it cannot be filled', () => {
  const start = Position.of(killerOf('10:r1c12 r1c1(14) r1c2(69) r1c5(15) r1c9(16)'))
  const step: Step = {
    technique: 'dynamic-net',
    rating: 8.5,
    place: [],
    eliminate: [[4, 1]],
    pattern: { kind: 'net-contradiction' },
    because: [],
    cases: [
      {
        assume: { place: [4, 1] },
        steps: [
          {
            technique: 'naked-single',
            rating: 2.3,
            place: [[8, 6]],
            eliminate: [],
            pattern: { kind: 'naked-single' },
            because: ['r1c9'],
          },
        ],
        fails: 'k1',
      },
    ],
  }
  const { shapes, argument } = explain(step, start)
  expect(outline(argument!())[2]).toBe(
    'But now the 10 cage at r1c1 cannot be filled: it needs r1c1 + r1c2 = 10, which no set of their remaining digits makes.',
  )
  expect(shapes).toContainEqual({ kind: 'cage', cage: 0 })
  expect(shapes).toContainEqual({ kind: 'link', from: [[8, 6]], to: [[1, 6]], strength: 'weak' })
  expect(shapes).toContainEqual({ kind: 'broken', cells: [0, 1] })
})

test('a net of any size has a sentence for each inference, and a legible picture', () => {
  const sentences = ({ cases = [], because }: Step): number =>
    cases.reduce(
      (sum, { steps }) => steps.reduce((lines, step) => lines + 1 + sentences(step), sum + 2),
      cases.length > 0 && because.length > 0 ? cases.length + 1 : 0,
    )
  for (const [net, before] of netsOnPath(NEEDS_NESTING, 25).nets) {
    const { argument, shapes } = explain(net, before)
    const lines = outline(argument!())
    expect(lines).toHaveLength(sentences(net) + 1)
    for (const line of lines) expect(line).toMatch(/^ *(\([a-d]?\d+\) )?[A-Zr].*[^ :,]\.$/)
    const arrows = shapes.filter(({ kind }) => kind === 'link' || kind === 'flow')
    expect(arrows.length).toBeLessThanOrEqual(24)
    expect(arrows.length).toBeGreaterThan(0)
    const discs = shapes.flatMap((shape) => (shape.kind === 'candidate' ? [String(shape.at)] : []))
    expect(new Set(discs).size).toBe(discs.length)
  }
})

test('a walk shows all that its suppositions have done so far, and nothing of a case that has ended', () => {
  function walk(net: Step, lines: readonly Inference[], from: Position, shown: Shape[]): void {
    const cases = net.cases ?? []
    cases.forEach(({ assume, steps }, index) => {
      const own = cases.length > 1 ? lines[index + 1].inner! : lines
      const state = from.assuming(assume)
      const drawn = [...shown]
      for (const [i, step] of [undefined, ...steps].entries()) {
        if (step?.cases) walk(step, own[i].inner!, state, drawn)
        if (step) state.apply(step)
        drawn.push(...own[i].shapes)
        const effects = drawn.filter((shape) => shape.kind === 'supposed')
        const gone = start
          .candidatesIn([...start.digits.keys()])
          .filter(([cell, digit]) => !state.has(cell, digit) && state.digits[cell] !== digit)
        const removed = effects.flatMap((effect) => effect.removed)
        expect(named(8, removed)).toEqual(named(8, gone))
        expect(effects.flatMap(({ filled }) => filled).sort((a, b) => a - b)).toEqual(
          [...start.digits.keys()].filter((cell) => state.digits[cell] && !start.digits[cell]),
        )
      }
    })
  }
  let start: Position
  for (const [net, before] of netsOnPath(NEEDS_NESTING, 12).nets) {
    start = before
    walk(net, explain(net, before).argument!(), before, [])
  }
})
