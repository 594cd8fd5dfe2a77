import { expect, it } from 'vitest'
import { range } from '../../../model/geometry'
import {
  cellsOf,
  expectWellDrawn,
  itFinds,
  itHoldsAtEverySize,
  itIgnores,
  marked,
  stepsOf,
} from '../../../testing/patterns'
import { BOXES, randomSolution } from '../../../testing/puzzles'
import { expectTrueTo } from '../../../testing/steps'

itFinds([
  {
    id: 'xy-wing',
    in: 'r1c1=12 r1c5=13 r5c1=23',
    gives: 'r5c5<>3',
    because: 'r1c1 r1c5 r5c1',
    words:
      'r1c1 is 1 or 2: a 1 there makes r1c5 a 3, and a 2 there makes r5c1 a 3. One of those two cells is always 3, so 3 leaves r5c5, which sees both.',
  },
  {
    id: 'xy-wing',
    in: { ...marked('r3c3=12 r4c4=13 r8c3=23'), cages: [{ cells: cellsOf('r3c34,r4c4') }] },
    gives: 'r4c3,r8c4<>3',
    because: 'r3c3 r4c4 r8c3',
  },
  {
    id: 'xyz-wing',
    in: 'r1c1=123 r1c5=13 r2c2=23',
    gives: 'r1c23<>3',
    because: 'r1c1 r1c5 r2c2',
    words:
      'r1c1 is 1, 2 or 3: a 1 there makes r1c5 a 3, and a 2 there makes r2c2 a 3. One of the three cells is always 3, so 3 leaves r1c2 and r1c3, which see all three.',
  },
  {
    id: 'w-wing',
    in: 'r1c1,r5c5=12 1r9=r9c15',
    gives: 'r1c5,r5c1<>2',
    because: '1r9 r1c1 r5c5',
    words:
      'r1c1 and r5c5 are each 1 or 2. If both were 1, row 9 would lose its two places for a 1, r9c1 and r9c5. So one of the first two is 2, and 2 leaves r1c5 and r5c1, which see both.',
  },
  {
    id: 'wxyz-wing',
    in: 'r1c1=1234 r1c5=14 r1c8=24 r2c2=34',
    gives: 'r1c23<>4',
    because: 'r1c1 r1c5 r1c8 r2c2',
    words:
      'r1c1, r1c5, r1c8 and r2c2 hold only 1, 2, 3 and 4. Each of 1, 2 and 3 can fill just one of them, as its places there see each other. So r1c1, r1c5, r1c8 or r2c2 is 4, and 4 leaves r1c2 and r1c3, which see them all.',
  },
  {
    id: 'remote-pairs',
    in: 'r1c15,r5c5,r6c4=12 r1c2346789,r2346789c5,r45c46,r6c6=3456789',
    gives: 'r6c1<>12',
    because: 'r1c1 r1c5 r5c5 r6c4',
  },
])

itIgnores([
  ['xy-wing', 'the pincers hang on the same digit', 'r1c1=12 r1c5=13 r5c1=13'],
  ['xy-wing', 'the pivot does not see a pincer', 'r1c1=12 r1c5=13 r5c2=23'],
  ['xyz-wing', 'no cell sees all three', 'r1c1=123 r1c5=13 r5c1=23'],
  ['w-wing', 'the link has a third place', 'r1c1,r5c5=12 1r9=r9c159'],
  ['wxyz-wing', 'two digits could repeat', 'r1c1=1234 r1c5=134 r1c8=24 r2c2=34'],
  ['remote-pairs', 'the chain has three cells', 'r1c15,r5c5=12'],
])

itHoldsAtEverySize({ 'xy-wing': 4, 'xyz-wing': 4, 'w-wing': 4, 'wxyz-wing': 4 })

// Random marks seldom line up four cells with one pair, so these are the cells of two digits, left with both.
it.each(BOXES)('remote-pairs is sound with boxes of %i by %i', (rows, columns) => {
  const size = rows * columns
  const digits = range(size + 1).slice(1)
  const steps = range(6).flatMap((seed) => {
    const solution = randomSolution([rows, columns], seed)
    const alike = solution.flatMap((digit, cell) => (digit <= 2 ? [cell] : [])).slice(0, size + 2)
    const candidates = solution.map((_, cell) => (alike.includes(cell) ? [1, 2] : digits))
    const puzzle = {
      size,
      box: [rows, columns] as const,
      givens: solution.map(() => 0),
      candidates,
    }
    const found = stepsOf('remote-pairs', puzzle).slice(0, 3)
    for (const step of found) {
      expectTrueTo(solution, step)
      expectWellDrawn(step, puzzle)
    }
    return found
  })
  expect(steps).not.toEqual([])
})
