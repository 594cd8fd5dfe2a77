import { isAmong } from '../../model/candidate'
import {
  baseDigits,
  crossLinesOf,
  deductionsOf,
  type ExocetDeduction,
  holdersOf,
  kindOfExocet,
  openPlaces,
  targetDigits,
} from '../../model/exocet'
import { digitsOf } from '../../model/mask'
import { numberWord } from '../../model/notation'
import type { DigitCount, Exocet, ExocetPattern } from '../../model/patterns/exocet'
import type { HouseId } from '../../model/vocabulary'
import type { Inference } from '../explanation'
import { lemmaMention } from '../lemmas'
import type { Explainers, Scene } from '../scene'
import { bands, discs, frames, type Shape, spots } from '../shapes'
import { capital, list, say, sentences, type Words } from '../words'

const TINTS = { base: 0, target: 1 }

export const exocetExplainers: Explainers<ExocetPattern> = {
  exocet(pattern, scene) {
    const { exocets } = pattern
    const { position, step } = scene
    const rules = deductionsOf(position, pattern)
      .map((each) => ({
        ...each,
        eliminate: each.eliminate.filter((victim) => isAmong(victim, step.eliminate)),
      }))
      .filter(({ eliminate }) => eliminate.length > 0)
    const isPlain = rules.every(({ rule }) => rule.by === 'targets')
    const outcome =
      step.eliminate.length === 0
        ? []
        : say`${isPlain ? 'They have room for no other, so' : 'By the Exocet’s rules,'} ${scene.conclusion()}.`
    const sharing = exocets.length > 1 ? [sharingLine(exocets, scene)] : []
    const lemmas = lemmaWords(scene)
    return {
      words: sentences(
        ...exocets.map((exocet) => summary(exocet, scene)),
        ...sharing.map(({ words }) => words),
        outcome,
        lemmas,
      ),
      notation: exocets.map((exocet) => code(exocet, scene)).join(' & '),
      shapes: exocets.flatMap((exocet) => [
        ...bands(sharedLines(exocet, scene), 'cover'),
        ...picture(exocet, scene),
      ]),
      argument: () => [
        ...exocets.flatMap((exocet) => proofLines(exocet, scene)),
        ...sharing,
        ...rules.map((each) => ruleLine(each, exocets, scene)),
        ...(lemmas.length > 0 ? [{ words: lemmas, shapes: [] }] : []),
      ],
    }
  },
}

const baseWords = ({ base }: Exocet, scene: Scene): Words => scene.tintedCells(base, TINTS.base)
const targetWords = ({ targets }: Exocet, scene: Scene): Words =>
  scene.tintedCells(targets, TINTS.target)

const sharedLines = (exocet: Exocet, { position, geometry }: Scene): HouseId[] =>
  kindOfExocet(position, exocet) === 'general' ? [] : crossLinesOf(geometry, exocet)

/** `, besides the 4 that row 7 has nowhere else`. */
const besides = ({ locks = [] }: Exocet, scene: Scene): Words =>
  locks.length > 0
    ? say`, besides ${list(locks.map(({ digit, house }) => say`the ${scene.digit(digit)} that ${scene.house(house)} has nowhere else`))}`
    : []

function summary(exocet: Exocet, scene: Scene): Words {
  const digits = scene.digits(digitsOf(baseDigits(scene.position, exocet)))
  const lines = sharedLines(exocet, scene)
  const where = lines.length > 0 ? scene.houses(lines) : 'some houses'
  return say`The base ${baseWords(exocet, scene)} holds two of ${digits}. With one of those in the base, ${where} cannot all get it unless a target has it too. So the targets ${targetWords(exocet, scene)} hold the same two digits${besides(exocet, scene)}.`
}

function code(exocet: Exocet, scene: Scene): string {
  const lines = sharedLines(exocet, scene)
  const locks = (exocet.locks ?? []).map(
    ({ digit, house }) => ` with ${scene.digit(digit)}${scene.housesCode([house])}`,
  )
  const targets = exocet.targets.map((cell) => scene.cellsCode([cell])).join(',')
  return `${scene.contentsCode(exocet.base)}, targets ${targets}${locks.join('')}${lines.length > 0 ? `, cross-lines ${scene.housesCode(lines)}` : ''}`
}

function picture(exocet: Exocet, { position }: Scene): Shape[] {
  const { base, targets } = exocet
  return [
    { kind: 'set', cells: base, tint: TINTS.base },
    { kind: 'set', cells: targets, tint: TINTS.target },
    ...discs(
      position.candidatesIn([...base, ...targets], targetDigits(position, exocet)),
      'pattern',
    ),
  ]
}

function proofLines(exocet: Exocet, scene: Scene): Inference[] {
  const { base, targets } = exocet
  const digits = scene.digits(digitsOf(baseDigits(scene.position, exocet)))
  return [
    {
      words: say`The base, ${baseWords(exocet, scene)}, holds two different digits out of ${digits}. The targets are ${targetWords(exocet, scene)}. Take each digit in turn.`,
      shapes: [
        { kind: 'set', cells: base, tint: TINTS.base },
        { kind: 'set', cells: targets, tint: TINTS.target },
      ],
      focus: picture(exocet, scene).slice(2),
    },
    ...exocet.counts.map((count) => countLine(exocet, count, scene)),
    {
      words: say`So both digits of the base are in the targets${besides(exocet, scene)}. That fills them.`,
      shapes: [],
      focus: picture(exocet, scene).slice(2),
    },
  ]
}

