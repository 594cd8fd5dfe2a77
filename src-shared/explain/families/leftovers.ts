import { maskOf } from '../../model/mask'
import { numberWord } from '../../model/notation'
import type { LeftoversPattern } from '../../model/patterns/fish'
import type { Cell, HouseId } from '../../model/vocabulary'
import type { Explainers, Scene } from '../scene'
import { bands, discs, frames } from '../shapes'
import { allOf, capital, say, sentences, type Words } from '../words'

const TINTS = { source: 1, target: 3 }

export const leftoversExplainers: Explainers<LeftoversPattern> = {
  leftovers(pattern, scene) {
    const { houses, others, digits, by } = pattern
    const { position, geometry } = scene
    const cellsOf = (ids: readonly HouseId[]): Cell[] =>
      ids.flatMap((id) => geometry.houses[id].cells).sort((a, b) => a - b)
    const [own, rest] = [cellsOf(houses), cellsOf(others)]
    const source = own.filter((cell) => !rest.includes(cell))
    const target = rest.filter((cell) => !own.includes(cell))
    const times = ['once', 'twice'].at(houses.length - 1) ?? `${numberWord(houses.length)} times`
    const holders = source.filter((cell) => digits.includes(position.digits[cell]))
    const [holds, does] = houses.length > 1 ? ['hold', 'do'] : ['holds', 'does']
    const isOne = source.length === 1
    const law = say`${capital(scene.houses(houses))} ${holds} every digit ${times}, as ${does} ${scene.houses(others)}. They differ only in ${scene.tintedCells(source, TINTS.source)} on one side and ${scene.tintedCells(target, TINTS.target)} on the other, so those hold the same ${isOne ? 'digit' : 'digits'}.`
    const first = {
      text: isOne ? 'The first' : 'The first group',
      cells: source,
      tint: TINTS.source,
    }
    return {
      words: sentences(
        law,
        by === 'absence'
          ? say`${first} cannot hold ${scene.digits(digits, 'or')}, so ${scene.conclusion()}.`
          : presence(pattern, holders[0], target, scene),
      ),
      notation: `${scene.housesCode(houses)}\\${scene.housesCode(others)}: ${scene.cellsCode(source)} = ${scene.cellsCode(target)}`,
      shapes: [
        ...bands(geometry.houses[houses[0]].kind === 'box' ? others : houses, 'base'),
        { kind: 'set', cells: source, tint: TINTS.source },
        { kind: 'set', cells: target, tint: TINTS.target },
        ...frames(holders, 'pattern'),
        ...(by === 'presence' && scene.step.place.length === 0
          ? discs(position.candidatesIn(target, maskOf(digits)), 'pattern')
          : []),
      ],
    }
  },
}

function presence(
  { digits: [digit] }: LeftoversPattern,
  holder: Cell,
  target: readonly Cell[],
  scene: Scene,
): Words {
  const places = target.filter((cell) => scene.position.has(cell, digit))
  const given = say`${scene.cell(holder)} is ${scene.digit(digit)}`
  if (target.length === 1) return say`${given}, so ${scene.conclusion()}.`
  return places.length === 1
    ? say`${given}, and the other side has room for that only in ${scene.cell(places[0], 'placed')}.`
    : say`${given}, so ${scene.cells(places, 'pattern', 'or')} is too, and ${scene.eliminationsSeeing(allOf(places))}.`
}
