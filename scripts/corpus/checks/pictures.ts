import { readFileSync } from 'node:fs'
import { decodePicture } from '../../../src-main/picture/decode'
import { readGrids } from '../../../src-main/picture/read-grids'
import { ascending } from '../../../src-shared/model/geometry'
import type { GridReading } from '../../../src-shared/model/picture'
import { filledDigits } from '../../../src-shared/model/puzzle'
import type { Cage } from '../../../src-shared/model/rules/cage'
import type { Check, Finding } from '../check'
import { type LabelledPicture, labelledPictures } from '../pictures'

interface Trial {
  readonly picture: LabelledPicture
  readonly reading?: GridReading
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

const cagesOf = (cages: readonly Cage[] = []): string[] =>
  cages.map(({ sum, cells }) => `${ascending(cells).join()}: ${sum}`).sort()

const hasDigits = ({ picture, reading }: Trial): boolean =>
  isSame(reading && filledDigits(reading.puzzle), picture.grid) &&
  isSame(cagesOf(reading?.puzzle.cages), cagesOf(picture.cages))

const hasMarks = ({ picture, reading }: Trial): boolean =>
  !picture.marks || isSame(reading?.marks, picture.marks)

const isRight = (trial: Trial): boolean => hasDigits(trial) && hasMarks(trial)

const givensOf = ({ notes, grid, givens }: LabelledPicture): readonly number[] | undefined =>
  /^printed;|^photo/.test(notes) ? grid : givens

/** Each kind of picture, the share of it that must be entirely right, and what that means. */
const KINDS: readonly [
  string,
  number,
  (picture: LabelledPicture) => boolean,
  (trial: Trial) => boolean,
][] = [
  ['printed puzzles, photographed', 0.96, ({ notes }) => /^printed;|^photo/.test(notes), isRight],
  ['with handwritten digits', 0.85, ({ notes }) => /handwrit/.test(notes), isRight],
  ['screenshots, digits', 0.95, ({ notes }) => notes.startsWith('screenshot'), hasDigits],
  ['screenshots, with pencil marks', 0.85, ({ marks }) => Boolean(marks), isRight],
  ['Killer screenshots', 0.9, ({ cages }) => Boolean(cages), isRight],
]

function tally(
  trials: readonly Trial[],
  holds: (trial: Trial) => boolean,
): { share: number; detail: string } {
  const missed = trials.filter((trial) => !holds(trial)).map(({ picture }) => picture.file)
  const count = trials.length - missed.length
  return {
    share: count / trials.length,
    detail: `${count} of ${trials.length}${missed.length > 0 ? `, not ${missed.join(', ')}` : ''}`,
  }
}

function* findingsOn(part: string, trials: readonly Trial[]): Generator<Finding> {
  for (const [name, target, isOfKind, holds] of KINDS) {
    const { share, detail } = tally(
      trials.filter(({ picture }) => isOfKind(picture)),
      holds,
    )
    yield {
      name: `${part}, ${name}`,
      passed: share >= target,
      detail: `${detail}; target ${100 * target}%`,
    }
  }
  const labelled = trials.filter(({ picture }) => givensOf(picture))
  const kinds = tally(labelled, ({ picture, reading }) =>
    isSame(reading?.puzzle.givens, givensOf(picture)),
  )
  yield {
    name: `${part}, givens told from a player's digits`,
    passed: kinds.share >= 0.85,
    detail: kinds.detail,
  }
  const silent = tally(trials, (trial) => isRight(trial) || trial.reading?.doubtful.length !== 0)
  yield {
    name: `${part}, right or with a doubtful cell`,
    passed: silent.share > 0.99,
    detail: `${silent.detail}; target over 99%`,
  }
}

/** The pictures that were held out of training and tuning. A full run reports on the others too. */
export const pictures: Check = async function* ({ full }) {
  // GIF is refused, with a message.
  const readable = labelledPictures().filter(({ file }) => !file.endsWith('.gif'))
  for (const isHeldOut of full ? [true, false] : [true]) {
    const trials: Trial[] = []
    for (const picture of readable.filter((it) => it.isHeldOut === isHeldOut)) {
      const grids = await readGrids(await decodePicture(readFileSync(picture.path)))
      trials.push({ picture, reading: grids.at(0)?.reading })
    }
    yield* findingsOn(isHeldOut ? 'held out' : 'trained or tuned on', trials)
  }
}
