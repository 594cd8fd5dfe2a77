import { assert, describe, expect, test } from 'vitest'
import { collect, pathOf } from '../analysis/path'
import { rate } from '../analysis/rate'
import type { GenerationOptions, Symmetry } from '../model/generation'
import { range } from '../model/geometry'
import { levelOf } from '../model/level'
import { puzzleFault, type Puzzle } from '../model/puzzle'
import { search } from '../search/search'
import { BOXES } from '../testing/puzzles'
import { generationCaution } from './caution'
import { generate, generationFault } from './generate'

const USUAL: GenerationOptions = { box: [3, 3], seed: 1 }

/** The puzzle, once it is seen to be well formed and to have one solution. */
function made(options: Partial<GenerationOptions>): Puzzle {
  const puzzle = generate({ ...USUAL, ...options })
  assert(puzzle)
  expect(puzzleFault(puzzle)).toBeUndefined()
  expect(search(puzzle).count).toBe(1)
  return puzzle
}

describe('generate', () => {
  test.each(BOXES.map((box) => ({ box })))(
    'leaves most cells empty, with boxes of $box',
    ({ box }) => {
      const { givens } = made({ box })
      expect(givens.filter(Boolean).length).toBeLessThan(0.52 * givens.length)
    },
  )

  test.each(BOXES.slice(0, 6).map((box) => ({ box })))(
    'makes a Killer with boxes of $box',
    ({ box }) => {
      const { size, givens, cages = [] } = made({ box, killer: true })
      expect(givens.some(Boolean)).toBe(false)
      expect(cages.flatMap(({ cells }) => cells)).toHaveLength(size * size)
      expect(cages.filter(({ cells }) => cells.length === 1).length).toBeLessThan(size / 2)
      for (const { cells } of cages) {
        const joined = new Set([cells[0]])
        for (const a of joined) {
          for (const b of cells) {
            if (Math.abs(a - b) === size || (Math.abs(a - b) === 1 && Math.max(a, b) % size))
              joined.add(b)
          }
        }
        expect(joined.size).toBe(cells.length)
      }
    },
  )

  test('depends on the seed, and on nothing else', () => {
    expect(made({ seed: 7 })).toEqual(made({ seed: 7 }))
    const seeds = [-1, 0, 1, 2, 2 ** 32, 2 ** 32 + 1]
    expect(new Set(seeds.map((seed) => made({ seed }).givens.join())).size).toBe(seeds.length)
  })

  test.each<[Symmetry, (row: number, column: number) => number]>([
    ['half-turn', (row, column) => 80 - row * 9 - column],
    ['quarter-turn', (row, column) => column * 9 + 8 - row],
    ['mirror', (row, column) => row * 9 + 8 - column],
    ['diagonal', (row, column) => column * 9 + row],
  ])('keeps %s symmetry', (symmetry, move) => {
    const imageOf = (cell: number): number => move(Math.floor(cell / 9), cell % 9)
    const { givens } = made({ symmetry })
    expect(range(81).map((cell) => givens[imageOf(cell)] > 0)).toEqual(givens.map(Boolean))
    const shapes = (made({ symmetry, killer: true }).cages ?? []).map(({ cells }) => cells)
    for (const cells of shapes)
      expect(shapes).toContainEqual(cells.map(imageOf).sort((a, b) => a - b))
  })

  test.each<Partial<GenerationOptions>>([
    { level: 'easy' },
    { level: 'medium' },
    { level: 'hard' },
    { level: 'fiendish' },
    { level: 'easy', box: [4, 4] },
    { level: 'hard', box: [3, 4] },
  ])('meets %o', (options) => {
    expect(levelOf(rate(made(options)).rating ?? NaN).id).toBe(options.level)
  })

  test.each(['full-house', 'naked-single', 'claiming', 'x-wing', 'xyz-wing'])(
    'needs %s when asked',
    (technique) => {
      const { steps } = collect(pathOf(made({ technique })))
      expect(steps.map((step) => step.technique)).toContain(technique)
    },
  )

  test.each<[Partial<GenerationOptions>, string]>([
    [{ box: [1, 7] }, '7 is prime'],
    [{ box: [6, 6] }, 'the size is 36'],
    [{ seed: 0.5 }, 'whole number'],
    [{ technique: 'guess' }, 'there is no technique "guess"'],
    [{ technique: 'x-wing', level: 'easy' }, 'belongs to the hard level'],
    [{ technique: 'x-wing', box: [2, 2] }, 'singles solve every classic 4x4'],
    [{ level: 'hard', box: [2, 2] }, 'all of them are easy'],
    [{ technique: 'jellyfish', box: [2, 3] }, 'too small'],
    [{ technique: 'tridagon', box: [2, 4] }, 'too small'],
    [{ technique: 'unique-rectangle-1', killer: true }, 'no Killer uses it'],
  ])('refuses %o', (options, fault) => {
    expect(generationFault({ ...USUAL, ...options })).toContain(fault)
    expect(generate({ ...USUAL, ...options })).toBeUndefined()
  })
})

test.each<[Partial<GenerationOptions>, string | undefined]>([
  [{ box: [2, 2], killer: true, technique: 'nested-net' }, '4x4 Killers hardly ever need Nested'],
  [{ box: [2, 2], killer: true, level: 'expert' }, 'hardly ever expert'],
  [{ box: [2, 2], technique: 'naked-single' }, 'hardly ever need'],
  [{ box: [2, 3], level: 'extreme' }, '6x6 puzzles are hardly ever extreme'],
  [{ box: [2, 3], technique: 'als-xz' }, '6x6 puzzles seldom need'],
  [{ box: [4, 4], technique: 'swordfish' }, '16x16 puzzles seldom need'],
  [{ technique: 'bug-4' }, '9x9 puzzles seldom need'],
  [{ technique: 'fireworks' }, '9x9 puzzles seldom need Fireworks'],
  [{ technique: 'sk-loop' }, 'random 9x9 puzzles hardly ever need it'],
  [{ killer: true, technique: 'x-wing' }, 'seldom needs X-Wing'],
  [{ killer: true, technique: 'nishio' }, 'seldom needs'],
  [{ box: [5, 5], killer: true }, '25x25 Killers are slow to make'],
  [{ box: [5, 5], level: 'fiendish' }, 'Such 25x25 puzzles are slow to make'],
  [{}, undefined],
  [{ level: 'extreme' }, undefined],
  [{ technique: 'x-wing' }, undefined],
  [{ technique: 'guess', killer: true }, undefined],
  [{ killer: true, technique: 'naked-pair' }, undefined],
  [{ box: [2, 2], killer: true, level: 'medium' }, undefined],
  [{ box: [2, 3], level: 'fiendish' }, undefined],
  [{ box: [5, 5], level: 'hard' }, undefined],
])('the caution for %o', (options, words) => {
  const caution = generationCaution({ ...USUAL, ...options })
  expect(caution).toEqual(words && expect.stringContaining(words))
})
