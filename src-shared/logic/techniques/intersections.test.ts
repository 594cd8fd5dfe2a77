import { describe } from 'vitest'
import type { Puzzle } from '../../model/puzzle'
import { BOTH_DIAGONALS } from '../../model/rules/diagonal'
import { withRules } from '../../model/rules/normalise'
import { itFinds, itHoldsAtEverySize, itIgnores, marked } from '../../testing/patterns'

itFinds([
  {
    id: 'pointing',
    in: '5b1=r2c13',
    gives: 'r2c456789<>5',
    because: '5b1',
    words:
      'In box 1, a 5 fits only in r2c1 or r2c3. Whichever it is, that is also the 5 of row 2, so 5 leaves r2c4, r2c5, r2c6, r2c7, r2c8 and r2c9.',
  },
  { id: 'pointing', in: '5b9=r789c8', gives: 'r123456c8<>5', because: '5b9' },
  { id: 'claiming', in: '3r4=r4c45', gives: 'r56c456<>3', because: '3r4' },
  { id: 'claiming', in: '3c1=r123c1', gives: 'r123c23<>3', because: '3c1' },
])

itIgnores([
  ['pointing', 'the places lie in two rows and two columns', '5b1=r1c1,r2c2'],
  ['pointing', 'the line has no other place', '5b1=r2c13 5r2=r2c13'],
  ['claiming', 'the places lie in two boxes', '3r4=r4c34'],
])

itHoldsAtEverySize({ pointing: 4, claiming: 4 })

describe('Common Peers', () => {
  const NOTES = '5r1=r1c15'
  itFinds([
    {
      id: 'common-peers',
      in: withRules(marked(NOTES), { rules: BOTH_DIAGONALS }),
      gives: 'r5c5<>5',
      because: '5r1',
      words:
        'In row 1, a 5 fits only in r1c1 or r1c5. One of them is 5, so 5 leaves r5c5, which sees both. r1c1 and r5c5 see each other by the falling diagonal.',
    },
  ])

  itIgnores([
    ['common-peers', 'there is no diagonal', NOTES],
    [
      'common-peers',
      'cages are all that is added',
      { ...marked(NOTES), cages: [{ cells: [0, 40] }] },
    ],
    [
      'common-peers',
      'one box holds all the places',
      withRules(marked('5r1=r1c45'), { rules: BOTH_DIAGONALS }),
    ],
  ])
})

describe('on a diagonal', () => {
  const x = (notes: string): Puzzle => withRules(marked(notes), { rules: BOTH_DIAGONALS })
  itFinds([
    {
      id: 'pointing',
      in: x('5b1=r1c1,r2c2'),
      gives: 'r4c4,r5c5,r6c6,r7c7,r8c8,r9c9<>5',
      because: '5b1',
    },
    {
      id: 'claiming',
      in: x('r4c4,r5c5,r6c6,r7c7,r8c8,r9c9=12346789'),
      gives: 'r1c23,r2c13,r3c12<>5',
      because: '5d1',
    },
  ])
})
