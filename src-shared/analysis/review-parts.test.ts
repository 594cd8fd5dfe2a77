import { describe, expect, test } from 'vitest'
import { explain } from '../explain/explain'
import { exampleOf } from '../guide/examples'
import type { Argument } from '../model/argument'
import { Position } from '../model/position'
import { cellsOf, marked } from '../testing/patterns'
import { BARE, FORUM, OPENED, seen, WING } from '../testing/reviews'

describe('a pattern', () => {
  const pattern = (cells: string, houses: number[] = [], digits: number[] = []): Argument => ({
    kind: 'pattern',
    cells: cellsOf(cells),
    houses,
    digits,
  })
  const FISH = marked('5r2=r2c38 5r7=r7c38')

  test.each([
    ['naked-pair', marked('r1c15=12'), pattern('r1c15'), 'r1c2346789<>12'],
    ['naked-pair', marked('r1c12=12 1b1=r1c12 2b1=r1c12'), pattern('r1c12'), 'r1c456789<>12'],
    ['hidden-pair', marked('1r1=r1c15 2r1=r1c15'), pattern('r1c15'), 'r1c15<>3456789'],
    ['x-wing', FISH, pattern('r27c38'), 'r1345689c38<>5'],
    ['x-wing', FISH, pattern('', [1, 6]), 'r1345689c38<>5'],
    ['x-wing', FISH, pattern('', [1, 6], [5]), 'r1345689c38<>5'],
    ['xy-wing', WING, pattern('r1c15,r5c1'), 'r5c5<>3'],
  ])('is named: %s', (technique, puzzle, argument, gives) => {
    const result = seen(puzzle, argument)
    expect(result).toMatchObject({ technique, gives })
    expect(seen(puzzle, result.notation)).toMatchObject({ technique, gives })
  })

  test.each([
    ['naked-pair', BARE, 'Naked Pair: 1,2 in r48c5 => r25c5<>1, r257c5<>2'],
    ['naked-triple', BARE, 'Naked Triple: 3,7,9 in r1c123 => r1c8<>3'],
    ['unique-rectangle-1', OPENED, 'Uniqueness Test 1: 7/9 in r2c57,r3c57 => r3c5<>79'],
    ['unique-rectangle-1', OPENED, 'UR(79)r23c57 => r3c5<>79'],
    ['unique-rectangle-1', OPENED, 'UR (79) r23c57 => +3 r3c5'],
    ['skyscraper', FORUM, 'Skyscraper: 2 in r4c8,r8c7 (connected by r48c5) => r79c8<>2'],
    ['xy-wing', WING, 'XY-Wing: 1/2/3 in r1c15,r5c1 => r5c5<>3'],
    ['xy-wing', WING, 'ALS-XZ: A=r1c5 {13}, B=r15c1 {123}, X=1, Z=3 => r5c5<>3'],
    ['x-wing', FISH, 'X-Wing: 5 r27 c38 => r1c3<>5'],
  ])('reads as other programs print it: %s, %#', (technique, puzzle, text) => {
    const result = seen(puzzle, text)
    expect([result.fault, result.technique]).toEqual([undefined, technique])
    expect(result.text).not.toContain('not needed')
  })

  test('that has nothing left to remove is still named', () => {
    expect(seen(OPENED, pattern('r48c5'))).toMatchObject({
      gives: '',
      text: 'Naked Pair: the pattern is there, but it has nothing left to remove.',
    })
    expect(seen(OPENED, pattern('r48c5,r1c1')).text).toBe('Nothing follows from these alone.')
  })

  test.each([
    ['XY-Wing', WING, pattern('r1c15,r5c1')],
    ['X-Wing', FISH, pattern('', [1, 6], [5])],
  ])('is still named once it has been applied: %s', (name, puzzle, argument) => {
    const after = Position.of(puzzle)
    after.apply(seen(puzzle, argument))
    expect(seen(after.toPuzzle(puzzle), argument).text).toBe(
      `${name}: the pattern is there, but it has nothing left to remove.`,
    )
  })

  test('is not wrong for parts to spare', () => {
    expect(seen(WING, pattern('r1c15,r5c1,r9c9'))).toMatchObject({
      technique: 'xy-wing',
      text: expect.stringContaining('r9c9 is not needed.'),
    })
    expect(seen(FISH, pattern('', [0, 1, 3, 4, 6])).text).toMatch(/Row 1, row 4 and row 5 are not/)
  })

  test('that is an MSLS is confirmed from its cells, with one to spare too', () => {
    const { puzzle, step } = exampleOf('msls', 0)
    const cells = step.because.flatMap(cellsOf)
    const spare = puzzle.candidates!.findIndex(
      (all, cell) => all.length > 4 && !cells.includes(cell),
    )
    for (const chosen of [cells, [...cells, spare]]) {
      const result = seen(puzzle, { kind: 'pattern', cells: chosen, houses: [], digits: [] })
      expect(result.technique).toBe('msls')
      const after = Position.of(puzzle)
      after.apply(result)
      expect(step.eliminate.filter((each) => after.has(...each))).toEqual([])
    }
  })

  test('that shows nothing is no fault, but the whole grid is', () => {
    expect(seen(WING, pattern('r1c15'))).toMatchObject({
      gives: '',
      text: 'Nothing follows from these alone.',
    })
    expect(seen(FORUM, pattern('r123456789c123456789')).text).toContain('at most 40')
  })

  test('takes a written sum only if the cages and houses give it', () => {
    const { puzzle, step } = exampleOf('innies-outies', 0)
    const { notation } = explain(step, Position.of(puzzle))
    expect(seen(puzzle, notation)).toMatchObject({ technique: 'innies-outies' })
    const wrong = notation.replace(/ = (\d+)/, (_, total) => ` = ${+total + 1}`)
    expect(seen(puzzle, wrong).text).toBe(
      'A sum here does not follow from the cages and the houses.',
    )
  })

  test('with much that follows besides has it counted', () => {
    const { puzzle } = exampleOf('innies-outies', 0)
    const { text } = seen(
      { ...puzzle, values: undefined, candidates: undefined },
      pattern('', [0, 1, 2]),
    )
    expect(text).toMatch(/\d+ more results follow, by /)
    expect(text).not.toContain('also shows')
  })

  test('that has no name is proved all the same', () => {
    const result = seen(
      marked('r1c1=123 r1c9=16 r5c9=69 r5c1=29 r2c2=37 r4c2=78 r4c3=89'),
      pattern('r1c19,r5c19,r2c2,r4c23'),
    )
    expect(result).toMatchObject({ technique: undefined, gives: 'r2346789c1<>2, r5c23<>9' })
    expect(result.text).toMatch(/^However you fill r1c1, .* by no pattern that has a name here.$/)
  })
})
