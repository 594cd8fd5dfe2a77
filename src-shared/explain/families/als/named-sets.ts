import { maskOf } from '../../../model/mask'
import { numberWord } from '../../../model/notation'
import type { AlmostLockedSet } from '../../../model/patterns/als'
import type { Digit } from '../../../model/vocabulary'
import type { Inference } from '../../explanation'
import { nodeArrow, nodeIn, nodeShapes, rivalry } from '../../nodes'
import type { Scene } from '../../scene'
import { arrow, discs, type Shape } from '../../shapes'
import { capital, type Mention, type Phrase, say, type Words } from '../../words'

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

/** `has no 5`, `lacks one of 5 and 7`. */
export const lacks = (digits: readonly Digit[], scene: Scene): Words =>
  say`${digits.length > 1 ? 'lacks one of' : 'has no'} ${scene.digits(digits)}`

/** `has a 5`, `has 5 and 7`. */
export const holds = (digits: readonly Digit[], scene: Scene): Words =>
  say`has ${digits.length > 1 ? scene.digits(digits) : scene.aDigit(digits[0])}`

/** A set that has lost one digit holds the others. */
export function locking(
  set: NamedSet,
  lost: readonly Digit[],
  held: readonly Digit[],
  scene: Scene,
): Inference {
  const [from, to] = [lost, held].map((digits) =>
    scene.position.candidatesIn(set.cells, maskOf(digits)),
  )
  const nodes = held.map((digit) => nodeIn(set, digit, scene))
  const where = held.length > 1 ? [] : say`, in ${scene.cells(nodes[0].cells, 'on', 'or')}`
  return {
    words: say`If ${set.name} ${lacks(lost, scene)}, it ${holds(held, scene)}${where}: it lacks only one of its digits.`,
    shapes: [arrow(from, to, 'strong'), ...nodes.flatMap((node) => nodeShapes(node, 'on', scene))],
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

/** All that the lines draw. Several branches may have some of it in common. */
export const shapesOfLines = (lines: readonly Inference[]): Shape[] => [
  ...new Map(lines.flatMap(({ shapes }) => shapes).map((s) => [JSON.stringify(s), s])).values(),
]
