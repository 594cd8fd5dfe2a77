import { describe, expect, it } from 'vitest'
import { wholePath } from '../analysis/paths'
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import type { GenerationOptions } from '../model/generation'
import { isBasic, isKeyStep } from '../model/path'
import type { Puzzle } from '../model/puzzle'
import { rate } from '../analysis/rate'
import { levelOf } from '../model/level'
import { generationCaution } from './caution'
import { generationFault } from './fault'
import { generate } from './generate'

const IDS = TEACHING_LADDER.map(({ id }) => id)
const BASE = { box: [3, 3], seed: 1 } as const

const statusWith = (puzzle: Puzzle, only: string[]) => wholePath('every', puzzle, only).status
const stepsOf = (puzzle: Puzzle) => wholePath('needed', puzzle).steps

describe('a technique and nothing harder', () => {
  it.each([
    'naked-single',
    'pointing',
    'hidden-pair',
    'x-wing',
    'skyscraper',
    'xy-wing',
    'swordfish',
    'w-wing',
    'unique-rectangle-1',
    'xy-chain',
  ])('%s: what comes before it fails, it succeeds, and the needed path agrees', (technique) => {
    const puzzle = generate({ ...BASE, technique, nothingHarder: true })!
    const place = IDS.indexOf(technique)
    expect(statusWith(puzzle, IDS.slice(0, place))).toBe('stuck')
    expect(statusWith(puzzle, IDS.slice(0, place + 1))).toBe('solved')
    expect(Math.max(...stepsOf(puzzle).map((step) => IDS.indexOf(step.technique)))).toBe(place)
  })

  it('takes a Killer’s basics as easier than the rule of 45', () => {
    const technique = 'rule-of-45'
    const puzzle = generate({ ...BASE, killer: true, technique, nothingHarder: true })!
    const basics = IDS.filter(isBasic)
    expect(statusWith(puzzle, basics)).toBe('stuck')
    expect(statusWith(puzzle, [...basics, technique])).toBe('solved')
    const keySteps = stepsOf(puzzle).filter(isKeyStep)
    expect(new Set(keySteps.map((step) => step.technique))).toEqual(new Set([technique]))
  })
})

it.each<[Partial<GenerationOptions>, number, number]>([
  [{}, 0, 0],
  [{ level: 'expert' }, 1, 1],
  [{ technique: 'w-wing' }, 3, 4],
  [{ box: [2, 3], killer: true }, 1, 2],
])('%j has from %i to %i key steps', (options, minKeySteps, maxKeySteps) => {
  const puzzle = generate({ ...BASE, ...options, minKeySteps, maxKeySteps })!
  const used = stepsOf(puzzle).flatMap((step) => (isKeyStep(step) ? step.technique : []))
  expect(used.length).toBeGreaterThanOrEqual(minKeySteps)
  expect(used.length).toBeLessThanOrEqual(maxKeySteps)
  if (options.technique) expect(used).toContain(options.technique)
  if (options.level) expect(levelOf(rate(puzzle).rating!).id).toBe(options.level)
})

it.each<[Partial<GenerationOptions>, string]>([
  [{ nothingHarder: true }, 'needs a technique'],
  [{ minKeySteps: 1.5 }, '1.5 is not one'],
  [{ maxKeySteps: 100 }, 'from 0 to 99'],
  [{ minKeySteps: 3, maxKeySteps: 2 }, 'is more than the most'],
  [{ technique: 'x-wing', maxKeySteps: 0 }, 'X-Wing is a key step'],
  [{ technique: 'naked-pair', nothingHarder: true, minKeySteps: 1 }, 'has no key step'],
  [{ technique: 'naked-pair', nothingHarder: true, level: 'expert' }, 'is hard at most'],
  [{ technique: 'full-house', nothingHarder: true, killer: true }, 'has no givens'],
  [{ level: 'medium', minKeySteps: 1 }, 'basics solve every medium puzzle'],
  [{ level: 'fiendish', maxKeySteps: 0 }, 'so it has key steps'],
  [{ box: [2, 2], minKeySteps: 1 }, 'classic 4x4'],
])('%j is refused', (options, cause) => {
  expect(generationFault({ ...BASE, ...options })).toContain(cause)
})

it.each<[Partial<GenerationOptions>, string | undefined]>([
  [{ technique: 'x-wing', maxKeySteps: 1 }, undefined],
  [{ technique: 'x-wing', minKeySteps: 3 }, 'seldom have so many key steps'],
  [{ technique: 'xy-chain', minKeySteps: 3 }, undefined],
  [{ technique: 'naked-pair', box: [2, 3] }, 'seldom need Naked Pair and nothing harder'],
  [{ technique: 'w-wing', level: 'hard' }, 'all but settles the level'],
])('with nothing harder, the caution on %j is %j', (options, words) => {
  const caution = generationCaution({ ...BASE, nothingHarder: true, ...options })
  expect(caution).toEqual(words && expect.stringContaining(words))
})
