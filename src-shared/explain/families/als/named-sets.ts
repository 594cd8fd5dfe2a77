import { numberWord } from '../../../model/notation'
import type { AlmostLockedSet } from '../../../model/patterns/als'
import type { Digit } from '../../../model/vocabulary'
import type { Inference } from '../../explanation'
import { nodeArrow, nodeIn, nodeShapes, rivalry } from '../../nodes'
import type { Scene } from '../../scene'
import { discs, type Shape } from '../../shapes'
import { capital, type Mention, type Phrase, say } from '../../words'

/** A set with its letter and tint. */
export interface NamedSet extends AlmostLockedSet {
  readonly name: Mention
  readonly tint: number
}

/** Sets are A, B, C, unless the grid's digits are letters too. */
export function nameSets(sets: readonly AlmostLockedSet[], { symbols }: Scene): NamedSet[] {
  return sets.map((set, tint) => {
    const label = symbols === 'numbers' ? String.fromCharCode(65 + tint) : `#${tint + 1}`
    return { ...set, tint, name: { text: `set ${label}`, cells: set.cells, tint } }
  })
}

/** `set A (r1c23)`. */
export const introduced = ({ name, cells }: NamedSet, scene: Scene): Mention => ({
  ...name,
  text: `${name.text} (${scene.cellsCode(cells)})`,
})

export const shading = ({ cells, tint }: NamedSet): Shape => ({ kind: 'set', cells, tint })

/** What makes the set almost locked. */
export function definition(set: NamedSet, scene: Scene): Inference {
  const { name, cells, digits, tint } = set
  const count = `${numberWord(cells.length)} ${cells.length === 1 ? 'cell' : 'cells'}`
  return {
    words: say`${capital([name])} is ${scene.tintedCells(cells, tint)}. It has ${count} for the digits ${scene.digits(digits)}, so it lacks just one of them.`,
    shapes: [shading(set)],
  }
}

/** A set that has lost one digit holds the others. */
export function locking(set: NamedSet, lost: Digit, held: Digit, scene: Scene): Inference {
  const [from, to] = [nodeIn(set, lost, scene), nodeIn(set, held, scene)]
  return {
    words: say`If ${set.name} has no ${scene.digit(lost)}, it has ${scene.aDigit(held)}, in ${scene.cells(to.cells, 'on', 'or')}: it lacks only one of its digits.`,
    shapes: [nodeArrow(from, to, 'strong'), ...nodeShapes(to, 'on', scene)],
  }
}

/** One set's digit takes that digit from another set. */
export function passing(from: NamedSet, to: NamedSet, digit: Digit, scene: Scene): Inference {
  const [here, there] = [nodeIn(from, digit, scene), nodeIn(to, digit, scene)]
  const reason = rivalry(here, there, scene)
  return {
    words: say`If ${from.name} has ${scene.aDigit(digit)}, ${to.name} has none: ${reason.words}.`,
    shapes: [nodeArrow(here, there, 'weak'), ...nodeShapes(there, 'off', scene)],
    focus: reason.shapes,
  }
}

/** One of some sets holds the digit, so it leaves the cells that see all its places in them. */
export function verdictOn(digit: Digit, holders: Phrase, scene: Scene): Inference {
  const eliminate = scene.step.eliminate.filter((candidate) => candidate[1] === digit)
  return {
    words: say`So ${holders} has ${scene.aDigit(digit)}, and ${scene.eliminationsSeeing(`every ${scene.digit(digit)} in them`, eliminate)}.`,
    shapes: discs(eliminate, 'eliminated'),
  }
}

/** All that the lines draw. The arguments for several digits have some of it in common. */
export const shapesOfLines = (lines: readonly Inference[]): Shape[] => [
  ...new Map(lines.flatMap(({ shapes }) => shapes).map((s) => [JSON.stringify(s), s])).values(),
]
