import { describe, expect, it, vi } from 'vitest'
import { maskOf } from '../../src-shared/model/mask'
import type { GridReading, Repair } from '../../src-shared/model/picture'
import { emptyPuzzle, type Puzzle } from '../../src-shared/model/puzzle'
import type { SymbolSet } from '../../src-shared/model/symbols'
import type { Keystroke } from '../services/keys'
import { CorrectionKeys } from './correction-keys'
import { Corrections } from './corrections.svelte'
import { defaultCorners } from './corners'
import {
  marksIn,
  standingAt,
  withAllGiven,
  withoutMarks,
  withRepairAs,
  withSum,
} from './transcript'
import { describeRepair } from './words'

// Uncompiled, a rune is a plain function, and nothing here needs it to react.
const plain = (value: unknown) => value
vi.stubGlobal('$state', Object.assign(plain, { raw: plain }))

const EMPTY = emptyPuzzle([2, 2])
const marks = EMPTY.givens.map((_, cell) => (cell === 2 ? [3, 4] : []))
/** r1c1 is a given 1, r1c2 the player's 2, and r1c3 has marks. */
const PLAYED: Puzzle = {
  ...EMPTY,
  givens: EMPTY.givens.with(0, 1),
  values: EMPTY.givens.with(1, 2),
  candidates: marks,
}

function correcting(reading: Partial<GridReading> = {}, symbols: SymbolSet = 'numbers') {
  const corners = defaultCorners({ width: 1, height: 1 })
  const whole = { puzzle: PLAYED, corners, doubtful: [], repairs: [], ...reading }
  const corrections = new Corrections(whole, symbols)
  const keys = new CorrectionKeys(corrections, () => {})
  const press = (key: string, held: Partial<Keystroke> = {}) =>
    keys.press({ key, code: '', timeStamp: 0, ...held })
  return { corrections, press }
}

it('keeps a player’s digits and marks out of the puzzle', () => {
  const { puzzle, values, marks: masks } = correcting({ marks }).corrections.transcript
  expect(puzzle).toEqual({ ...EMPTY, givens: PLAYED.givens })
  expect(values).toEqual(PLAYED.values)
  expect(masks[2]).toBe(maskOf([3, 4]))
})

describe('doubts', () => {
  it('are visited in reading order, going round', () => {
    const { corrections, press } = correcting({ doubtful: [9, 3] })
    const visited = [corrections.cursor]
    for (const key of 'nn') visited.push(press(key) ? corrections.cursor : -1)
    expect(visited).toEqual([3, 9, 3])
    expect(corrections.transcript.doubtful).toEqual([3, 9])
  })

  it('end when a cell is accepted or corrected, and come back with Undo', () => {
    const { corrections, press } = correcting({ doubtful: [3, 9, 12] })
    press(' ')
    press('4')
    expect(corrections.transcript.doubtful).toEqual([12])
    press('z', { ctrlKey: true })
    press('z', { ctrlKey: true })
    expect(corrections).toMatchObject({ cursor: 3, transcript: { doubtful: [3, 9, 12] } })
    expect(corrections.isChanged).toBe(false)
    press('y', { ctrlKey: true })
    expect(corrections.transcript.doubtful).toEqual([9, 12])
  })
})

describe('a typed digit', () => {
  it('is of the kind that it replaces, even after Delete', () => {
    const { corrections, press } = correcting()
    for (const key of ['Delete', '3', 'ArrowRight', '4']) press(key)
    const { puzzle, values } = corrections.transcript
    expect([puzzle.givens.slice(0, 2), values.slice(0, 2)]).toEqual([
      [3, 0],
      [0, 4],
    ])
  })

  it.each([
    [PLAYED, false],
    [EMPTY, true],
  ])('is a given in an empty cell only if no player has written, %#', (puzzle, isGiven) => {
    const { corrections, press } = correcting({ puzzle, doubtful: [5] })
    press('3')
    expect(corrections.transcript.puzzle.givens[5]).toBe(isGiven ? 3 : 0)
    press('g')
    expect(corrections.transcript.values[5]).toBe(isGiven ? 3 : 0)
  })

  it('may have two numerals, which are one correction', () => {
    const { corrections, press } = correcting({ puzzle: emptyPuzzle([4, 4]) })
    for (const key of '12') press(key)
    expect(corrections.transcript.puzzle.givens[0]).toBe(12)
    corrections.undo()
    expect(corrections.isChanged).toBe(false)
  })

  it('may be a letter, whose command then takes Alt', () => {
    const { corrections, press } = correcting({ puzzle: emptyPuzzle([4, 4]) }, 'alphanumeric')
    press('g')
    press('g', { altKey: true })
    expect(corrections.transcript.values[0]).toBe(16)
  })
})

it('toggles marks, which a digit hides until it is erased', () => {
  const { corrections, press } = correcting({ marks, doubtful: [2] })
  const shown = () => marksIn(corrections.transcript)[2]
  press('1', { shiftKey: true })
  press('4', { ctrlKey: true })
  expect(shown()).toBe(maskOf([1, 3]))
  press('3')
  expect(shown()).toBe(0)
  press('Delete')
  expect(shown()).toBe(maskOf([1, 3]))
  press('Delete')
  expect(shown()).toBe(0)
})

it('removes every mark', () => {
  expect(withoutMarks(correcting({ marks }).corrections.transcript).marks).toEqual(EMPTY.givens)
})

it('makes every digit a given', () => {
  const { puzzle, values } = withAllGiven(correcting().corrections.transcript)
  expect([puzzle.givens.slice(0, 3), values]).toEqual([[1, 2, 0], EMPTY.givens])
})

describe('a repair', () => {
  const killer = { ...PLAYED, cages: [{ sum: 7, cells: [4, 5] }] }
  const { transcript } = correcting({ puzzle: killer, doubtful: [0, 4] }).corrections

  it.each<[Repair, string, string]>([
    [
      { cell: 0, part: 'given', seen: 4, chosen: 1 },
      'r1c1 looked most like 4, and was read as 1, as only then is there one solution.',
      'r1c1 was read as 1, and you made it 4.',
    ],
    [
      { cell: 0, part: 'given', seen: 0, chosen: 1 },
      'r1c1 looked blank, and was read as 1, as only then is there one solution.',
      'r1c1 was read as 1, and you made it blank.',
    ],
    [
      { cell: 4, part: 'sum', seen: 3, chosen: 7 },
      'The sum in r2c1 looked most like 3, and was read as 7, as only then is there one solution.',
      'The sum in r2c1 was read as 7, and you made it 3.',
    ],
  ])('is told in words, and can be turned back, %#', (repair, before, after) => {
    const turned = withRepairAs(transcript, repair, repair.seen)
    expect(
      [transcript, turned].map((each) =>
        describeRepair(repair, standingAt(each, repair), 4, 'numbers'),
      ),
    ).toEqual([before, after])
    expect(turned.doubtful).not.toContain(repair.cell)
  })

  it('of a sum can be made from any cell of the cage', () => {
    const { puzzle, doubtful } = withSum(transcript, 5, 6)
    expect([puzzle.cages, doubtful]).toEqual([[{ sum: 6, cells: [4, 5] }], [0]])
  })
})
