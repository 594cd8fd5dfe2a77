import { describe, expect, it } from 'vitest'
import { checked } from '../../../analysis/path'
import { Position } from '../../../model/position'
import {
  cellsOf,
  expectWellDrawn,
  itFinds,
  itIgnores,
  marked,
  stepsOf,
  techniqueOf,
} from '../../../testing/patterns'
import { BOXES, puzzleOf, randomPuzzle } from '../../../testing/puzzles'
import { expectTrueTo, stepsIn } from '../../../testing/steps'
import { openSteps, solveByLogic } from '../../solve'
import { pointing } from '../intersections'
import { hiddenSingle, nakedSingle } from '../singles'
import { uniquenessTechniques } from '.'

const TYPE_1 = 'r1c14,r2c1=12 r2c4=1239'
const FLOOR = 'r12c1=12'
const LOOP = 'r1c14,r2c47,r3c1=12'
const ONE_EXTRA = puzzleOf(
  '674.8.521983521476521476389.4689..158...15.64215764893..2648.57468.57.32.5..3.648',
)
const ONE_EXTRA_DIGIT = puzzleOf(
  '49.5627.35627.34.9..349.562985137624.3.6248956249..13735.2..94.2.68.9351..93..27.',
)
const TWO_EXTRAS = puzzleOf(
  '137894256894625173625137894.7894.5..9..25.7.8.5.3789..58.4.9.27..97.2.85762583419',
)
const CROSSED_EXTRAS = puzzleOf(
  '214579368759368214368214759183.4.59.64..951.359.1.3.4.826931475931457...475...931',
)

itFinds([
  {
    id: 'unique-rectangle-1',
    in: TYPE_1,
    gives: 'r2c4<>12',
    because: '',
    words:
      'If r1c1, r1c4, r2c1 and r2c4 held only 1 and 2, the two digits could be swapped there for a second solution. Only r2c4 can prevent that, by being 3 or 9, so 1 and 2 leave r2c4.',
  },
  { id: 'unique-rectangle-1', in: 'r1c14,r2c1=12 r2c4=139', gives: 'r2c4<>1', because: '' },
  {
    id: 'unique-rectangle-2',
    in: 'r1c12=12 r5c12=123',
    gives: 'r46c123,r5c3456789<>3',
    because: '',
  },
  {
    id: 'unique-rectangle-3',
    in: `${FLOOR} r1c4=123 r2c4=124 r7c4=34`,
    gives: 'r345689c4<>34',
    because: 'r7c4',
    rating: 4.6,
  },
  {
    id: 'unique-rectangle-3',
    in: `${FLOOR} 1c4=r127c4 2c4=r127c4 r7c4=129`,
    gives: 'r7c4<>9',
    because: '1c4 2c4',
    rating: 4.5,
    words:
      'If r1c1, r1c4, r2c1 and r2c4 held only 1 and 2, the two digits could be swapped there for a second solution. So r1c4 and r2c4 have room for only one of the two. In column 4, the digits 1 and 2 fit nowhere else but r7c4, which they must fill, so 9 leaves r7c4.',
  },
  { id: 'unique-rectangle-4', in: `${FLOOR} 1c4=r12c4`, gives: 'r12c4<>2', because: '1c4' },
  {
    id: 'unique-rectangle-5',
    in: 'r1c1,r2c4=12 r1c4,r2c1=123',
    gives: 'r1c23,r2c56<>3',
    because: '',
  },
  {
    id: 'unique-rectangle-6',
    in: 'r1c1,r2c4=12 1r1=r1c14 1r2=r2c14',
    gives: 'r1c4,r2c1<>1',
    because: '1r1 1r2',
  },
  {
    id: 'hidden-rectangle',
    in: 'r1c1=12 1r2=r2c14 1c4=r12c4',
    gives: 'r2c4<>2',
    because: '1c4 1r2',
  },
  {
    id: 'avoidable-rectangle',
    in: 'r1c1+1 r1c4,r2c1+2',
    gives: 'r2c4<>1',
    because: '',
    words:
      'None of r1c1, r1c4, r2c1 and r2c4 is a given. If they held only 1 and 2, the two digits could be swapped there for a second solution. Only r2c4 can prevent that, by being 3, 4, 5, 6, 7, 8 or 9, so 1 leaves r2c4.',
  },
  {
    id: 'avoidable-rectangle',
    in: 'r1c1+1 r2c1+2 r1c4=23 r2c4=13',
    gives: 'r12c56,r3c456,r456789c4<>3',
    because: '',
  },
  { id: 'unique-loop', in: LOOP, gives: 'r3c7<>12', because: '', rating: 4.6 },
  {
    id: 'unique-loop',
    in: 'r1c14,r2c15,r4c47,r5c5=12 r4c5,r5c4=3456789',
    gives: 'r5c7<>12',
    because: '',
    rating: 4.7,
  },
  {
    id: 'bug-1',
    in: ONE_EXTRA,
    gives: 'r9c4=9',
    because: '',
    words:
      'Without the 9 in r9c4, every empty cell would have two candidates, each of them twice in its row, column and box: a grid with two solutions or none. Only r9c4 can prevent that, so r9c4 is 9.',
  },
  { id: 'bug-2', in: ONE_EXTRA_DIGIT, gives: 'r9c1<>1', because: '', rating: 5.7 },
  { id: 'bug-3', in: TWO_EXTRAS, gives: 'r5c2<>1', because: 'r5c6', rating: 5.8 },
  { id: 'bug-4', in: TWO_EXTRAS, gives: 'r5c8<>4, r5c3<>6', because: '3r5', rating: 5.7 },
  {
    id: 'bug-4',
    in: CROSSED_EXTRAS,
    gives: 'r4c9<>2, r6c9<>6',
    because: '',
    rating: 5.7,
    words:
      'Without the 2 in r6c9 and the 6 in r4c9, every empty cell would have two candidates, each of them twice in its row, column and box: a grid with two solutions or none. To prevent that, r4c9 must be 6 or r6c9 must be 2. The two cells see each other, so either way 2 leaves r4c9, and 6 leaves r6c9.',
  },
])

