import fc from 'fast-check'
import { expect, test } from 'vitest'
import { explain } from '../explain/explain'
import { plainText } from '../explain/words'
import { exampleOf } from '../guide/examples'
import type { Argument } from '../model/argument'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import { search } from '../search/search'
import { FUZZ } from '../testing/fuzz'
import { review } from './review'

const SAMPLES = [
  ...['skyscraper', 'w-wing', 'aic', 'grouped-aic-loop', 'als-xz', 'als-aic-loop', 'death-blossom'],
  ...[
    'unique-rectangle-4',
    'avoidable-rectangle',
    'bug-3',
    'x-wing',
    'naked-triple',
    'killer-pair',
  ],
  ...['cell-forcing-chain', 'nishio', 'dynamic-net-plus', 'nested-net', 'innie-outie-difference'],
].map((id) => {
  const { puzzle, step } = exampleOf(id, 0)
  const [solution] = search(puzzle, 1).solutions
  return { puzzle, solution, text: explain(step, Position.of(puzzle)).notation }
})

/** Whatever it is given, the checker answers in words, and proves only what the solution bears out. */
function expectSound(puzzle: Puzzle, solution: readonly number[], argument: Argument): void {
  const { place, eliminate, fault, words, links } = review(puzzle, argument)
  expect(place.filter(([cell, digit]) => solution[cell] !== digit)).toEqual([])
  expect(eliminate.filter(([cell, digit]) => solution[cell] === digit)).toEqual([])
  if (fault)
    expect([fault.link > 0, words.length > 0, place, eliminate]).toEqual([true, true, [], []])
  for (const each of [words, ...links.map((link) => link.words)])
    expect(plainText(each)).not.toMatch(/undefined|NaN|\[object/)
}

const PIECES = [
  ...'123456789=-|()rc,*^#[] \n',
  ...['==', '=L1=', '||', ' -> ', ' => ', '<>', 'loop', 'UR(12)', 'BUG: ', 'NP', 'b5p1', '\n    '],
]
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom('', ...PIECES)), {
  minLength: 1,
  maxLength: 3,
})

test('a printed argument with slips in it', () => {
  fc.assert(
    fc.property(fc.constantFrom(...SAMPLES), edits, fc.boolean(), (sample, slips, isOpen) => {
      // Without its conclusion, the checker must say by itself what follows.
      const start = isOpen ? sample.text.split(' => ')[0] : sample.text
      const text = slips.reduce((all, [at, length, piece]) => {
        const from = at % (all.length + 1)
        return all.slice(0, from) + piece + all.slice(from + (length > 2 ? 1 : length))
      }, start)
      expectSound(sample.puzzle, sample.solution, { kind: 'text', text })
    }),
    FUZZ,
  )
})

test('a printed argument with one digit changed', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...SAMPLES),
      fc.nat(),
      fc.integer({ min: 1, max: 9 }),
      (sample, at, digit) => {
        const [body] = sample.text.split(' => ')
        const places = [...body.matchAll(/\d/g)]
        const { index } = places[at % places.length]
        const text = body.slice(0, index) + digit + body.slice(index + 1)
        expectSound(sample.puzzle, sample.solution, { kind: 'text', text })
      },
    ),
    FUZZ,
  )
})

test('noise', () => {
  const pieces = fc.array(fc.constantFrom(...PIECES, 'r1c1', '(5)'), { maxLength: 40, size: 'max' })
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    pieces.map((all) => all.join('')),
  )
  const [{ puzzle, solution }] = SAMPLES
  fc.assert(
    fc.property(texts, (text) => expectSound(puzzle, solution, { kind: 'text', text })),
    FUZZ,
  )
})

test('a chain drawn at random, keeping each node whose link holds', () => {
  const nodes = fc.array(fc.tuple(fc.nat(), fc.nat(7), fc.nat(3)), { minLength: 20, maxLength: 30 })
  fc.assert(
    fc.property(fc.constantFrom(...SAMPLES), nodes, ({ puzzle, solution }, picks) => {
      const position = Position.of(puzzle)
      const { peers } = position.geometry
      let chain: { digits: number[]; cells: number[] }[] = []
      for (const [pick, width, count] of picks) {
        const last = chain.at(-1)
        const near = last ? [...last.cells, ...peers[last.cells[0]]] : [...peers.keys()]
        const options = position
          .candidatesIn(near)
          .filter(
            ([cell, digit]) => !last || last.cells.includes(cell) || last.digits.includes(digit),
          )
        const [cell, digit] = options[pick % options.length]
        const cells =
          width < 2 ? [...new Set([cell, options[(pick + 1) % options.length][0]])] : [cell]
        const digits = count === 0 ? [...new Set([digit, (pick % 9) + 1])] : [digit]
        const longer = [...chain, { digits, cells: width === 2 && last ? last.cells : cells }]
        if (!review(puzzle, { kind: 'chain', nodes: longer }).fault) chain = longer
        if (chain.length === 1 && pick % 3 === 0) chain = []
      }
      expectSound(puzzle, solution, { kind: 'chain', nodes: chain })
    }),
    { ...FUZZ, numRuns: Math.ceil(FUZZ.numRuns / 5) },
  )
})
