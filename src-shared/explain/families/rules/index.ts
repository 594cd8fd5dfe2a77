import { digitsOf } from '../../../model/mask'
import type { RulePattern } from '../../../model/patterns/rules'
import type { Constraint } from '../../../model/rules/definition'
import type { Candidate, Digit } from '../../../model/vocabulary'
import {
  alwaysNeeds,
  barredByWay,
  combinationsOf,
  fitsBeside,
  type Way,
  waysOf,
} from '../../../sums/ways'
import { clueShapes } from '../../bars'
import type { Explanation } from '../../explanation'
import type { Explainers, Scene } from '../../scene'
import { bands, discs, frames, ruleShapes, type Shape, spots } from '../../shapes'
import { namesOf, obscureBar } from '../../sight-lines'
import { allOf, capital, list, say, sentences, type Words } from '../../words'
import { explainDeduction } from './deduction'
import { canBeWords, clueOf, keptDiscs, MOST_INLINE, trialLines, wayLines, waysWords } from './ways'

const drawn = (scene: Scene, clue: Constraint): Shape[] => [
  ...ruleShapes(scene.position.layout, clue),
  ...keptDiscs(scene, clue),
]

const setCode = (scene: Scene, set: readonly Digit[]): string =>
  `{${set.map((digit) => scene.digit(digit))}}`

/** Why a clue must hold a digit, and the combinations that are too many for that sentence. */
function whyNeeded(
  scene: Scene,
  clue: Constraint,
  digit: Digit,
): Pick<Explanation, 'words' | 'argument'> {
  const { position } = scene
  const name = capital([scene.rule(clue)])
  const isStarted = clue.cells.some((cell) => position.digits[cell])
  const sets = combinationsOf(position, clue)
  const held = scene.aDigit(digit)
  if (sets?.length === 1)
    return {
      words: say`${name} ${isStarted ? 'still needs' : 'must hold'} ${sets[0].length > 1 ? scene.digits(sets[0]) : held}.`,
    }
  if (clue.named?.includes(digit)) return { words: say`${name} must hold ${held}.` }
  if (sets && sets.length <= MOST_INLINE) {
    const which = list(
      sets.map((set) => setCode(scene, set)),
      'or',
    )
    return {
      words: say`${name} ${isStarted ? 'still needs' : 'can only be'} ${which}, and so must hold ${held}.`,
    }
  }
  if (alwaysNeeds(position.layout, clue, digit)) return { words: say`${name} must hold ${held}.` }
  if (!sets)
    return {
      words: say`${name} cannot be filled from its candidates without ${held}, as ${clue.demand ?? 'its rule must hold'}.`,
    }
  return {
    words: say`All ${sets.length} combinations that fit ${scene.rule(clue)} hold ${held}.`,
    argument: () => [
      { words: say`They are ${list(sets.map((set) => setCode(scene, set)))}.`, shapes: [] },
    ],
  }
}

/** What is left of a clue's ways once those that fail a test go. `fault` says what each of those does. */
function withoutSome(
  scene: Scene,
  clue: Constraint,
  fits: (way: Way) => boolean,
  lead: Words,
  fault: Words,
): Pick<Explanation, 'words' | 'argument'> {
  const { all = [] } = waysOf(scene.position, clue)
  const left = all.filter(fits)
  // Other ways may fail too, and have no bearing on the conclusion.
  const gone = all.filter((way) =>
    scene.step.eliminate.some(([cell, digit]) => way[clue.cells.indexOf(cell)] === digit),
  )
  const isShort = all.length <= MOST_INLINE
  const named = waysWords(scene, clue, gone, 'and')
  const failing = isShort
    ? say`Of those, ${named} ${fault}`
    : say`Only ${named} ${gone.length > 1 ? 'use what is struck out, and each' : 'uses what is struck out, and it'} ${fault}`
  const verdict =
    gone.length <= left.length
      ? failing
      : say`All but ${waysWords(scene, clue, left, 'and')} ${fault}`
  return {
    words: sentences(
      lead,
      say`${capital(canBeWords(scene, clue, all))}.`,
      say`${verdict}, so ${scene.conclusion()}.`,
    ),
    argument: isShort
      ? undefined
      : () => wayLines(scene, clue, all, (way) => (fits(way) ? undefined : fault)),
  }
}