itIgnores([
  ['unique-rectangle-1', 'the corners lie in four boxes', 'r1c14,r4c1=12'],
  ['unique-rectangle-1', 'the corners lie in one box', 'r1c12,r2c1=12'],
  [
    'unique-rectangle-1',
    'there are cages',
    { ...marked(TYPE_1), cages: [{ cells: cellsOf('r1c12') }] },
  ],
  ['unique-rectangle-2', 'the extra digits differ', `${FLOOR} r1c4=123 r2c4=124`],
  ['unique-rectangle-3', 'the subset lacks an extra digit', `${FLOOR} r1c4=123 r2c4=124 r7c4=35`],
  ['unique-rectangle-4', 'the digit has a third place', `${FLOOR} 1c4=r127c4`],
  ['hidden-rectangle', 'only one line is a link', 'r1c1=12 1r2=r2c14'],
  ['avoidable-rectangle', 'a corner is a given', 'r1c1:1 r1c4,r2c1+2'],
  ['unique-loop', 'the loop has only four cells', TYPE_1],
  ['bug-1', 'two cells have extras', TWO_EXTRAS],
])

describe('premises', () => {
  it.each([
    ['unique-rectangle-1', TYPE_1, undefined, 0],
    ['unique-rectangle-1', TYPE_1, 'position', 1],
    ['unique-rectangle-1', 'r1c14,r2c1=12 r2c4=139', 'position', 0],
    ['avoidable-rectangle', 'r1c1+1 r1c4,r2c1+2', 'position', 0],
  ] as const)('%s in %s, given %s, has %i steps', (id, notes, unique, count) => {
    expect(stepsIn(marked(notes), techniqueOf(id), { unique })).toHaveLength(count)
  })

  it('are stated in the step', () => {
    expect(stepsOf('unique-rectangle-1', TYPE_1)).toMatchObject([
      { assumesUnique: true, deadly: cellsOf('r12c14') },
    ])
  })
})

it.each(BOXES)('is sound along whole paths with boxes of %i by %i', (rows, columns) => {
  const size = rows * columns
  const fired = new Set<string>()
  for (let seed = 0; seed < 20 && (size <= 9 || fired.size < 2); seed++) {
    const { puzzle, solution } = randomPuzzle([rows, columns], seed)
    const position = Position.of(puzzle)
    let taken = 0
    for (const { technique } of solveByLogic(position, [hiddenSingle, nakedSingle, pointing], {})) {
      if (technique !== 'pointing' && taken++ % Math.ceil(size ** 2 / 40) > 0) continue
      for (const step of openSteps(position, uniquenessTechniques, { unique: 'givens' }, 2)) {
        expectTrueTo(solution, checked(position, step, { unique: 'givens' }))
        if (!fired.has(step.technique)) expectWellDrawn(step, position.toPuzzle(puzzle))
        fired.add(step.technique)
      }
    }
  }
  expect(fired.size).toBeGreaterThan(1)
})
