import { ascending, type Geometry, isLine } from '../../model/geometry'
import { maskOf } from '../../model/mask'
import { numberWord } from '../../model/notation'
import type { LeftoversPattern } from '../../model/patterns/fish'
import type { Cell, Digit, HouseId } from '../../model/vocabulary'
import type { Explainers, Scene } from '../scene'
import { BLOCK_TINTS, blockShapes, discs, frames } from '../shapes'
import { allOf, capital, type Mention, say, sentences, type Words } from '../words'

/** A leftovers pattern's lines, and then its regions. */
export const linesAndRegions = (
  { houses, others }: LeftoversPattern,
  { houses: all }: Geometry,
): (readonly HouseId[])[] => (isLine(all[houses[0]]) ? [houses, others] : [others, houses])

export const leftoversExplainers: Explainers<LeftoversPattern> = {
  leftovers(pattern, scene) {
    const { houses, digits, by } = pattern
    const { position, geometry, step } = scene
    const [lines, regions] = linesAndRegions(pattern, geometry)
    const [inLines, inRegions] = [lines, regions].map((ids) =>
      ascending(ids.flatMap((id) => geometry.houses[id].cells)),
    )
    const innies = inLines.filter((cell) => !inRegions.includes(cell))
    const outies = inRegions.filter((cell) => !inLines.includes(cell))
    const s = innies.length > 1 ? 's' : ''
    const sides: Mention[] = [
      { text: `the innie${s}`, cells: innies, tint: BLOCK_TINTS.innie },
      { text: `the outie${s}`, cells: outies, tint: BLOCK_TINTS.outie },
    ]
    const [source, target] = houses === lines ? sides : sides.toReversed()
    const holders = source.cells.filter((cell) => digits.includes(position.digits[cell]))

    const times = ['once', 'twice'].at(lines.length - 1) ?? `${numberWord(lines.length)} times`
    const [holds, does, regionsMiss, stick] =
      lines.length > 1
        ? ['hold', 'do', 'regions miss', 'they stick']
        : ['holds', 'does', 'region misses', 'it sticks']
    const law = say`${capital(scene.houses(lines))} ${holds} every digit ${times}, as ${does} ${scene.houses(regions)}. So ${sides[0]} that the ${regionsMiss} (${scene.tintedCells(innies, BLOCK_TINTS.innie)}) ${s ? 'hold' : 'holds'} the same digit${s} as ${sides[1]} where ${stick} out (${scene.tintedCells(outies, BLOCK_TINTS.outie)}).`
    return {
      words: sentences(
        law,
        by === 'absence'
          ? say`${capital([source])} cannot hold ${scene.digits(digits, 'or')}, so ${scene.conclusion()}.`
          : presence(digits[0], holders[0], target, scene),
      ),
      notation: `${scene.housesCode(lines)}\\${scene.housesCode(regions)}: ${scene.cellsCode(innies)} = ${scene.cellsCode(outies)}`,
      shapes: [
        ...blockShapes(
          inLines.filter((cell) => inRegions.includes(cell)),
          innies,
          outies,
        ),
        ...frames(holders, 'pattern'),
        ...(by === 'presence' && step.place.length === 0
          ? discs(position.candidatesIn(target.cells, maskOf(digits)), 'pattern')
          : []),
      ],
    }
  },
}

function presence(digit: Digit, holder: Cell, target: Mention, scene: Scene): Words {
  const places = target.cells.filter((cell) => scene.position.has(cell, digit))
  const given = say`${scene.cell(holder)} is ${scene.digit(digit)}`
  if (target.cells.length === 1) return say`${given}, so ${scene.conclusion()}.`
  return scene.step.place.length > 0
    ? say`${given}, and ${target} have room for ${scene.aDigit(digit)} only in ${scene.cell(places[0], 'placed')}.`
    : say`${given}, so ${scene.cells(places, 'pattern', 'or')} is too, and ${scene.eliminationsSeeing(allOf(places))}.`
}
