import { countBits, digitBit, digitsOf, maskOf } from '../../../model/mask'
import { numberWord } from '../../../model/notation'
import type { KillerPattern, Sum } from '../../../model/patterns/killer'
import type { Cell, Mask } from '../../../model/vocabulary'
import { FEW, fitOf, MAX_LISTED } from '../../../sums/arrangements'
import { isShort, linearOf } from '../../../sums/clue-sums'
import type { Explainers, Scene } from '../../scene'
import { bands, discs, frames, outlines, type Shape } from '../../shapes'
import { capital, say, sentences } from '../../words'
import { reasonBySides } from './clue-sums'
import { formula, setCode, setsWords } from './phrases'
import { losses, reasonFor, whatIsLeft } from './reasons'
import { type WordedSum, wordSum } from './sums'

/** A sum with the combinations that fit its cells. */
interface ListedSum extends WordedSum {
  readonly sets: readonly Mask[]
}

function listed(scene: Scene, sum: Sum): ListedSum {
  const worded = wordSum(scene, sum)
  const { sets = [] } = fitOf(worded.equation, worded.masks)
  const codes = sets.length > FEW ? '' : ` ${sets.map((set) => setCode(scene, set)).join('/')}`
  return { ...worded, sets, notation: worded.notation + codes }
}

/** One of several sums, where "these cells" would not say which. */
function among(scene: Scene, sum: Sum): ListedSum {
  const worded = listed(scene, sum)
  return worded.lead.length > 0 ? { ...worded, name: formula(scene, worded.equation) } : worded
}

/** Discs behind the candidates of some cells that the step does not decide. */
function spotlight({ position, step }: Scene, cells: readonly Cell[], digits?: Mask): Shape[] {
  const decided = new Set([...step.place, ...step.eliminate].map(String))
  const left = position.candidatesIn(cells, digits).filter((each) => !decided.has(String(each)))
  return discs(left, 'pattern')
}

