import type { AlsPattern } from '../../../model/patterns/als'
import type { Digit } from '../../../model/vocabulary'
import type { Explanation, Inference } from '../../explanation'
import { nodeArrow, nodeIn, nodeShapes, setLinkCode } from '../../nodes'
import type { Scene } from '../../scene'
import { discs, type Shape } from '../../shapes'
import { capital, joined, list, say, type Words } from '../../words'
import {
  definition,
  introduced,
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
  const walks = digits.map((digit) => walkThrough(sets, links, digit, scene))
  const path = [digits[0], ...links, digits[0]]
  const relay = sets.map(({ name }, i) => {
    const [lost, held] = [scene.digit(path[i]), scene.aDigit(path[i + 1])]
    return i === 0
      ? say`If ${name} has no ${lost}, it has ${held}`
      : say`then ${name} has no ${lost}, so it has ${held}`
  })
  const ending =
    digits.length > 1
      ? say`The same goes for ${scene.digits(digits.slice(1))}. So ${holders} has each of these, and ${scene.conclusion()}.`
      : verdictOn(digits[0], holders, scene).words
  const eureka = (digit: Digit): string => {
    const ends = [digit, ...links, digit]
    return sets.map((set, i) => setLinkCode(set, ends[i], ends[i + 1], scene)).join(' - ')
  }
  return {
    words: say`${premise(sets, scene)} ${joined(relay, '; ')}. ${ending}`,
    notation: digits.map(eureka).join('; '),
    shapes: [...sets.map(shading), ...shapesOfLines(walks.flat())],
    argument: () => [
      ...sets.map((set) => definition(set, scene)),
      ...digits.flatMap((digit, i) => [...walks[i], verdictOn(digit, holders, scene)]),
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
    notation: `A=${scene.contentsCode(a.cells)}, B=${scene.contentsCode(b.cells)}, X=${links.map((link) => scene.digit(link)).join(',')}`,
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

/** From the first set without the digit, to the last set with it. */
function walkThrough(
  sets: readonly NamedSet[],
  links: readonly Digit[],
  digit: Digit,
  scene: Scene,
): Inference[] {
  const path = [digit, ...links, digit]
  return [
    {
      words: say`Suppose that ${sets[0].name} has no ${scene.digit(digit)}.`,
      shapes: nodeShapes(nodeIn(sets[0], digit, scene), 'off', scene),
    },
    ...sets.flatMap((set, i) => [
      ...(i > 0 ? [passing(sets[i - 1], set, path[i], scene)] : []),
      locking(set, path[i], path[i + 1], scene),
    ]),
  ]
}
