import { describe, expect, test } from 'vitest'
import { explain } from '../../explain/explain'
import { nudgeToward } from '../../explain/nudge'
import { plainText } from '../../explain/words'
import { Position } from '../../model/position'
import type { Puzzle } from '../../model/puzzle'
import { withRules } from '../../model/rules/normalise'
import { expectWellDrawn, itFinds, itIgnores, marked, stepsOf } from '../../testing/patterns'
import { expectTrueTo } from '../../testing/steps'
import { randomVariant } from '../../testing/variants'

/** Boxes 1 and 4 have traded r3c1 and r4c3, so those are the leftovers of rows 1 to 3. */
const REGIONS = [
  ...'000111222 000111222 300111222 330444555 333444555 333444555 666777888 666777888 666777888'.replaceAll(
    ' ',
    '',
  ),
].map(Number)

const jigsaw = (notes: string): Puzzle => withRules(marked(notes), { regions: REGIONS })

describe('the Law of Leftovers', () => {
  itFinds([
    {
      id: 'law-of-leftovers',
      in: jigsaw('r3c1=1234567'),
      gives: 'r4c3<>89',
      because: '8r1 8r2 8r3 9r1 9r2 9r3',
      words:
        'Rows 1, 2 and 3 hold every digit three times, as do regions 1, 2 and 3. So the innie that the regions miss (r3c1) holds the same digit as the outie where they stick out (r4c3). The innie cannot hold 8 or 9, so 8 and 9 leave r4c3.',
    },
  ])

  test('carries a placed digit across', () => {
    const puzzle = jigsaw('r4c3:5')
    const step = stepsOf('law-of-leftovers', puzzle).find(({ place }) => place.length > 0)!
    expect(explain(step, Position.of(puzzle)).notation).toBe('r123\\b123: r3c1 = r4c3 => r3c1=5')
    expect(plainText(nudgeToward(step, Position.of(puzzle), 'numbers').words)).toBe(
      'Look at how the regions fit rows 1 to 3.',
    )
  })

  itIgnores([
    ['law-of-leftovers', 'both sides can hold the same', jigsaw('r3c1,r4c3=123')],
    ['law-of-leftovers', 'the regions are boxes', 'r12c123,r3c23=12345678'],
  ])

  test.each([5, 6, 7, 9, 10])('is sound in jigsaws of size %i', (size) => {
    const kinds = new Set<string>()
    for (let seed = 0; seed < 4; seed++) {
      const { puzzle, solution } = randomVariant({ size, isJigsaw: true }, seed)
      for (const step of stepsOf('law-of-leftovers', puzzle)) {
        expectTrueTo(solution, step)
        expectWellDrawn(step, puzzle)
        if (step.pattern.kind === 'leftovers') kinds.add(step.pattern.by)
      }
    }
    expect([...kinds].sort()).toEqual(['absence', 'presence'])
  })
})
