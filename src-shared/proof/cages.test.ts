import { describe, expect, it } from 'vitest'
import { openSteps } from '../logic/solve'
import { killerTechniques } from '../logic/techniques/killer'
import type { Sum } from '../model/patterns/killer'
import { Position } from '../model/position'
import type { Step } from '../model/step'
import type { Candidate } from '../model/vocabulary'
import { killerOf, randomKillerMarks } from '../testing/killers'
import { BOXES } from '../testing/puzzles'
import { refusalOf } from '../testing/steps'

const ROW = '12:r1c123 17:r1c456 9:r1c78 10:r5c12 :r7c12 3:r9c12 r9c1=1 r9c2=2'
const INNIE: Sum = { houses: [0], cages: [0, 1, 2] }

const claim = (because: string, sum: Sum, place: Candidate = [8, 7]): Step => ({
  technique: 'any',
  rating: 1,
  place: [place],
  eliminate: [],
  pattern: { kind: 'sum', sums: [sum] },
  because: because.split(' '),
})

describe('a Killer step', () => {
  it.each([
    [claim('r1 k1 k2 k3', INNIE), undefined],
    [claim('r1 k1 k2 k3', INNIE, [8, 6]), 'the cited truths do not decide 6 in r1c9'],
    [claim('r1 k1 k2', INNIE), 'k3 is added up but not cited'],
    [claim('k1 k2 k3', INNIE), 'r1 is added up but not cited'],
    [claim('r1 k1 k2', { houses: [0], cages: [0, 1] }), 'the cited truths do not decide 7 in r1c9'],
    [claim('r1 k1 k2 k3 k4', INNIE), 'k4 is cited but not needed'],
    [claim('r1 k1 k2 k3 r4c4', INNIE), 'r4c4 is cited but not needed'],
    [claim('r1 k1 k2 k3 k3', INNIE), 'k3 is cited twice'],
    [claim('r1 k1 k2 k3 k6', INNIE), 'k6 is already met'],
    [claim('r1 k1 k2 k3 k5', { houses: [0], cages: [0, 1, 2, 4] }), 'k5 has no sum'],
    [claim('k1', { houses: [], cages: [] }), 'it adds up nothing'],
    [claim('k1', { houses: [99], cages: [] }), 'it adds up a house that does not exist'],
  ])('is judged by what it cites (%#)', (step, fault) => {
    expect(refusalOf(Position.of(killerOf(ROW)), step)).toBe(fault)
  })

  it.each(BOXES)('is refused once it is changed, in boxes of %i by %i', (rows, columns) => {
    let count = 0
    for (let seed = 0; seed < (rows * columns > 12 ? 1 : 4); seed++) {
      const { puzzle, solution } = randomKillerMarks([rows, columns], seed, { sumless: 10 })
      const position = Position.of(puzzle)
      for (const step of openSteps(position, killerTechniques, {}, 4)) {
        const [[cell, digit]] = [...step.place, ...step.eliminate]
        const truth: Candidate = [cell, solution[cell]]
        const forged: Step[] = [
          { ...step, eliminate: [...step.eliminate, truth] },
          { ...step, place: step.eliminate.slice(0, 1), eliminate: step.place },
          ...step.because.map((text) => ({
            ...step,
            because: step.because.filter((other) => other !== text),
          })),
        ]
        expect(refusalOf(position, step)).toBeUndefined()
        for (const each of forged) {
          expect(refusalOf(position, each), `${step.technique} on ${digit}`).toBeDefined()
        }
        count++
      }
    }
    expect(count).toBeGreaterThan(20)
  })
})

describe('a case that fails on a cage', () => {
  it.each([
    ['10:r1c12', 5, 'k1', true],
    ['10:r1c12', 4, 'k1', false],
    ['10:r1c12 r1c2=3', 4, 'k1', true],
    ['10:r1c12 r1c2=3', 7, 'k1', false],
    ['15:r1c123 r1c23(129)', 6, 'k1', true],
    [':r1c1234 r1c234(123)', 1, 'k1', true],
    [':r1c1234 r1c234(123)', 4, 'k1', false],
    ['10:r1c12', 5, 'r1', false],
  ])('in %s, with %i in r1c1, breaks %s: %s', (notes, digit, fails, isBroken) => {
    const net: Step = {
      ...claim('', INNIE),
      place: [],
      eliminate: [[0, digit]],
      pattern: { kind: 'net-contradiction' },
      because: [],
      cases: [{ assume: { place: [0, digit] }, steps: [], fails }],
    }
    expect(refusalOf(Position.of(killerOf(notes)), net) === undefined).toBe(isBroken)
  })
})