export const ruleExplainers: Explainers<RulePattern> = {
  deduction: (_, scene) => explainDeduction(scene),

  'clue-ways'({ clue: code }, scene) {
    const clue = clueOf(scene, code)
    const { all } = waysOf(scene.position, clue)
    const picture = { notation: code, shapes: drawn(scene, clue) }
    if (!all?.length) {
      const tried = scene.step.eliminate.length > 1 ? 'any of these candidates' : 'this candidate'
      return {
        ...picture,
        words: say`Look at ${scene.rule(clue)}: ${clue.demand ?? 'its rule must hold'}. Its other cells cannot make that so beside ${tried}, so ${scene.conclusion()}.`,
        argument: () => trialLines(scene, clue),
      }
    }
    const link = all.length > MOST_INLINE ? 'None of them uses what is struck out, so' : 'So'
    return {
      ...picture,
      words: say`${capital(canBeWords(scene, clue, all))}. ${link} ${scene.conclusion()}.`,
      argument: all.length > MOST_INLINE ? () => wayLines(scene, clue, all) : undefined,
    }
  },

  'clue-needs'({ clue: code, digit, cells }, scene) {
    const clue = clueOf(scene, code)
    const { words, argument } = whyNeeded(scene, clue, digit)
    const isPlaced = scene.step.place.length > 0
    const effect = isPlaced
      ? say`The only place there for the ${scene.digit(digit)} is ${scene.cell(cells[0], 'placed')}.`
      : say`The ${scene.digit(digit)} lies in ${scene.cells(cells, 'pattern', 'or')}, so ${scene.eliminationsSeeing(allOf(cells))}.`
    return {
      words: sentences(words, effect),
      argument,
      notation: `${scene.digit(digit)} in ${code}`,
      shapes: [
        ...ruleShapes(scene.position.layout, clue),
        ...discs(isPlaced ? [] : spots(cells, digit), 'pattern'),
      ],
    }
  },

  'clue-claims'({ clue: code, digit, house }, scene) {
    const clue = clueOf(scene, code)
    const places = scene.position.cellsWith(house, digit)
    return {
      ...withoutSome(
        scene,
        clue,
        (way) => places.some((cell) => way[clue.cells.indexOf(cell)] === digit),
        say`${scene.onlyPlaces(house, digit, places)}.`,
        say`would leave it no place`,
      ),
      notation: `${code}, ${scene.placesCode(house, digit)}`,
      shapes: [...bands([house], 'base'), ...drawn(scene, clue)],
    }
  },

  'clue-blocked'({ clue: code, cell }, scene) {
    const { layout, candidates } = scene.position
    const clue = clueOf(scene, code)
    const options = scene.position.candidatesIn([cell])
    const fits = (way: Way): boolean =>
      (candidates[cell] & ~barredByWay(layout, clue, way, cell)) !== 0
    const links = (waysOf(scene.position, clue).all ?? [])
      .filter((way) => !fits(way))
      .flatMap((way) => clue.cells.map((at, i): Candidate => [at, way[i]]))
      .flatMap((from) => options.flatMap((option) => obscureBar(layout, from, option) ?? []))
    const how = links.length > 0 ? say` (counting ${namesOf(links)})` : []
    return {
      ...withoutSome(
        scene,
        clue,
        fits,
        say`${scene.cell(cell, 'fin')} is ${scene.digits(digitsOf(candidates[cell]), 'or')}.`,
        say`would leave nothing for ${scene.cell(cell, 'fin')}${how}`,
      ),
      notation: `${code}, ${scene.contentsCode([cell])}`,
      shapes: [
        ...drawn(scene, clue),
        ...clueShapes(layout, [...new Set(links)]),
        ...frames([cell], 'fin'),
        ...discs(options, 'fin'),
      ],
    }
  },

  'clue-clash'(pattern, scene) {
    const { position } = scene
    const [clue, other] = [pattern.clue, pattern.other].map((code) => clueOf(scene, code))
    const { all: rivals = [] } = waysOf(position, other)
    const { words, argument } = withoutSome(
      scene,
      clue,
      (way) => fitsBeside(position.layout, clue, way, other, rivals),
      say`${capital(canBeWords(scene, other, rivals, 'fin'))}.`,
      say`would clash with every way to fill the first`,
    )
    const rivalLines = { words: say`The ways to fill ${scene.rule(other)}.`, shapes: [] }
    const outside = other.cells.filter((cell) => !clue.cells.includes(cell))
    return {
      words,
      argument:
        rivals.length > MOST_INLINE
          ? () => [
              { ...rivalLines, inner: wayLines(scene, other, rivals) },
              ...(argument?.() ?? []),
            ]
          : argument,
      notation: `${clue.code}, ${other.code}`,
      shapes: [
        ...drawn(scene, clue),
        ...ruleShapes(position.layout, other),
        ...discs(position.candidatesIn(outside), 'fin'),
      ],
    }
  },
}
