// The first lesson of each course: the rules and the words that the other lessons take for granted.
import type { Remark } from '../explain/review'
import { bands, frames, outlines } from '../explain/shapes'
import { list, say, type Words } from '../explain/words'
import { type House, range } from '../model/geometry'
import { digitsOf } from '../model/mask'
import { listOf, numberWord } from '../model/notation'
import type { Position } from '../model/position'
import type { Puzzle } from '../model/puzzle'
import { houseTotal } from '../model/rules/cage'
import { BOTH_DIAGONALS } from '../model/rules/diagonal'
import type { Cell } from '../model/vocabulary'
import type { LessonId } from './course'
import { parseExampleCode } from './example-code'
import { cellMention, type Introduction, type IntroductionPage } from './page'
import { RULE_INTRODUCTIONS } from './rule-introductions'

const CLASSIC = parseExampleCode(
  '..1..28.33...8.9..9....32.4......68....716....16......5.84....6..2.3...96.42..7..',
)
const KILLER = parseExampleCode(
  `${'.'.repeat(81)}  15=0+1,11=2+10+11,8=3+12,11=4+13+22,14=5+14+15,20=6+7+8,7=9+18,16=16+17+26,19=19+20+28,22=21+29+30,23=23+31+32+40+41,15=24+33+42,15=25+34+35+43,11=27+36+45,15=37+38+39,20=44+53+62,23=46+47+48+49,10=50+51,6=52+60+61,12=54+55+64,18=56+65+66,14=57+58+59,11=63+72,11=67+68,18=69+70+78,16=71+79+80,7=73+74,17=75+76+77`,
)
const JIGSAW: Puzzle = {
  ...parseExampleCode(
    '.37...1..2..5....9.5...6...4....1..2..8..........38.5..........9.......4...32....',
  ),
  box: [1, 9],
  regions: Array.from(
    '000111122000122222000111122333444555333744555333748555666748888666744788666777788',
    Number,
  ),
}
const X: Puzzle = {
  ...parseExampleCode(
    '......97...31......5........6......3..2.4........21...........62.......4...3952..',
  ),
  rules: BOTH_DIAGONALS,
}
const WINDOKU: Puzzle = {
  ...parseExampleCode(
    '..1...7..7.4.......8............2..8..7.4........13...........69......24....9.1..',
  ),
  rules: [{ kind: 'windoku' }],
}

const housesOf = ({ geometry }: Position, cell: Cell): House[] =>
  geometry.housesOf[cell].map((id) => geometry.houses[id]).filter(({ isImplied }) => !isImplied)

const withHouses = (position: Position, cell: Cell, words: Words): Remark => ({
  words,
  shapes: [
    ...bands(
      housesOf(position, cell).map(({ id }) => id),
      'base',
    ),
    ...frames([cell], 'pattern'),
  ],
})

function onRule(position: Position, cell: Cell): Remark {
  const digit = position.digits[cell]
  const said = digit
    ? `The framed cell holds ${digit}, so no other shaded cell can.`
    : 'The framed cell must differ from every digit in the shading.'
  return withHouses(position, cell, [said])
}

function onHouses(position: Position, cell: Cell): Remark {
  const houses = housesOf(position, cell).map(({ name, cells }) => ({ text: name, cells }))
  return withHouses(position, cell, say`${cellMention(position, cell)} lies in ${list(houses)}.`)
}

function onCandidates(position: Position, cell: Cell): Remark {
  const name = cellMention(position, cell)
  const left = position.candidates[cell]
  const seen = listOf(digitsOf(position.geometry.allDigits & ~left))
  const verb = digitsOf(left).length > 1 ? 'candidates are' : 'only candidate is'
  const words = position.digits[cell]
    ? say`${name} is filled, so it has no candidates.`
    : say`${name} sees ${seen}, so its ${verb} ${listOf(digitsOf(left))}.`
  return withHouses(position, cell, words)
}

/** Beyond this many, a list of combinations teaches nothing. */
const MOST_LISTED = 4

function onCage({ layout, size }: Position, cell: Cell): Remark {
  const index = layout.cages.findIndex(({ cells }) => cells.includes(cell))
  const { cells, sum } = layout.cages[index]
  const ways = range(2 ** size)
    .map(digitsOf)
    .filter((set) => set.length === cells.length && set.reduce((a, b) => a + b) === sum)
    .map((set) => set.join(' + '))
  const how =
    ways.length > MOST_LISTED
      ? `They can do so in ${ways.length} ways.`
      : `They ${ways.length > 1 ? 'are' : 'can only be'} ${listOf(ways, 'or')}, in some order.`
  const cage = { text: `These ${numberWord(cells.length)} cells`, cells }
  return { words: say`${cage} add up to ${String(sum)}. ${how}`, shapes: outlines([index]) }
}

