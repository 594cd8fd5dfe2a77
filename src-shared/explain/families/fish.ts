import { numberWord } from '../../model/notation'
import type { FishPattern } from '../../model/patterns/fish'
import type { HouseId } from '../../model/vocabulary'
import type { Explainers, Scene } from '../scene'
import { bands, discs, spots } from '../shapes'
import { say, type Words } from '../words'

export const fishExplainers: Explainers<FishPattern> = {
  fish(fish, scene) {
    const { digit, bases, covers, fins } = fish
    const places = new Set(bases.flatMap((base) => scene.position.cellsWith(base, digit)))
    const body = [...places].filter((cell) => !fins.includes(cell))
    const finsCode = fins.length > 0 ? ` f${scene.cellsCode(fins)}` : ''
    return {
      words: fins.length > 0 ? finnedWords(fish, scene) : finlessWords(fish, scene),
      notation: `${scene.digit(digit)} ${scene.housesCode(bases)}\\${scene.housesCode(covers)}${finsCode}`,
      shapes: [
        ...bands(bases, 'base'),
        ...bands(covers, 'cover'),
        ...discs(spots(body, digit), 'pattern'),
        ...discs(spots(fins, digit), 'fin'),
      ],
    }
  },
}

function finlessWords(fish: FishPattern, scene: Scene): Words {
  const { digit, bases, covers } = fish
  return say`In ${scene.houses(bases)}, ${scene.aDigit(digit)} fits only in ${scene.houses(covers)}. Those ${usingUp(fish, scene)}, so ${scene.conclusion()}.`
}

function finnedWords(fish: FishPattern, scene: Scene): Words {
  const { digit, bases, covers, fins } = fish
  const [noun, subject, seen] =
    fins.length > 1 ? ['fins', 'a fin', 'every fin'] : ['fin', 'the fin', 'the fin']
  return say`In ${scene.houses(bases)}, ${scene.aDigit(digit)} fits only in ${scene.houses(covers)}, or in the ${noun} ${scene.cells(fins, 'fin')}. Either ${subject} is ${scene.digit(digit)}, or those ${usingUp(fish, scene)}. Both ways, ${scene.eliminationsSeeing(seen)}.`
}

/** `rows use up the 5s of both columns`. */
function usingUp({ digit, bases, covers }: FishPattern, scene: Scene): string {
  const all = covers.length === 2 ? 'both' : `all ${numberWord(covers.length)}`
  const [baseNoun, coverNoun] = [plural(bases, scene), plural(covers, scene)]
  if (baseNoun !== 'houses' || coverNoun !== 'houses') {
    return `${baseNoun} use up the ${scene.digit(digit)}s of ${all} ${coverNoun}`
  }
  return `first ${numberWord(bases.length)} houses use up the ${scene.digit(digit)}s of the other ${numberWord(covers.length)}`
}

function plural(ids: readonly HouseId[], { geometry }: Scene): string {
  const plurals = new Set(ids.map((id) => geometry.houses[id].plural))
  return plurals.size === 1 ? [...plurals][0] : 'houses'
}
