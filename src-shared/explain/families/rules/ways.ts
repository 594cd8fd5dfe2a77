// The ways to fill a clue, in words and one by one on the board.
import { digitBit, digitsOf } from '../../../model/mask'
import type { Constraint } from '../../../model/rules/definition'
import { parseTruth } from '../../../model/truth'
import type { Candidate, Cell, Truth } from '../../../model/vocabulary'
import { afterChoosing, optionsIn, type Way, waysOf } from '../../../sums/ways'
import type { Inference } from '../../explanation'
import type { Scene } from '../../scene'
import { discs, type Role } from '../../shapes'
import { capital, clauses, list, say, type Words } from '../../words'

/** More ways or combinations than this are counted in the sentence, and listed in the argument. */
export const MOST_INLINE = 8

export function clueOf({ position }: Scene, code: Truth): Constraint {
  const truth = parseTruth(position, code)
  if (truth?.kind !== 'constraint') throw new Error(`${code} is no clue of this puzzle.`)
  return truth.constraint
}

const emptyCellsOf = ({ position }: Scene, { cells }: Constraint): Cell[] =>
  cells.filter((cell) => !position.digits[cell])

const candidatesOf = ({ position }: Scene, { cells }: Constraint, way: Way): Candidate[] =>
  cells.flatMap((cell, i): Candidate[] => (position.digits[cell] ? [] : [[cell, way[i]]]))

/** `2-4-8`: the digits of the empty cells, in the clue's order. */
const wayCode = (scene: Scene, clue: Constraint, way: Way): string =>
  candidatesOf(scene, clue, way)
    .map(([, digit]) => scene.digit(digit))
    .join('-')

/** `2-4 or 4-8`, or `12 ways`. */
export const waysWords = (
  scene: Scene,
  clue: Constraint,
  ways: readonly Way[],
  conjunction = 'or',
): Words =>
  ways.length > MOST_INLINE
    ? say`${ways.length} ways`
    : list(
        ways.map((way) => wayCode(scene, clue, way)),
        conjunction,
      )

/** `The black dot… can fill r1c1 and r1c2 only as 2-4 or 4-8`, with no full stop. */
export function canBeWords(
  scene: Scene,
  clue: Constraint,
  ways: readonly Way[],
  role?: Role,
): Words {
  const cells = emptyCellsOf(scene, clue)
  const how = ways.length > MOST_INLINE ? 'in just' : cells.length > 1 ? 'only as' : 'only with'
  return say`${scene.rule(clue)} can fill ${scene.cells(cells, role)} ${how} ${waysWords(scene, clue, ways)}`
}

/** A line for each way, which shows it on the board. `fate` says what is wrong with one, if anything. */
export const wayLines = (
  scene: Scene,
  clue: Constraint,
  ways: readonly Way[],
  fate: (way: Way) => Words | undefined = () => undefined,
): Inference[] =>
  ways.map((way) => {
    const fault = fate(way)
    return {
      words: say`${{ text: wayCode(scene, clue, way), cells: emptyCellsOf(scene, clue) }} ${fault ?? 'fits'}.`,
      shapes: [],
      focus: discs(candidatesOf(scene, clue, way), fault ? 'off' : 'on'),
    }
  })

/** Where the ways are too many to list: what each candidate that goes would leave for the rest. */
export function trialLines(scene: Scene, clue: Constraint): Inference[] {
  const { position, step } = scene
  const { cells } = clue
  const masks = optionsIn(position, cells)
  return step.eliminate.map(([cell, digit]) => {
    const slot = cells.indexOf(cell)
    const left = slot < 0 ? masks : [...afterChoosing(position.layout, cells, masks, slot, digit)]
    const others = emptyCellsOf(scene, clue).filter((other) => other !== cell)
    const leftIn = (other: Cell): number => left[cells.indexOf(other)]
    const emptied = others.find((other) => !leftIn(other))
    const rest =
      emptied === undefined
        ? say`${clauses(
            others.map(
              (other) => say`${scene.cell(other)} ${scene.digits(digitsOf(leftIn(other)), 'or')}`,
            ),
            '; ',
          )}. No choice of these meets its rule`
        : say`nothing for ${scene.cell(emptied)}`
    return {
      words: say`${capital(say`${scene.aDigit(digit)}`)} in ${scene.cell(cell, 'eliminated')} would leave ${rest}.`,
      shapes: [],
      focus: [
        ...discs([[cell, digit]], 'on'),
        ...discs(
          others.flatMap((other) => position.candidatesIn([other], leftIn(other))),
          'pattern',
        ),
      ],
    }
  })
}

/** The candidates of a clue that some way has, and that the step leaves. */
export function keptDiscs(scene: Scene, clue: Constraint): Inference['shapes'] {
  const { position, step } = scene
  const { kept } = waysOf(position, clue)
  const left = clue.cells.flatMap((cell, i) => {
    const gone = step.eliminate.reduce(
      (mask, [at, digit]) => mask | (at === cell ? digitBit(digit) : 0),
      0,
    )
    return position.candidatesIn([cell], kept[i] & ~gone)
  })
  return discs(left, 'pattern')
}