function onTotal({ layout, geometry, size }: Position, cell: Cell): Remark {
  const box = geometry.boxes.find(({ cells }) => cells.includes(cell)) ?? geometry.rows[0]
  const inside = layout.cages.filter(({ cells }) => cells.every((it) => box.cells.includes(it)))
  const rest = box.cells.filter((each) => !inside.some(({ cells }) => cells.includes(each)))
  const total = houseTotal(size)
  const known = inside.reduce((all, { sum = 0 }) => all + sum, 0)
  const name = { text: box.name, cells: box.cells }
  const others = { text: rest.length > 1 ? 'its other cells' : 'its other cell', cells: rest }
  const words =
    inside.length === 0
      ? say`No cage lies wholly in ${name}, so its total tells you little yet.`
      : say`The cages wholly in ${name} make ${known}. That leaves ${total} - ${known} = ${total - known} for ${others}.`
  const cages = outlines(inside.map((cage) => layout.cages.indexOf(cage)))
  return { words, shapes: [...bands([box.id], 'base'), ...cages, ...frames(rest, 'pattern')] }
}

const HOW_TO_PLAY: readonly IntroductionPage[] = [
  {
    title: 'The rule',
    paragraphs: [
      'Fill every empty cell with a digit from 1 to 9, so that each row, each column and each box has all nine. A box is one of the 3x3 squares with a thick border.',
      'The digits that are there at the start are the givens, shown in bold black, or white in the dark theme. Digits filled in since are blue. A proper puzzle has one solution, and you never need to guess it, or to add anything up.',
    ],
    puzzle: CLASSIC,
    cell: 13,
    remarkOn: onRule,
  },
  {
    title: 'Names',
    paragraphs: [
      'Rows are numbered from the top, columns from the left, and boxes in the order in which you read. A cell is named by its row and its column: r3c4 is in row 3 and column 4.',
      'Any row, column or box is called a house. Two cells in one house see each other, and so cannot hold the same digit.',
    ],
    puzzle: CLASSIC,
    numbersBoxes: true,
    cell: 21,
    remarkOn: onHouses,
  },
  {
    title: 'Candidates',
    paragraphs: [
      'A cell’s candidates are the digits that it may still hold. Players write them small, as pencil marks.',
      'The next three lessons place digits, and you can do those without any marks. Most later ones only remove candidates, until a cell has one digit left, or a digit one cell.',
    ],
    puzzle: CLASSIC,
    showsCandidates: true,
    cell: 21,
    remarkOn: onCandidates,
  },
]

const HOW_TO_PLAY_KILLER: readonly IntroductionPage[] = [
  {
    title: 'Cages',
    paragraphs: [
      'A Killer is a Sudoku with sums in place of givens. The cells within a dashed outline are a cage. Its digits add up to the small number in its corner, and never repeat.',
      'A set of digits that could fill a cage is a combination. Very low and very high sums have the fewest, so start with those.',
    ],
    puzzle: KILLER,
    cell: 0,
    remarkOn: onCage,
  },
  {
    title: 'Every house makes 45',
    paragraphs: [
      'Each row, column and box holds 1 to 9, which add up to 45. Take away the cages that lie wholly inside one, and you know the sum of the cells that are left.',
      'This course builds on the first three chapters of the classic one: singles, locked candidates, pairs and triples.',
    ],
    puzzle: KILLER,
    cell: 0,
    remarkOn: onTotal,
  },
]

const HOW_TO_PLAY_VARIANTS: readonly IntroductionPage[] = [
  {
    title: 'Jigsaw',
    paragraphs: [
      'A variant changes the rules of Sudoku, or adds to them. Some add a house: cells that hold every digit once, as a row, column or box does. Others add clues, such as dots and lines.',
      'A jigsaw has regions of other shapes in place of the boxes. A region is a house like any other, so it has hidden singles and pairs, and can point along a line.',
    ],
    puzzle: JIGSAW,
    cell: 13,
    remarkOn: onHouses,
  },
  {
    title: 'Sudoku X',
    paragraphs: [
      'Each long diagonal is one more house, and holds every digit once.',
      'A cell on a diagonal sees cells far from its row, column and box. Those are the ones that players overlook.',
    ],
    puzzle: X,
    cell: 20,
    remarkOn: onHouses,
  },
  {
    title: 'Windoku',
    paragraphs: [
      'Each of the four grey windows is one more house.',
      'In all these variants the classic techniques still work, except those of uniqueness. The next two lessons are for other houses, and each later chapter takes one more rule.',
    ],
    puzzle: WINDOKU,
    cell: 30,
    remarkOn: onHouses,
  },
]

export const INTRODUCTIONS: ReadonlyMap<LessonId, Introduction> = new Map([
  ['how-to-play', { name: 'How to play', pages: HOW_TO_PLAY }],
  ['how-to-play-killer', { name: 'How to play Killer', pages: HOW_TO_PLAY_KILLER }],
  ['how-to-play-variants', { name: 'Jigsaw, X and Windoku', pages: HOW_TO_PLAY_VARIANTS }],
  ...RULE_INTRODUCTIONS,
])
