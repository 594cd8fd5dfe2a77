import { expect, it } from 'vitest'
import { Position } from '../../../model/position'
import {
  cellsOf,
  itFinds,
  itHoldsAtEverySize,
  itIgnores,
  marked,
  stepsOf,
} from '../../../testing/patterns'
import { templatesOf } from '../../templates'

itFinds([
  {
    id: 'x-wing',
    in: '5r2=r2c38 5r7=r7c38 5c3=r247c3 5c8=r279c8',
    gives: 'r4c3,r9c8<>5',
    because: '5r2 5r7',
    words:
      'In rows 2 and 7, a 5 fits only in columns 3 and 8. Those rows use up the 5s of both columns, so 5 leaves r4c3 and r9c8.',
  },
  { id: 'x-wing', in: '5c1=r15c1 5c5=r15c5', gives: 'r15c2346789<>5', because: '5c1 5c5' },
  {
    id: 'swordfish',
    in: '5r1=r1c14 5r4=r4c47 5r7=r7c17',
    gives: 'r235689c147<>5',
    because: '5r1 5r4 5r7',
  },
  {
    id: 'jellyfish',
    in: '5r1=r1c14 5r4=r4c47 5r7=r7c27 5r5=r5c12',
    gives: 'r23689c1247<>5',
    because: '5r1 5r4 5r5 5r7',
  },
  {
    id: 'finned-x-wing',
    in: '5r2=r2c27 5r7=r7c278',
    gives: 'r89c7<>5',
    because: '5r2 5r7',
    words:
      'In rows 2 and 7, a 5 fits only in columns 2 and 7, or in the fin r7c8. Either the fin is 5, or those rows use up the 5s of both columns. Both ways, 5 leaves r8c7 and r9c7, which see the fin.',
  },
  { id: 'sashimi-x-wing', in: '5r2=r2c27 5r7=r7c289', gives: 'r89c7<>5', because: '5r2 5r7' },
  {
    id: 'finned-swordfish',
    in: '5r1=r1c14 5r4=r4c47 5r7=r7c178',
    gives: 'r89c7<>5',
    because: '5r1 5r4 5r7',
  },
  {
    id: 'sashimi-swordfish',
    in: '5r1=r1c14 5r4=r4c47 5r7=r7c189',
    gives: 'r89c7<>5',
    because: '5r1 5r4 5r7',
  },
  {
    id: 'finned-jellyfish',
    in: '5r1=r1c14 5r4=r4c47 5r5=r5c27 5r7=r7c1278',
    gives: 'r89c7<>5',
    because: '5r1 5r4 5r5 5r7',
  },
  {
    id: 'sashimi-jellyfish',
    in: '5r1=r1c12 5r4=r4c47 5r5=r5c24 5r7=r7c189',
    gives: 'r89c7<>5',
    because: '5r1 5r4 5r5 5r7',
  },
  {
    id: 'franken-fish',
    in: '5r1=r1c178 5r5=r5c178 5b9=r789c78',
    gives: 'r2346c178,r789c1<>5',
    because: '5b9 5r1 5r5',
  },
  {
    id: 'mutant-fish',
    in: '5r1=r1c237 5c1=r237c1',
    gives: 'r7c7<>5',
    because: '5c1 5r1',
    rating: 7.9,
  },
])

itIgnores([
  ['x-wing', 'a row has a third place', '5r2=r2c38 5r7=r7c389'],
  ['x-wing', 'the columns have nothing to lose', '5r2=r2c38 5r7=r7c38 5c3=r27c3 5c8=r27c8'],
  ['finned-x-wing', 'there is no fin', '5r2=r2c38 5r7=r7c38'],
  ['finned-x-wing', 'the fins lie in two boxes', '5r2=r2c27 5r7=r7c1278'],
  ['finned-x-wing', 'a corner is missing', '5r2=r2c27 5r7=r7c289'],
  ['sashimi-x-wing', 'no corner is missing', '5r2=r2c27 5r7=r7c278'],
  ['mutant-fish', 'the digit could lie anywhere that is left', '5r2=r2c27 5r7=r7c48'],
])

itHoldsAtEverySize({
  'x-wing': 4,
  swordfish: 4,
  jellyfish: 6,
  'finned-x-wing': 4,
  'finned-swordfish': 6,
  'finned-jellyfish': 8,
  'sashimi-x-wing': 4,
  'sashimi-swordfish': 6,
  'sashimi-jellyfish': 8,
  'franken-fish': 4,
  'mutant-fish': 4,
})

it.each(['franken-fish', 'mutant-fish'])('%s does not dress up a pointing', (id) => {
  const steps = stepsOf(id, '5b7=r789c1 5r1=r1c147 5r5=r5c147')
  expect(steps).not.toEqual([])
  expect(steps.filter(({ because }) => because.length < 2)).toEqual([])
})

it('lets a victim see a fin through a cage', () => {
  const puzzle = marked('5r2=r2c27 5r6=r6c257')
  expect(stepsOf('finned-x-wing', puzzle)).toEqual([])
  const cages = [{ cells: cellsOf('r6c5,r7c567') }]
  const [step] = stepsOf('finned-x-wing', { ...puzzle, cages })
  expect(step.eliminate).toEqual([[cellsOf('r7c7')[0], 5]])
})

it('surveys a digit afresh only when its places change', () => {
  const position = Position.of(marked('5r2=r2c27 5r7=r7c278'))
  const survey = templatesOf(position, 5)
  expect(survey.victims).toEqual(cellsOf('r89c7'))
  position.eliminate(0, 4)
  expect(templatesOf(position, 5)).toBe(survey)
  position.eliminate(cellsOf('r8c7')[0], 5)
  expect(templatesOf(position, 5).victims).toEqual(cellsOf('r9c7'))
})
