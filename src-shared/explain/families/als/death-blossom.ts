import type { AlsPattern } from '../../../model/patterns/als'
import type { Cell, Digit } from '../../../model/vocabulary'
import { krakenLines, termOf } from '../../eureka'
import type { Explanation, Inference } from '../../explanation'
import { nodeArrow, nodeIn, nodeShapes, rivalry, setLinkCode } from '../../nodes'
import type { Scene } from '../../scene'
import { frames } from '../../shapes'
import { list, say } from '../../words'
import {
  definition,
  introduced,
  locking,
  type NamedSet,
  nameSets,
  shading,
  shapesOfLines,
  verdictOn,
} from './named-sets'

export function explainDeathBlossom(
  { stem, petals, digits }: Extract<AlsPattern, { kind: 'death-blossom' }>,
  scene: Scene,
): Explanation {
  // One set may be the petal for several of the stem's candidates.
  const sets = nameSets(
    [...new Map(petals.map(({ set }) => [set.cells.join(), set])).values()],
    scene,
  )
  const named = petals.flatMap(({ link, set: { cells } }) =>
    sets.filter((set) => set.cells.join() === cells.join()).map((set) => ({ link, set })),
  )
  const cases = named.flatMap(({ link, set }) => [
    stemTaking(stem, link, set, scene),
    locking(set, [link], digits, scene),
  ])
  const links = petals.map(({ link }) => link)
  const losses = named.map(
    ({ link, set }) => say`${scene.digit(link)} from ${introduced(set, scene)}`,
  )
  const branches = petals.map(
    ({ link, set }) =>
      `(${scene.digit(link)})${scene.cellsCode([stem])} - ${setLinkCode(set, [link], digits, scene)}`,
  )
  const [held, seen] =
    digits.length > 1
      ? [scene.digits(digits), 'all their places in the sets']
      : [scene.aDigit(digits[0]), `every ${scene.digit(digits[0])} in the sets`]
  return {
    words: say`Whatever ${scene.cell(stem)} is, it takes ${list(losses, 'or')}. That set then has just enough digits for its cells, so it holds ${held}, and ${scene.eliminationsSeeing(seen)}.`,
    notation: krakenLines(
      `cell ${termOf(scene, scene.position.candidatesIn([stem])).code}`,
      branches.map((branch) => [branch]),
    ).join('\n'),
    shapes: [...sets.map(shading), ...frames([stem], 'pattern'), ...shapesOfLines(cases)],
    argument: () => [
      ...sets.map((set) => definition(set, scene)),
      {
        words: say`${scene.cell(stem)} must be ${scene.digits(links, 'or')}.`,
        shapes: frames([stem], 'pattern'),
      },
      ...cases,
      ...digits.map((digit) => verdictOn(digit, 'one of the sets', scene)),
    ],
  }
}

/** The stem takes a digit from its petal. */
function stemTaking(stem: Cell, digit: Digit, set: NamedSet, scene: Scene): Inference {
  const [chosen, lost] = [{ digit, cells: [stem] }, nodeIn(set, digit, scene)]
  const reason = rivalry(chosen, lost, scene)
  return {
    words: say`If ${scene.cell(stem, 'on')} is ${scene.digit(digit)}, ${set.name} has no ${scene.digit(digit)}: ${reason.words}.`,
    shapes: [
      ...nodeShapes(chosen, 'on', scene),
      nodeArrow(chosen, lost, 'weak'),
      ...nodeShapes(lost, 'off', scene),
    ],
    focus: reason.shapes,
  }
}
