import type { Puzzle } from '../../../src-shared/model/puzzle'
import { NOTE_STYLES, playByNotes } from '../../../src-shared/testing/note-taker'
import { type Check, type Finding, sample } from '../check'
import { corpusPuzzles } from '../puzzles'
import { total } from '../runs'

type Samples = readonly (readonly [file: string, count: number])[]

const CLASSICS: Samples = [
  ['classic/easy50.txt', 10],
  ['classic/17clue-49158.txt', 15],
  ['classic/top95.txt', 13],
  ['classic/top1465.txt', 12],
]
const KILLERS: Samples = [
  ['killer/janko.jsonl', 17],
  ['killer/assassins.ps.txt', 3],
]
const HARDEST: Samples = [['classic/forum-hardest-1106.txt', 3]]

const puzzlesOf = (samples: Samples): Puzzle[] =>
  samples.flatMap(([file, count]) => sample(corpusPuzzles(file), count))

/** A quick run gives each puzzle one style of notes, in turn. */
function followed(name: string, samples: Samples, full: boolean): Finding {
  const games = puzzlesOf(samples).flatMap((puzzle, i) =>
    (full ? NOTE_STYLES : [NOTE_STYLES[i % NOTE_STYLES.length]]).map((style) =>
      playByNotes(puzzle, style),
    ),
  )
  const solved = games.filter(({ isSolved }) => isSolved).length
  const repeats = total(games.map((game) => game.repeats))
  const setbacks = total(games.map((game) => game.setbacks))
  const hints = games.flatMap((game) => game.hints)
  const times = games.flatMap((game) => game.milliseconds).sort((a, b) => a - b)
  const [median, slow, worst] = [0.5, 0.99, 1].map((share) =>
    times[Math.floor((times.length - 1) * share)].toFixed(0),
  )
  return {
    name,
    passed: games.length > 0 && solved === games.length && repeats + setbacks === 0,
    detail:
      `${solved} of ${games.length} finished by notes alone, in ${hints.length} hints; ` +
      `${repeats} repeated, ${setbacks} with a count that did not fall, ` +
      `${hints.filter(({ stepsLeft }) => !stepsLeft).length} with none; ` +
      `at most ${Math.max(...hints.map(({ stepsLeft = 0 }) => stepsLeft))} to a digit; ` +
      `median ${median} ms, 99th percentile ${slow} ms, worst ${worst} ms`,
  }
}

export const hints: Check = function* ({ full }) {
  yield followed('classics', CLASSICS, full)
  yield followed('Killers', KILLERS, full)
  if (full) yield followed('the hardest', HARDEST, false)
}