export const killerExplainers: Explainers<KillerPattern> = {
  sum({ sums: [sum] }, scene) {
    const worded = wordSum(scene, sum)
    const { lead, equation, notation, shapes } = worded
    if (sum.clues && scene.step.place.length === 0 && !isShort(linearOf(scene.position, sum))) {
      return {
        words: sentences(lead, reasonBySides(scene, sum)),
        notation: equation.total === undefined ? scene.step.because.join(', ') : notation,
        shapes: [...shapes, ...spotlight(scene, equation.cells)],
      }
    }
    if (equation.cells.length === 1) {
      // Where it is placed, the conclusion says the cell's total already.
      if (scene.step.place.length > 0) return { words: sentences(lead), notation: '', shapes }
      return { words: sentences(lead, say`So ${losses(scene)}.`), notation, shapes }
    }
    const reason = reasonFor(scene, worded)
    return {
      ...reason,
      words: sentences(lead, reason.words),
      notation,
      shapes: [...shapes, ...spotlight(scene, equation.cells)],
    }
  },

  'needed-digits'({ sums: [sum], digits }, scene) {
    const { lead, name, equation, sets, notation, shapes } = listed(scene, sum)
    const places = equation.cells.filter((cell) => scene.position.candidates[cell] & maskOf(digits))
    const held = digits.length > 1 ? scene.digits(digits) : scene.aDigit(digits[0])
    const need =
      sets.length > MAX_LISTED
        ? say`All ${sets.length} combinations that fit ${name} hold ${held}.`
        : say`${capital(name)} can only be ${setsWords(scene, sets)}, and so must hold ${held}.`
    const effect =
      scene.step.place.length > 0
        ? say`Its only place there is ${scene.cell(places[0], 'placed')}.`
        : digits.length > 1
          ? say`A cell that sees all of a digit’s places there cannot hold it, so ${scene.conclusion()}.`
          : say`It lies in ${scene.cells(places, 'pattern', 'or')}, so ${scene.conclusion()}.`
    return {
      words: sentences(lead, need, effect),
      notation,
      shapes: [...shapes, ...spotlight(scene, places, maskOf(digits))],
    }
  },

  'claimed-digit'({ sums: [sum], digit, house }, scene) {
    const worded = listed(scene, sum)
    const { lead, name, sets, notation, shapes } = worded
    const places = scene.position.cellsWith(house, digit)
    const holding = sets.filter((set) => set & digitBit(digit))
    return {
      words: sentences(
        lead,
        say`${scene.onlyPlaces(house, digit, places)}, so ${name} must hold it.`,
        whatIsLeft(scene, worded, holding),
      ),
      notation: `${notation}, ${scene.placesCode(house, digit)}`,
      shapes: [...bands([house], 'base'), ...shapes, ...spotlight(scene, places, digitBit(digit))],
    }
  },

  'blocked-by-cell'({ sums: [sum], cell }, scene) {
    const worded = listed(scene, sum)
    const { lead, name, sets, notation, shapes } = worded
    const mask = scene.position.candidates[cell]
    const blocked = sets.filter((set) => !(mask & ~set))
    const left = sets.filter((set) => mask & ~set)
    return {
      words: sentences(
        lead,
        say`${scene.cell(cell, 'fin')} is ${scene.digits(digitsOf(mask), 'or')} and sees every cell of ${name}, where ${setsWords(scene, blocked)} would take ${countBits(mask) > 2 ? 'all' : 'both'} its candidates.`,
        whatIsLeft(scene, worded, left),
      ),
      notation: `${notation}, ${scene.contentsCode([cell])}`,
      shapes: [
        ...shapes,
        ...frames([cell], 'fin'),
        ...discs(scene.position.candidatesIn([cell]), 'fin'),
      ],
    }
  },

  'blocked-by-sum'({ sums }, scene) {
    const [own, other] = sums.map((sum) => among(scene, sum))
    const isBlocked = (set: Mask): boolean => other.sets.every((rival) => set & rival)
    const left = own.sets.filter((set) => !isBlocked(set))
    return {
      words: sentences(
        own.lead,
        other.lead,
        say`${capital(other.name)} can only be ${setsWords(scene, other.sets)}. Those cells see every cell of ${own.name}, where ${setsWords(scene, own.sets.filter(isBlocked))} would clash with ${other.sets.length > 1 ? 'each of these' : 'that'}.`,
        whatIsLeft(scene, own, left),
      ),
      notation: `${own.notation}, ${other.notation}`,
      shapes: [
        ...own.shapes,
        ...other.shapes,
        ...discs(scene.position.candidatesIn(other.equation.cells), 'fin'),
      ],
    }
  },

  'killer-subset'({ sums, cells, digits, house }, scene) {
    const groups = sums.map((sum) => among(scene, sum))
    const mask = maskOf(digits)
    const shares = groups.map(({ name, sets }) => {
      const quota = Math.min(...sets.map((set) => countBits(set & mask)))
      return say`${capital(name)} can only be ${setsWords(scene, sets)}, and so takes ${numberWord(quota)} of them.`
    })
    if (cells.length > 0)
      shares.push(
        say`${scene.cells(cells)} ${cells.length > 1 ? 'take' : 'takes'} ${numberWord(cells.length)} more.`,
      )
    const members = [...groups.flatMap(({ equation }) => equation.cells), ...cells]
    return {
      words: sentences(
        ...groups.map(({ lead }) => lead),
        say`Look at the ${scene.digits(digits)} of ${scene.house(house)}.`,
        ...shares,
        say`That uses them up, so ${scene.conclusion()}.`,
      ),
      notation: `(${scene.digitsCode(digits)}) ${[...groups.map((group) => group.notation), ...cells.map((cell) => scene.cellsCode([cell]))].join(', ')}`,
      shapes: [
        ...bands([house], 'cover'),
        ...groups.flatMap(({ shapes }) => shapes),
        ...spotlight(scene, members, mask),
      ],
    }
  },

  'locked-in-cage'({ cage, digit, house }, scene) {
    const places = scene.position.cellsWith(house, digit)
    return {
      words: say`${scene.onlyPlaces(house, digit, places)}, all within ${scene.cage(cage)}. No digit repeats in a cage, so ${scene.conclusion()}.`,
      notation: scene.placesCode(house, digit),
      shapes: [
        ...bands([house], 'base'),
        ...outlines([cage]),
        ...spotlight(scene, places, digitBit(digit)),
      ],
    }
  },

  'cage-subset'({ cage, cells, digits }, scene) {
    return {
      words: say`${scene.cells(cells)} can hold only ${scene.digits(digits)}. These ${numberWord(cells.length)} cells use up those digits in ${scene.cage(cage)}, so ${scene.conclusion()}.`,
      notation: scene.candidatesCode(digits, cells),
      shapes: [...outlines([cage]), ...spotlight(scene, cells)],
    }
  },
}
