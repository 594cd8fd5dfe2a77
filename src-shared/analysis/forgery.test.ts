import { describe, expect, test } from 'vitest'
import { exampleOf } from '../guide/examples'
import { TEACHING_LADDER } from '../logic/ladders/teaching'
import type { Technique } from '../logic/technique'
import { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import type { Step } from '../model/step'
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
    yield* [1, -1, 9, 100].map((by): [string, number] => [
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
      // A pair that is cut short is outside the type, so any error will do for it.
      const isOutsideType = /(pairs|rivals\.\d+) without/.test(where)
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
