import { describe, expect, it } from 'vitest'
import type { BoxShape } from '../../model/geometry'
import { Position } from '../../model/position'
import type { Digit } from '../../model/vocabulary'
import { search } from '../../search/search'
import { BOXES, randomMarks, randomPuzzle, randomSolution } from '../../testing/puzzles'
import { markedPuzzle, RATED } from '../../testing/rated'
import { EXPLAINER_LADDER } from '../ladders/explainer'
import { cyclesAndChains, forcingRows } from './chain-rows'
import { climb } from './climb'
import { dynamicChains } from './forcing'
import { CandidateGraph } from './graph'
import { LiveCandidates } from './live-candidates'
import type { ExplainerRow, RatedConclusions } from './row'
import { ChainScratch } from './scratch'

const CHAIN_ROWS = [cyclesAndChains, ...forcingRows]

const falseIn = (
  solution: readonly Digit[],
  deductions: readonly RatedConclusions[],
): RatedConclusions[] =>
  deductions.filter(
    ({ place, eliminate }) =>
      place.some(([cell, digit]) => solution[cell] !== digit) ||
      eliminate.some(([cell, digit]) => solution[cell] === digit),
  )

function expectSolved(
  position: Position,
  rows: readonly ExplainerRow[],
  solution: readonly Digit[],
): void {
  expect(falseIn(solution, [...climb(position, rows, { unique: 'position' })])).toEqual([])
  expect([...position.digits]).toEqual(solution)
}

describe('rating never removes a true digit', () => {
  it.each(RATED)('on the way to %f by %s', (_, __, puzzle) => {
    expectSolved(Position.of(puzzle), EXPLAINER_LADDER, search(puzzle).solutions[0])
  })

  it.each(BOXES)('with boxes of %i by %i', (...box) => {
    const { puzzle, solution } = randomPuzzle(box, 2)
    expectSolved(Position.of(puzzle), EXPLAINER_LADDER, solution)
  })

  it.each(BOXES)('in any flat chain row, among marks with boxes of %i by %i', (...box) => {
    for (const row of CHAIN_ROWS.slice(0, 5)) {
      const found = [1, 2].flatMap((seed) => {
        const { puzzle, solution } = randomMarks(box, seed)
        const all = row.find({ position: Position.of(puzzle), premises: {}, rating: Infinity })
        expect(falseIn(solution, all)).toEqual([])
        return all
      })
      expect(found).not.toEqual([])
    }
  })

  it.each([5, 6, 7, 8, 9, 10])('in the nested chain row %i', (index) => {
    const box: BoxShape = [2, 2]
    const position = Position.of(markedPuzzle(box, 1, Infinity))
    const found = CHAIN_ROWS[index].find({ position, premises: {}, rating: Infinity })
    expect(found).not.toEqual([])
    expect(falseIn(randomSolution(box, 1), found)).toEqual([])
  })

  it('when the chain rows give up and nets carry on', () => {
    const rows = EXPLAINER_LADDER.filter((row) => !CHAIN_ROWS.includes(row))
    const position = Position.of(markedPuzzle([3, 3], 3, 360))
    expectSolved(position, rows, randomSolution([3, 3], 3))
  })
})

it('stops making assumptions once the work is spent', () => {
  const graph = new CandidateGraph(Position.of(markedPuzzle([2, 3], 1, 120)))
  const find = dynamicChains({ technique: 'dynamic-net', base: 8.5 }, [])
  const [none, some, all] = [0, 1000, Infinity].map(
    (left) => find(LiveCandidates.whole(graph), new ChainScratch(graph, { left })).length,
  )
  expect(none).toBe(0)
  expect(some).toBeGreaterThan(0)
  expect(some).toBeLessThan(all)
})

describe('a slow row', () => {
  /** A row that offers these ratings, one each time that it is asked. 0 is nothing found. */
  const scripted = (technique: string, ratings: number[], putOffFrom?: number): ExplainerRow => ({
    family: 'als',
    putOffFrom,
    find() {
      const rating = ratings.shift()
      return rating ? [{ technique, rating, place: [], eliminate: [] }] : []
    },
  })

  it.each([
    ['comes first while the rating is below its value', [7.5], [8], 'slow 7.5'],
    ['waits behind what costs nothing', [0, 7.5], [8, 8], 'next 8, next 8, slow 7.5'],
    ['is tried before the rating rises', [0, 7.5], [8, 9], 'next 8, slow 7.5'],
  ])('%s', (_, slow, next, start) => {
    const rows = [scripted('slow', slow, 7.5), scripted('next', next)]
    const path = [...climb(Position.of(randomPuzzle([2, 2], 1).puzzle), rows, {})]
    const text = path.map(({ technique, rating }) => `${technique} ${rating}`).join(', ')
    expect(text.slice(0, start.length)).toBe(start)
  })
})
