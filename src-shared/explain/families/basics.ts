import { maskOf } from '../../model/mask'
import { numberWord } from '../../model/notation'
import type { BasicPattern } from '../../model/patterns/basics'
import { crossHatching } from '../cross-hatching'
import { rivalry } from '../nodes'
import { ruledOutByRules } from '../ruled-out'
import type { Explainers } from '../scene'
import { arrow, bands, discs, frames, spots } from '../shapes'
import { allOf, say } from '../words'

export const basicExplainers: Explainers<BasicPattern> = {
  'full-house'({ house }, scene) {
    const [[cell, digit]] = scene.step.place
    return {
      words: say`${scene.cell(cell, 'placed')} is the last empty cell in ${scene.house(house)}, and ${scene.digit(digit)} is the one digit missing there.`,
      notation: scene.housesCode([house]),
      shapes: bands([house], 'base'),
    }
  },

  'hidden-single'({ house }, scene) {
    const [[cell, digit]] = scene.step.place
    const { words, shapes } = crossHatching(scene, house, [cell, digit])
    return {
      words: say`In ${scene.house(house)}, the only place left for ${scene.aDigit(digit)} is ${scene.cell(cell, 'placed')}.`,
      pictureNote: words.length > 0 ? words : undefined,
      notation: scene.placesCode(house, digit),
      shapes: [...bands([house], 'base'), ...shapes],
    }
  },

  'naked-single'(_, scene) {
    const [[cell, digit]] = scene.step.place
    const { words, shapes } = ruledOutByRules(scene, [cell, digit])
    return {
      words: say`Every other digit is ruled out of ${scene.cell(cell, 'placed')}, so it must be ${scene.digit(digit)}.`,
      pictureNote: words.length > 0 ? words : undefined,
      notation: '',
      shapes: [...shapes, ...frames([cell], 'placed')],
    }
  },

  'locked-candidates'({ digit, base, cover }, scene) {
    const cells = scene.position.cellsWith(base, digit)
    return {
      words: say`${scene.onlyPlaces(base, digit, cells)}. Whichever it is, that is also the ${scene.digit(digit)} of ${scene.house(cover)}, so ${scene.conclusion()}.`,
      notation: `${scene.digit(digit)} ${scene.housesCode([base])}\\${scene.housesCode([cover])}`,
      shapes: [
        ...bands([base], 'base'),
        ...bands([cover], 'cover'),
        ...discs(scene.position.candidatesIn(cells, maskOf([digit])), 'pattern'),
      ],
    }
  },

  'common-peers'({ digit, house }, scene) {
    const cells = scene.position.cellsWith(house, digit)
    const places = spots(cells, digit)
    const { eliminate } = scene.step
    const pairs = eliminate.flatMap((victim) =>
      places.map((place) => ({ place, victim, link: arrow([place], [victim], 'weak') })),
    )
    return {
      words: say`${scene.onlyPlaces(house, digit, cells)}. One of them is ${scene.digit(digit)}, so ${scene.eliminationsSeeing(allOf(cells))}.`,
      notation: scene.placesCode(house, digit),
      shapes: [
        ...bands([house], 'base'),
        ...discs(places, 'pattern'),
        ...pairs.map(({ link }) => link),
      ],
      argument: () =>
        pairs.map(({ place, victim, link }) => {
          const { words, shapes } = rivalry(
            { digit, cells: [place[0]] },
            { digit, cells: [victim[0]] },
            scene,
          )
          return {
            words: say`If ${scene.cell(place[0], 'on')} is ${scene.digit(digit)}, ${scene.cell(victim[0], 'eliminated')} is not: ${words}.`,
            shapes: [...discs([place], 'pattern'), link],
            focus: [...shapes, ...discs([victim], 'eliminated')],
          }
        }),
    }
  },

  'naked-subset'({ cells, digits, houses }, scene) {
    return {
      words: say`${scene.cells(cells)} can hold only ${scene.digits(digits)}. These ${numberWord(cells.length)} cells use up those digits in ${scene.houses(houses)}, so ${scene.conclusion()}.`,
      notation: scene.candidatesCode(digits, cells),
      shapes: [...bands(houses, 'cover'), ...discs(scene.position.candidatesIn(cells), 'pattern')],
    }
  },

  'hidden-subset'({ cells, digits, house }, scene) {
    return {
      words: say`In ${scene.house(house)}, the digits ${scene.digits(digits)} fit only in ${scene.cells(cells)}. They fill those ${numberWord(cells.length)} cells, so ${scene.conclusion()}.`,
      notation: `${scene.candidatesCode(digits, cells)} in ${scene.housesCode([house])}`,
      shapes: [
        ...bands([house], 'base'),
        ...discs(scene.position.candidatesIn(cells, maskOf(digits)), 'pattern'),
      ],
    }
  },
}
