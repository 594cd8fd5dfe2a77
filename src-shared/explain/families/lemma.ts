import type { Lemma } from '../../model/lemma'
import type { LemmaPattern } from '../../model/patterns/lemmas'
import { anyOf, citation, lemmaNamed, lemmaShapes, optionsLeft } from '../lemmas'
import type { Explainers, Scene } from '../scene'
import { capital, say, type Words } from '../words'

export const lemmaExplainers: Explainers<LemmaPattern> = {
  lemma(pattern, scene) {
    const lemma = lemmaNamed(scene.position, pattern.lemma)
    const options = optionsLeft(lemma, scene.position)
    return {
      words: say`${capital(citation(lemma, scene))}. ${consequence(lemma, scene)}.`,
      notation: `${lemma.name}: ${options.map(([cell, digit]) => `(${scene.digit(digit)})${scene.cellsCode([cell])}`).join(' = ')}`,
      shapes: lemmaShapes(lemma, scene.position),
    }
  },
}

function consequence(lemma: Lemma, scene: Scene): Words {
  const { claim, oneOf } = lemma
  const left = optionsLeft(lemma, scene.position)
  const isPlacement = scene.step.place.length > 0
  const eitherWay = say`${anyOf(left, scene)}, and ${left.length > 2 ? 'whichever it is,' : 'either way'} ${scene.conclusion()}`
  if (claim.kind === 'guardians') {
    return isPlacement ? say`Only one is left, so ${scene.conclusion()}` : say`So ${eitherWay}`
  }
  const [cell, digit] = claim.at
  const gone = oneOf.filter((option) => option[0] !== cell && !left.includes(option))
  const lacking = scene.cells(
    gone.map(([other]) => other),
    'off',
  )
  if (left.every(([other]) => other === cell)) {
    return say`But ${lacking} cannot be ${scene.digit(digit)}, so ${scene.conclusion()}`
  }
  if (left.some(([other]) => other === cell)) return say`So ${eitherWay}`
  const premise = say`Here ${scene.cell(cell, 'on')} is ${scene.digit(digit)}${gone.length > 0 ? say` and ${lacking} is not` : ''}`
  return say`${premise}, so ${isPlacement ? scene.conclusion() : eitherWay}`
}
