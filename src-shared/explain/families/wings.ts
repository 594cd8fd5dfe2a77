import { digitBit, digitsOf, lowestDigit } from '../../model/mask'
import type { WingPattern } from '../../model/patterns/wings'
import type { Cell, Digit } from '../../model/vocabulary'
import type { Inference } from '../explanation'
import { setLinkCode } from '../nodes'
import type { Explainers, Scene } from '../scene'
import { arrow, bands, discs, frames, type Shape, spots, tintedDisc } from '../shapes'
import { allOf, list, type Mention, say } from '../words'

export const wingExplainers: Explainers<WingPattern> = {
  'pivot-wing'({ pivot, pincers, digit }, scene) {
    const { candidates } = scene.position
    const branches = pincers
      .map((cell) => ({ cell, link: lowestDigit(candidates[cell] & ~digitBit(digit)) }))
      .sort((a, b) => a.link - b.link)
    const [first, second] = branches.map(
      ({ cell, link }) =>
        say`${scene.aDigit(link)} there makes ${scene.cell(cell, 'on')} ${scene.aDigit(digit)}`,
    )
    const cells = [pivot, ...pincers]
    const [holders, seen] = scene.position.has(pivot, digit)
      ? ['the three cells', 'all three']
      : ['those two cells', 'both']
    return {
      words: say`${scene.cell(pivot)} is ${scene.digits(digitsOf(candidates[pivot]), 'or')}: ${first}, and ${second}. One of ${holders} is always ${scene.digit(digit)}, so ${scene.eliminationsSeeing(seen)}.`,
      notation: pivotWingCode(pivot, branches, digit, scene),
      shapes: [
        ...frames([pivot], 'pattern'),
        ...wingDiscs(cells, digit, scene),
        ...branches.map(({ cell, link }) => arrow([[pivot, link]], [[cell, link]], 'weak')),
      ],
    }
  },

  'w-wing'({ pincers, digit, linkDigit, link }, scene) {
    const path = spots([pincers[0], ...link.cells, pincers[1]], linkDigit)
    const [a, b, c, d] = path.map(([cell]) => scene.cellsCode([cell]))
    const [z, x] = [scene.digit(digit), scene.digit(linkDigit)]
    return {
      words: say`${scene.cells(pincers, 'on')} are each ${scene.digits(
        [digit, linkDigit].sort((p, q) => p - q),
        'or',
      )}. If both were ${x}, ${scene.house(link.house)} would lose its two places for ${scene.aDigit(linkDigit)}, ${scene.cells(link.cells)}. So one of the first two is ${z}, and ${scene.eliminationsSeeing('both')}.`,
      notation: `(${z}=${x})${a} - (${x})${b} = (${x})${c} - (${x}=${z})${d}`,
      shapes: [
        ...bands([link.house], 'base'),
        ...wingDiscs(pincers, digit, scene),
        ...discs(spots(link.cells, linkDigit), 'pattern'),
        ...path.slice(1).map((to, i) => arrow([path[i]], [to], i === 1 ? 'strong' : 'weak')),
      ],
    }
  },

  'wxyz-wing'({ cells, digit }, scene) {
    const { position } = scene
    const digits = scene.digitsIn(cells)
    const holders = cells.filter((cell) => position.has(cell, digit))
    return {
      words: say`${scene.cells(cells)} hold only ${scene.digits(digitsOf(digits))}. Each of ${scene.digits(digitsOf(digits & ~digitBit(digit)))} can fill just one of them, as its places there see each other. So ${scene.cells(holders, 'on', 'or')} is ${scene.digit(digit)}, and ${scene.eliminationsSeeing(allOf(holders))}.`,
      notation: wingCode(cells, scene),
      shapes: [{ kind: 'set', cells, tint: 0 }, ...wingDiscs(cells, digit, scene)],
    }
  },

  'remote-pairs'({ cells }, scene) {
    const digits = digitsOf(scene.position.candidates[cells[0]])
    const named = cells.map((cell, i): Mention => ({ ...scene.cell(cell), tint: i % 2 }))
    const steps = cells.map((cell, i): Shape[] => [
      ...digits.map((digit, k) => tintedDisc([cell, digit], (i + k) % 2)),
      ...(i > 0 ? [arrow([[cells[i - 1], digits[0]]], [[cell, digits[0]]], 'weak')] : []),
    ])
    const [odd, even] = [0, 1].map((half) => list(named.filter((_, i) => i % 2 === half)))
    const ending = say`A cell that sees one of each can be neither, so ${scene.conclusion()}.`
    const line = (shapes: Shape[], i: number): Inference => ({
      words:
        i === 0
          ? say`${named[0]} is ${scene.digits(digits, 'or')}.`
          : say`${named[i]} has the same two candidates and sees ${named[i - 1]}, so it takes the ${i % 2 ? say`digit that ${named[0]} does not` : say`same digit as ${named[0]}`}.`,
      shapes,
    })
    return {
      words: say`Along a chain of cells that hold only ${scene.digits(digits)}, each seeing the next, one digit goes in ${odd} and the other in ${even}. ${ending}`,
      notation: `(${scene.digitsCode(digits)})${cells.map((cell) => scene.cellsCode([cell])).join('-')}`,
      shapes: steps.flat(),
      argument: () => [
        ...steps.map(line),
        {
          words: say`One digit goes in ${odd} and the other in ${even}. ${ending}`,
          shapes: discs(scene.step.eliminate, 'eliminated'),
        },
      ],
    }
  },
}

/** The candidates of a wing's cells, with `digit`, which one of them must be, standing out. */
const wingDiscs = (cells: readonly Cell[], digit: Digit, { position }: Scene): Shape[] => [
  ...discs(position.candidatesIn(cells, ~digitBit(digit)), 'pattern'),
  ...discs(position.candidatesIn(cells, digitBit(digit)), 'on'),
]

/** An XY-Wing is a chain of three cells. In an XYZ-Wing, the pivot and a pincer make one set. */
function pivotWingCode(
  pivot: Cell,
  [first, second]: readonly { cell: Cell; link: Digit }[],
  digit: Digit,
  scene: Scene,
): string {
  const link = (cells: Cell[], from: Digit, to: Digit): string =>
    setLinkCode({ cells, digits: digitsOf(scene.digitsIn(cells)) }, [from], [to], scene)
  const rest = scene.position.has(pivot, digit)
    ? [link([pivot, second.cell], first.link, digit)]
    : [link([pivot], first.link, second.link), link([second.cell], second.link, digit)]
  return [link([first.cell], digit, first.link), ...rest].join(' - ')
}

/** `(12)r1c1 (13)r1c5`. */
const wingCode = (cells: readonly Cell[], scene: Scene): string =>
  cells.map((cell) => scene.contentsCode([cell])).join(' ')
