import { expect, test } from 'vitest'
import { rate } from '../../../src-shared/analysis/rate'
import { puzzleKey } from '../../../src-shared/model/identity'
import { levelOf, LEVELS } from '../../../src-shared/model/level'
import { emptyPuzzle } from '../../../src-shared/model/puzzle'
import {
  choiceLike,
  GAME_KINDS,
  gameOfDay,
  type GameOrder,
  levelOfDay,
  numberedGame,
} from '../../../src-shared/play/new-game'
import { JOB_HANDLERS } from '.'

const made = ({ recipe, seed }: GameOrder) =>
  [...JOB_HANDLERS.generate({ recipe, seed, count: 1 })][0]!

const CHOICES = GAME_KINDS.flatMap((kind) => kind.levels.map((level) => ({ kind, level })))

test.each(CHOICES)(
  'a new $kind.name game can be $level.name, and leads on to its like',
  (choice) => {
    const puzzle = made(numberedGame(choice, 1))
    expect(levelOf(rate(puzzle).rating!)).toBe(choice.level)
    expect(choiceLike(puzzle, choice.level)).toEqual(choice)
  },
)

test('what is not offered leads to the nearest level, or to no kind', () => {
  expect(choiceLike(emptyPuzzle([2, 3]), LEVELS[5])?.level.id).toBe('hard')
  const killer = { ...emptyPuzzle([3, 3]), cages: [{ sum: 3, cells: [0, 1] }] }
  expect(choiceLike(killer, LEVELS[0])?.level.id).toBe('medium')
  expect(
    choiceLike({ ...emptyPuzzle([3, 3]), rules: [{ kind: 'windoku' }] }, LEVELS[0]),
  ).toBeUndefined()
})

test('each day of a week has a puzzle of its own, which lasts from midnight to midnight', () => {
  const keys = [4, 5, 6, 7, 8, 9, 10].map((day) => {
    const morning = new Date(2027, 0, day)
    expect(gameOfDay(new Date(2027, 0, day, 23, 59))).toEqual(gameOfDay(morning))
    const puzzle = made(gameOfDay(morning))
    expect(levelOf(rate(puzzle).rating!)).toBe(levelOfDay(morning))
    return puzzleKey(puzzle)
  })
  expect(new Set(keys).size).toBe(7)
  // A release that changed this would give two players different puzzles on one day.
  expect(keys[0]).toBe('1ec59ec77bf94925')
})
