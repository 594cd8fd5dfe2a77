import type { AlsPattern } from '../../../model/patterns/als'
import type { Digit } from '../../../model/vocabulary'
import type { Explanation, Inference } from '../../explanation'
import { nodeArrow, nodeIn, nodeShapes, setLinkCode } from '../../nodes'
import type { Scene } from '../../scene'
import { discs, type Shape } from '../../shapes'
import { allOf, capital, joined, list, say, type Words } from '../../words'
import {
  definition,
  holds,
  introduced,
  lacks,
  locking,
  type NamedSet,
  nameSets,
  passing,
  shading,
  shapesOfLines,
  verdictOn,
} from './named-sets'

export function explainAlsChain(
  pattern: Extract<AlsPattern, { kind: 'als-chain' }>,
  scene: Scene,
): Explanation {
  const { links, digits } = pattern
  const sets = nameSets(pattern.sets, scene)
  const holders = say`${sets[0].name} or ${sets[sets.length - 1].name}`
  const ends = [digits, ...links.map((link) => [link]), digits]
  const walk = walkThrough(sets, ends, scene)
  const relay = sets.map(({ name }, i) => {
    const [lost, held] = [lacks(ends[i], scene), holds(ends[i + 1], scene)]
    return i === 0 ? say`If ${name} ${lost}, it ${held}` : say`then ${name} ${lost}, so it ${held}`
  })
  const ending =
    digits.length > 1
      ? say`So ${holders} has ${allOf(digits)}, and ${scene.conclusion()}.`
      : verdictOn(digits[0], holders, scene).words
  return {
    words: say`${premise(sets, scene)} ${joined(relay, '; ')}. ${ending}`,
    notation: sets.map((set, i) => setLinkCode(set, ends[i], ends[i + 1], scene)).join(' - '),
    shapes: [...sets.map(shading), ...shapesOfLines(walk)],
    argument: () => [
      ...sets.map((set) => definition(set, scene)),
      ...walk,
      ...digits.map((digit) => verdictOn(digit, holders, scene)),
    ],
  }
}

export function explainDoublyLinked(
  pattern: Extract<AlsPattern, { kind: 'doubly-linked-als' }>,
  scene: Scene,
): Explanation {
  const { links } = pattern
  const sets = nameSets(pattern.sets, scene)
  const [a, b] = sets
  const clashes = links.map((link) => passing(a, b, link, scene))
  const linkShapes = links.map((link): Shape[] => {
    const ends = sets.map((set) => nodeIn(set, link, scene))
    return [
      nodeArrow(ends[0], ends[1], 'weak'),
      ...ends.flatMap((end) => nodeShapes(end, 'on', scene)),
    ]
  })
  const locked = sets.flatMap(({ cells }) =>
    scene.position.candidatesIn(cells).filter(([, digit]) => !links.includes(digit)),
  )
  const verdict = say`So one holds the ${scene.digit(links[0])}, the other the ${scene.digit(links[1])}, and each holds all its other digits`
  return {
    words: say`${premise(sets, scene)} They cannot both hold ${scene.aDigit(links[0])}, nor both ${scene.aDigit(links[1])}. ${verdict}: ${scene.conclusion()}.`,
    notation: `${setLinkCode(a, [links[0]], [links[1]], scene)} - ${setLinkCode(b, [links[1]], [links[0]], scene)} - loop`,
    shapes: [...sets.map(shading), ...linkShapes.flat(), ...discs(locked, 'pattern')],
    argument: () => [
      ...sets.map((set) => definition(set, scene)),
      ...clashes.map((clash, i) => ({ ...clash, shapes: linkShapes[i] })),
      {
        words: say`Neither set can go without both. ${verdict}.`,
        shapes: discs(locked, 'pattern'),
      },
      {
        words: say`A digit leaves any cell that sees all the places where it must lie, so ${scene.conclusion()}.`,
        shapes: discs(scene.step.eliminate, 'eliminated'),
      },
    ],
  }
}

const premise = (sets: readonly NamedSet[], scene: Scene): Words =>
  say`${capital(list(sets.map((set) => introduced(set, scene))))} each have one more digit than cells.`

/** From the first set without one of the end digits, to the last set with them all. */
function walkThrough(
  sets: readonly NamedSet[],
  ends: readonly (readonly Digit[])[],
  scene: Scene,
): Inference[] {
  return [
    {
      words: say`Suppose that ${sets[0].name} ${lacks(ends[0], scene)}.`,
      shapes: ends[0].flatMap((digit) => nodeShapes(nodeIn(sets[0], digit, scene), 'off', scene)),
    },
    ...sets.flatMap((set, i) => [
      ...(i > 0 ? [passing(sets[i - 1], set, ends[i][0], scene)] : []),
      locking(set, ends[i], ends[i + 1], scene),
    ]),
  ]
}
