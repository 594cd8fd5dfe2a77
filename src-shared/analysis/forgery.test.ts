import { describe, expect, test } from 'vitest'
import { exampleOf } from '../guide/examples'
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import type { Technique } from '../logic/technique'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import { BOTH_DIAGONALS } from '../model/rules/diagonal'
import type { Step } from '../model/step'
import { killerOf } from '../testing/killers'
import { marked, stepsOf, techniqueOf } from '../testing/patterns'
import { pathBy } from './path'
import { type Plan, planFor } from './plan'

/** Sends a step out through the front door, as if a technique had found it. Returns the refusal. */
function refusalAt(
  plan: Plan,
  puzzle: Puzzle,
  { technique, ...finding }: Step,
): string | undefined {
  const forger: Technique = { ...techniqueOf(technique), requires: [], find: () => [finding] }
  try {
    pathBy({ ...plan, ladder: [forger] }, Position.of(puzzle)).next()
    return undefined
  } catch (error) {
    return (error as Error).message
  }
}

const REFUSED = /^The checker refused a step/

/** A value with each one of its numbers changed in turn, and each item of its lists left out. */
function* alterationsOf(value: unknown, path = ''): Generator<[path: string, altered: unknown]> {
  if (typeof value === 'number')
    yield* [1, -1, 0.5, 9, 32, 100].map((by): [string, number] => [
      `${path}${by > 0 ? '+' : ''}${by}`,
      value + by,
    ])
  if (typeof value !== 'object' || value === null) return
  for (const [key, part] of Object.entries(value)) {
    if (Array.isArray(value)) yield [`${path} without ${key}`, value.toSpliced(Number(key), 1)]
    for (const [where, altered] of alterationsOf(part, `${path}.${key}`)) {
      yield [
        where,
        Array.isArray(value) ? value.with(Number(key), altered) : { ...value, [key]: altered },
      ]
    }
  }
}

const EXAMPLES = TEACHING_LADDER.map(({ id }) => [id, exampleOf(id, 0)] as const)

describe.each(EXAMPLES)('%s', (id, { puzzle, step }) => {
  const plan = planFor(puzzle, [])
  const refusalOf = (change: Partial<Step>) => refusalAt(plan, puzzle, { ...step, ...change })

  test('passes as it was found', () => expect(refusalOf({})).toBeUndefined())

  test('is refused with the pattern of any other example', () => {
    for (const [
      other,
      {
        step: { pattern },
      },
    ] of EXAMPLES) {
      if (JSON.stringify(pattern) === JSON.stringify(step.pattern)) continue
      expect(refusalOf({ pattern }), other).toMatch(REFUSED)
    }
  })

  test('is refused with any part of its pattern altered', () => {
    for (const [where, pattern] of alterationsOf(step.pattern)) {
      // A tuple that is cut short is outside the type, so any error will do for it.
      const isOutsideType = /(pairs|sums|rivals\.\d+) without/.test(where)
      expect(refusalOf({ pattern: pattern as Step['pattern'] }), where).toMatch(
        isOutsideType ? /./ : REFUSED,
      )
    }
  })

  test('is refused under the name of a technique of another family', () => {
    const { family } = techniqueOf(id)
    for (const other of TEACHING_LADDER.filter((each) => each.family !== family)) {
      expect(refusalOf({ technique: other.id }), other.id).toMatch(REFUSED)
    }
  })
})

describe('a naked pair', () => {
  const puzzle = marked('r1c12=12')
  const [step] = stepsOf('naked-pair', puzzle)
  const refusalOf = (change: Partial<Step>) =>
    refusalAt(planFor(puzzle, []), puzzle, { ...step, ...change })

  test('is refused as an invented X-Wing', () => {
    const pattern = { kind: 'fish', digit: 1, bases: [0, 4], covers: [9, 10], fins: [] } as const
    expect(refusalOf({ technique: 'x-wing', pattern })).toMatch(
      /do not make a pattern of the kind "fish"/,
    )
  })

  test('is refused with a single’s rating', () => {
    expect(refusalOf({ rating: 1.2 })).toMatch(/rated below 3/)
  })

  test('is refused as a triple', () => {
    expect(refusalOf({ technique: 'naked-triple' })).toMatch(/its pattern is no Naked Triple/)
  })

  test('is refused with a true elimination that its words would not cover', () => {
    const pattern = { kind: 'naked-subset', cells: [0, 1], digits: [1, 2], houses: [0] } as const
    expect(refusalOf({ pattern })).toMatch(/its pattern does not decide 1 in r2c1/)
  })
})

test('a forged step is refused inside a net too', () => {
  const { puzzle, step } = exampleOf('dynamic-net', 0)
  const index = step.cases!.findIndex(({ steps }) => steps.length > 0)
  const { steps } = step.cases![index]
  const refusalOf = (change: Partial<Step>) => {
    const forged = { ...step.cases![index], steps: steps.with(0, { ...steps[0], ...change }) }
    return refusalAt(planFor(puzzle, []), puzzle, {
      ...step,
      cases: step.cases!.with(index, forged),
    })
  }
  expect(refusalOf({ pattern: { kind: 'full-house', house: 0 } })).toMatch(/case \d, step 1: /)
  expect(refusalOf({ technique: 'x-wing' })).toMatch(/inside it, its pattern is no X-Wing/)
})

/** The refusal of a step that passes as it is, once it is changed. */
function refusalOfAltered(puzzle: Puzzle, step: Step, change: Partial<Step>): string | undefined {
  const plan: Plan = { ...planFor(puzzle, []), premises: { unique: 'givens' } }
  expect(refusalAt(plan, puzzle, step)).toBeUndefined()
  return refusalAt(plan, puzzle, { ...step, ...change })
}

describe('a true conclusion is refused where the words would be wrong:', () => {
  test('a hidden single told as common peers', () => {
    const puzzle: Puzzle = { ...marked('1r1=r1c1'), rules: BOTH_DIAGONALS }
    const step = stepsOf('hidden-single', puzzle)[0]
    const pattern = { kind: 'common-peers', digit: 1, house: 0 } as const
    expect(
      refusalOfAltered(puzzle, step, { technique: 'common-peers', rating: 3, pattern }),
    ).toMatch(/does not decide 1 in r1c1/)
  })

  test('a technique for variants in a classic grid', () => {
    const puzzle = marked('5b1=r1c12')
    const step = stepsOf('pointing', puzzle)[0]
    const pattern = { kind: 'common-peers', digit: 5, house: 18 } as const
    expect(
      refusalOfAltered(puzzle, step, { technique: 'common-peers', rating: 3, pattern }),
    ).toMatch(/requires "irregular-peers"/)
  })

  test('a cage’s hidden single that names a second digit', () => {
    const puzzle = killerOf('7:r1c123 r1c12(24)')
    const step = stepsOf('cage-hidden-single', puzzle)[0]
    const pattern = { ...step.pattern, digits: [1, 4] } as Step['pattern']
    expect(refusalOfAltered(puzzle, step, { pattern })).toMatch(/needed-digits/)
  })

  test('a rectangle’s X-Wing with one of its two lines', () => {
    const puzzle = marked('r1c1,r2c4=12 1r1=r1c14 1r2=r2c14')
    const step = stepsOf('unique-rectangle-6', puzzle)[0]
    const pattern = {
      ...step.pattern,
      way: { by: 'x-wing', houses: [0], digit: 1 },
    } as Step['pattern']
    expect(
      refusalOfAltered(puzzle, step, { pattern, because: ['1r1'], eliminate: [[9, 1]] }),
    ).toMatch(/kind "deadly"/)
  })
})
