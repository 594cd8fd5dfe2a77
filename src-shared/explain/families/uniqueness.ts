import { cellsAmong, digitsAmong } from '../../model/candidate-lists'
import { digitsOf, maskOf } from '../../model/mask'
import type { UniquenessPattern, WayOut } from '../../model/patterns/uniqueness'
import type { Candidate, Cell, Digit } from '../../model/vocabulary'
import type { Explainers, Scene } from '../scene'
import { arrow, bands, discs, frames, type Shape } from '../shapes'
import { list, say, type Words } from '../words'
import { deadlyCode } from './uniqueness-notation'

export const uniquenessExplainers: Explainers<UniquenessPattern> = {
  deadly(pattern, scene) {
    const { pair, escapes, way } = pattern
    const cells = scene.step.deadly ?? []
    return {
      words: say`${danger(pattern, cells, scene)} ${wayOut(pattern, scene)}`,
      notation: deadlyCode(pattern, scene),
      shapes: [
        { kind: 'set', cells, tint: 0 },
        ...frames(
          cells.filter((cell) => scene.position.digits[cell]),
          'pattern',
        ),
        ...discs(scene.position.candidatesIn(cells, maskOf(pair ?? [])), 'pattern'),
        ...wayShapes(way, scene),
        ...discs(escapes, 'fin'),
      ],
    }
  },
}

const digitsIn = (candidates: readonly Candidate[]): Digit[] => digitsOf(digitsAmong(candidates))

const cellsWith = (candidates: readonly Candidate[], digit: Digit): Cell[] =>
  cellsAmong(candidates.filter((candidate) => candidate[1] === digit))

/** Why the pattern must not come about. */
function danger({ pair, escapes }: UniquenessPattern, cells: readonly Cell[], scene: Scene): Words {
  if (!pair) {
    const extras = digitsIn(escapes).map(
      (digit) => say`the ${scene.digit(digit)} in ${scene.cells(cellsWith(escapes, digit), 'fin')}`,
    )
    return say`Without ${list(extras)}, every empty cell would have two candidates, each of them twice in its row, column and box: a grid with two solutions or none.`
  }
  const isAvoidable = cells.some((cell) => scene.position.digits[cell])
  const subject = isAvoidable
    ? say`None of ${scene.cells(cells)} is a given. If they`
    : say`If ${scene.cells(cells)}`
  return say`${subject} held only ${scene.digits(pair)}, the two digits could be swapped there for a second solution.`
}

function wayOut({ pair, escapes, way }: UniquenessPattern, scene: Scene): Words {
  const roof = cellsAmong(escapes)
  const both = scene.cells(roof, 'fin')
  const either = scene.cells(roof, 'fin', 'or')
  const needed = say`To prevent that, ${either} must be ${scene.digits(digitsIn(escapes), 'or')}`
  const conclusion = scene.conclusion()
  switch (way.by) {
    case 'lone-cell':
      return say`Only ${both} can prevent that${scene.step.place.length > 0 ? '' : say`, by being ${scene.digits(digitsIn(escapes), 'or')}`}, so ${conclusion}.`
    case 'shared-digit':
      return say`${needed}, so ${conclusion}.`
    case 'crossed-escapes': {
      const ways = escapes.map(
        ([cell, digit]) => say`${scene.cell(cell, 'fin')} must be ${scene.digit(digit)}`,
      )
      return say`To prevent that, ${list(ways, 'or')}. The two cells see each other, so either way ${conclusion}.`
    }
    case 'naked-subset':
      return say`${needed}. Whichever cell that is, it and ${scene.cells(way.cells)} use up ${scene.digits(way.digits)} in ${scene.houses(way.houses)}, so ${conclusion}.`
    case 'hidden-subset':
      return say`So ${both} have room for only one of the two. In ${scene.houses(way.houses)}, the digits ${scene.digits(way.digits)} fit nowhere else but ${scene.cells(way.cells)}, which they must fill, so ${conclusion}.`
    case 'strong-link':
      return say`In ${scene.houses(way.houses)}, ${scene.aDigit(way.digit)} fits only in ${either}. One of them is ${scene.digit(way.digit)} and the other must prevent the ${pair ? 'swap' : 'pattern'} with an extra digit, so ${conclusion}.`
    case 'x-wing':
      return say`In ${scene.houses(way.houses)}, ${scene.aDigit(way.digit)} fits only in these corners, so ${both} are both ${scene.digit(way.digit)} or neither is. Both would leave no corner to prevent the swap, so ${conclusion}.`
    case 'hidden-corner': {
      const [[corner, other]] = scene.step.eliminate
      const neighbours = roof.filter((cell) => cell !== corner)
      return say`In ${scene.houses(way.houses)}, ${scene.aDigit(way.digit)} fits only in these corners, so ${scene.aDigit(other)} in ${scene.cell(corner, 'eliminated')} would put ${scene.digit(way.digit)} in ${scene.cells(neighbours, 'fin')}. That would leave no corner to prevent the swap, so ${conclusion}.`
    }
  }
}

function wayShapes(way: WayOut, { position }: Scene): Shape[] {
  if ('cells' in way) {
    return [
      ...bands(way.houses, way.by === 'naked-subset' ? 'cover' : 'base'),
      ...frames(way.cells, 'pattern'),
      ...discs(position.candidatesIn(way.cells, maskOf(way.digits)), 'pattern'),
    ]
  }
  if (!('digit' in way)) return []
  return way.houses.flatMap((house): Shape[] => {
    const [from, to] = position
      .cellsWith(house, way.digit)
      .map((cell): Candidate[] => [[cell, way.digit]])
    return [...bands([house], 'base'), arrow(from, to, 'strong')]
  })
}
