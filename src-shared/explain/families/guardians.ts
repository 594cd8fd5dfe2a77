import { boxOf } from '../../model/geometry'
import { guardiansOf, isFalling } from '../../model/guardians'
import { maskOf } from '../../model/mask'
import { numberWord } from '../../model/notation'
import type { GuardedPattern } from '../../model/patterns/guardians'
import type { Candidate, Cell } from '../../model/vocabulary'
import { termOf } from '../eureka'
import type { Explanation, Inference } from '../explanation'
import { anyOf, lemmaMention } from '../lemmas'
import type { Explainers, Scene } from '../scene'
import { arrow, bands, conclusionDiscs, discs, type Shape, spots } from '../shapes'
import { say, sentences, type Words } from '../words'

export const guardianExplainers: Explainers<GuardedPattern> = {
  tridagon(pattern, scene) {
    const { boxes, digits } = pattern
    const ids = boxes.map(([cell]) => boxOf(scene.geometry, cell) ?? 0)
    const falls = boxes.map((cells) => isFalling(scene.geometry.size, cells))
    const odd = falls.findIndex((each) => falls.filter((other) => other === each).length === 1)
    const slope = (isDown: boolean): string => (isDown ? 'falling' : 'rising')
    const [first, second, third] = digits.map((digit) => scene.digit(digit))
    const tinted = boxes.map((cells, i): Shape => ({ kind: 'set', cells, tint: Number(i === odd) }))
    const others = ids.filter((_, i) => i !== odd).sort((a, b) => a - b)
    return guarded(pattern, scene, {
      reason: say`The twelve tinted cells lie on ${slope(!falls[odd])} diagonals in ${scene.houses(others)}, but on a ${slope(falls[odd])} one in ${scene.house(ids[odd])}. Such cells cannot all be filled from ${scene.digits(digits)}.`,
      code: scene.candidatesCode(digits, boxes.flat()),
      shapes: [
        ...tinted,
        ...discs(scene.position.candidatesIn(boxes.flat(), maskOf(digits)), 'pattern'),
      ],
      lines: [
        {
          words: say`Suppose that the twelve cells held only ${scene.digits(digits)}. Each box would have all three in its three cells. Count ${first}-${second}-${third}, ${second}-${third}-${first} and ${third}-${first}-${second} as one order, since each is another shifted round. The only other order is its reverse.`,
          shapes: [],
        },
        {
          words: say`Two boxes side by side differ in every row, so one has the other’s digits shifted round: read downwards, both have the same order. Likewise two boxes one above the other have the same order, read from left to right.`,
          shapes: [],
          focus: bands(ids.slice(0, 2), 'base'),
        },
        ...boxes.map((cells, i) => {
          const across = cells.toSorted(
            (a, b) => (a % scene.geometry.size) - (b % scene.geometry.size),
          )
          return {
            words: say`In ${scene.house(ids[i])}, the cells from the top are ${scene.cells(cells)}, and from the left ${scene.cells(across)}. That is ${falls[i] ? 'the same way round: a falling diagonal keeps the order' : 'the other way round: a rising diagonal reverses the order'}.`,
            shapes: [],
            focus: bands([ids[i]], 'base'),
          }
        }),
        {
          words: say`Once round the four boxes, the order is reversed ${falls[odd] ? 'three times' : 'once'}, and so comes back as its own opposite. That cannot be.`,
          shapes: [],
        },
      ],
    })
  },

  'bivalue-oddagon'(pattern, scene) {
    const { cells, digits } = pattern
    const pairIn = (cell: Cell): Candidate[] => scene.position.candidatesIn([cell], maskOf(digits))
    return guarded(pattern, scene, {
      reason: say`In the ring ${scene.cells(cells)}, each cell sees the next. With only ${scene.digits(digits)} the two would have to take turns, which a ring of ${numberWord(cells.length)} does not allow.`,
      code: `(${scene.digitsCode(digits)})${ringCode(cells, scene)}`,
      shapes: [
        { kind: 'set', cells, tint: 0 },
        ...cells.map((cell, i) =>
          arrow(pairIn(cell), pairIn(cells[(i + 1) % cells.length]), 'weak'),
        ),
        ...discs(cells.flatMap(pairIn), 'pattern'),
      ],
    })
  },

  'broken-wing'(pattern, scene) {
    const { digit, cells, houses } = pattern
    const ring = spots(cells, digit)
    return guarded(pattern, scene, {
      reason: say`The ${scene.digit(digit)}s of ${scene.cells(cells)} make a ring through ${scene.houses(houses)}. If those houses had no other ${scene.digit(digit)}, true and false would take turns round it, which a ring of ${numberWord(cells.length)} does not allow.`,
      code: `(${scene.digit(digit)})${ringCode(cells, scene)}`,
      shapes: [
        ...bands(houses, 'cover'),
        ...ring.map((at, i) => arrow([at], [ring[(i + 1) % ring.length]], 'strong')),
        ...discs(ring, 'pattern'),
      ],
    })
  },
}

const ringCode = (cells: readonly Cell[], scene: Scene): string =>
  `[${cells.map((cell) => scene.cellsCode([cell])).join(', ')}]`

/** Why a shape cannot be filled, in words, notation and shapes, and perhaps a line at a time. */
interface Impossibility {
  readonly reason: Words
  readonly code: string
  readonly shapes: readonly Shape[]
  readonly lines?: readonly Inference[]
}

function guarded(
  pattern: GuardedPattern,
  scene: Scene,
  { reason, code, shapes, lines }: Impossibility,
): Explanation {
  const { step } = scene
  const guardians = guardiansOf(scene.position, pattern)
  const lemma = step.proves?.at(0)
  const need = say`So one of the guardians, the candidates that spoil the pattern, is true: ${anyOf(guardians, scene)}`
  const verdict =
    step.place.length > 0
      ? say`Only one other candidate, the guardian, can prevent that, so ${scene.conclusion()}.`
      : sentences(
          say`${need}.`,
          step.eliminate.length > 0
            ? say`${guardians.length > 1 ? 'Whichever it is,' : 'So'} ${scene.conclusion()}.`
            : [],
          lemma ? say`Later steps cite this as ${lemmaMention(lemma)}.` : [],
        )
  const marks = step.place.length > 0 ? [] : discs(guardians, 'fin')
  // Only two guardians make a strong link. Of more, any one may be the true one.
  const guardianCode = guardians
    .map((each) => termOf(scene, [each]).code)
    .join(guardians.length > 2 ? '|' : ' = ')
  return {
    words: sentences(reason, verdict),
    notation: `${code}, ${guardians.length > 1 ? 'guardians' : 'guardian'} ${guardianCode}`,
    shapes: [...shapes, ...marks],
    argument:
      lines &&
      (() => [
        { ...lines[0], shapes },
        ...lines.slice(1),
        { words: verdict, shapes: [...marks, ...conclusionDiscs(step)] },
      ]),
  }
}