function countLine(exocet: Exocet, count: DigitCount, scene: Scene): Inference {
  const { position } = scene
  const { digit, from, singles = [], houses, covers } = count
  const holders = from === undefined ? holdersOf(position, exocet.base, digit) : [from]
  const places = houses.flatMap((house) => position.cellsWith(house, digit))
  const open = houses.flatMap((house) => openPlaces(position, exocet, count, house))
  const targets = exocet.targets.filter((cell) => places.includes(cell))
  const closed = places.filter((cell) => !open.includes(cell) && !targets.includes(cell))
  const symbol = scene.digit(digit)
  const forced = list(
    singles.map(
      ({ house, cell }) => say`${scene.house(house)} must put it in ${scene.cell(cell, 'on')}`,
    ),
  )
  const opening = singles.length > 0 ? say`, but neither target is. Then ${forced}` : ''
  const closing = closed.length > 0 ? say`, which takes it from ${scene.cells(closed, 'off')}` : ''
  const need =
    houses.length > 1
      ? say`${scene.houses(houses)} need ${numberWord(houses.length)} ${symbol}s`
      : say`${scene.houses(houses)} needs ${scene.aDigit(digit)}`
  const supply =
    covers.length > 0
      ? say`Outside the targets ${houses.length > 1 ? 'they have' : 'it has'} only ${scene.cells(open)}, ${open.length > 1 ? 'which lie' : 'which lies'} in ${scene.houses(covers)} and so can give only ${numberWord(covers.length)}`
      : say`Outside the targets no place is left`
  const short = houses.length - covers.length
  const ending =
    singles.length > 0
      ? say`So a target is ${symbol} after all.`
      : targets.length < short
        ? say`The targets cannot make up for that, so this case does not arise.`
        : say`So ${scene.cells(targets, 'fin', short > 1 ? 'and' : 'or')} ${short > 1 ? `must supply ${numberWord(short)}` : `is ${symbol}`}.`
  return {
    words: say`Suppose ${scene.cells(holders, 'on', 'or')} is ${symbol}${opening}${closing}. ${capital(need)}. ${supply}. ${ending}`,
    shapes: [],
    focus: [
      ...bands(houses, 'base'),
      ...bands(covers, 'cover'),
      ...discs(spots([...holders, ...singles.map(({ cell }) => cell)], digit), 'on'),
      ...discs(spots([...new Set(closed)], digit), 'off'),
      ...discs(spots(open, digit), 'pattern'),
      ...discs(spots(targets, digit), 'fin'),
    ],
  }
}

const sharingLine = ([first]: readonly Exocet[], scene: Scene): Inference => ({
  words: say`A digit in both bases would be in a target of each, and two of those four cells would see each other. So the bases share out ${scene.digits(digitsOf(baseDigits(scene.position, first)))}, and each is in one of them.`,
  shapes: [],
})

function ruleLine(
  { rule, eliminate }: ExocetDeduction,
  exocets: readonly Exocet[],
  scene: Scene,
): Inference {
  const conclusion = scene.conclusion({ place: [], eliminate })
  const line = (words: Words, focus: Shape[] = []): Inference => ({
    words,
    shapes: discs(eliminate, 'eliminated'),
    focus,
  })
  switch (rule.by) {
    case 'targets':
      return line(say`The targets have no room for another digit, so ${conclusion}.`)
    case 'no-target':
      return line(
        say`No target can be ${scene.digit(rule.digit)}, so the base has none: ${conclusion}.`,
      )
    case 'both-targets':
      return line(
        say`${capital([scene.aDigit(rule.digit)])} in the base would need two targets, and leave none for the other base digit. So it is in neither the base nor a target: ${conclusion}.`,
      )
    case 'true-digit': {
      const covers = exocets.flatMap(({ counts }) =>
        counts.flatMap((count) => (count.digit === rule.digit ? count.covers : [])),
      )
      const ids = [...new Set(covers)].sort((a, b) => a - b)
      const known =
        rule.house === undefined
          ? say`The ${scene.digit(rule.digit)} is in a base`
          : say`${capital([scene.house(rule.house)])} has its ${scene.digit(rule.digit)} in the base`
      const usedUp =
        ids.length > 0
          ? say`, and its count uses up the ${scene.digit(rule.digit)} of ${scene.houses(ids)}`
          : ''
      return line(
        say`${known}. So it is in just one of that base’s targets${usedUp}: ${conclusion}.`,
        bands(ids, 'cover'),
      )
    }
    default: {
      const mirror = say`Whatever ${scene.cell(rule.target)} holds is in the base too, which leaves ${scene.house(rule.box)} only ${scene.cells(rule.cells, 'pattern', 'or')} for it: the target’s mirror.`
      const use = {
        'mirror-lacks': say`The target holds no digit that its mirror lacks`,
        'mirror-cell': say`Only one of those can match the target, and so holds the same digit`,
        'mirror-locked': say`The ${'locked' in rule ? scene.digit(rule.locked) : ''} of that box takes the other of those cells`,
      }[rule.by]
      return line(say`${mirror} ${use}, so ${conclusion}.`, [
        ...bands([rule.box], 'base'),
        ...frames([rule.target, ...rule.cells], 'pattern'),
      ])
    }
  }
}

function lemmaWords({ step: { proves = [] } }: Scene): Words {
  if (proves.length === 0) return []
  const names = proves.map(lemmaMention)
  const all = names.length > 2 ? say`${names[0]} to ${names[names.length - 1]}` : list(names)
  return say`Later steps cite the match between base and targets as ${all}.`
}
