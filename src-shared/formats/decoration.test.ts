import { describe, expect, it } from 'vitest'
import { range } from '../model/geometry'
import { puzzleOf } from '../testing/puzzles'
import { readLines, readOne, rowsOf, sampleLines } from '../testing/texts'
import { candidatesLeft } from './marks'
import { readText } from './read'
import { makeFrame } from './writers/text'

const [A, SOLVED_A] = sampleLines([3, 3], 1)
const [B] = sampleLines([3, 3], 2)
const [SIX] = sampleLines([2, 3], 3)
/** With an empty first row, and another. */
const HOLLOW = '.'.repeat(9) + A.slice(9, 36) + '.'.repeat(9) + A.slice(45)
/** With an empty first column too. */
const EDGED = HOLLOW.replace(/.(.{8})/g, '.$1')
const error = (words: string) => expect.stringContaining(words)

type Draw = (line: string) => string

const rows =
  (draw: (cells: string[], row: number) => string): Draw =>
  (line) =>
    rowsOf(line)
      .map((row, i) => draw([...row], i))
      .join('\n')
const blanksAs = (cells: string[], word: string) => cells.map((cell) => cell.replace('.', word))
const bars = (cells: string[]) => `| ${blanksAs(cells, ' ').join(' | ')} |`
const sideOf = (line: string) => Math.sqrt(line.length)
const counting = (line: string) => range(sideOf(line)).map((i) => `${i + 1}`)
const markdown =
  (header: (line: string) => string[], draw: Draw): Draw =>
  (line) =>
    `${bars(header(line))}\n|${':-:|'.repeat(header(line).length)}\n${draw(line)}`
const framed: Draw = (line) => makeFrame(puzzleOf(line), [...line]).trimEnd()
const plainRows = rows((cells) => cells.join(' '))
const between =
  (note: string): Draw =>
  (line) =>
    plainRows(line).split('\n').toSpliced(3, 0, note).join('\n')
const SIDE = ['Keys', '', 'n: notes', '3 left', '', 'Time 04:12']

const DRAWINGS: [string, Draw][] = [
  [
    '-1 in a Python list',
    (line) => `grid = [\n${rows((cells) => `  [${blanksAs(cells, '-1').join(', ')}],`)(line)}\n]`,
  ],
  ['-1 between tabs', rows((cells) => blanksAs(cells, '-1').join('\t'))],
  ['-1 between commas', rows((cells) => blanksAs(cells, '-1').join())],
  ['-1 between bars', rows((cells) => `| ${blanksAs(cells, '-1').join(' ')} |`)],
  [
    '-1 as NumPy prints it',
    (line) =>
      `[${rows(
        (cells) =>
          `[${blanksAs(cells, '-1')
            .map((cell) => cell.padStart(2))
            .join(' ')}]`,
      )(line)}]`,
  ],
  ['-1 on one line', (line) => blanksAs([...line], '-1').join(' ')],
  [
    '-1.0',
    rows((cells) =>
      blanksAs(cells, '-1')
        .map((cell) => `${cell}.0`)
        .join(),
    ),
  ],
  ['rows of characters in braces', rows((cells) => `  {${cells.map((cell) => `'${cell}'`)}},`)],
  [
    'rows of strings in braces',
    rows((cells) => `{ ${cells.map((cell) => `"${cell}"`).join(', ')} },`),
  ],
  ['rows of Java', rows((cells) => `new int[] {${blanksAs(cells, '0').join(', ')}},`)],
  ['rows with None', rows((cells) => `[${blanksAs(cells, 'None').join(', ')}],`)],
  ['NaN', rows((cells) => blanksAs(cells, 'NaN').join())],
  [
    'bold digits, the first row as the header',
    (line) =>
      rows(
        (cells, i) =>
          bars(cells).replace(/\d/g, '**$&**') + (i ? '' : `\n|${'---|'.repeat(cells.length)}`),
      )(line),
  ],
  [
    'italics under an empty header',
    markdown(
      (line) => counting(line).fill(' '),
      rows((cells) => bars(cells).replace(/\d/g, '_$&_')),
    ),
  ],
  ['a header of numbers', markdown(counting, rows(bars))],
  ['a header of letters', markdown((line) => [...'ABCDEFGHI'.slice(0, sideOf(line))], rows(bars))],
  [
    'bold labels',
    markdown(
      (line) => [' ', ...counting(line)],
      rows((cells, i) => bars([`**${'ABCDEFGHI'[i]}**`, ...cells])),
    ),
  ],
  [
    'labels such as r1 and c1',
    markdown(
      (line) => [' ', ...counting(line).map((i) => `c${i}`)],
      rows((cells, i) => bars([`**r${i + 1}**`, ...cells])),
    ),
  ],
  ['line breaks by backslash', rows((cells) => `${blanksAs(cells, '0').join(' ')}\\`)],
  ['line breaks by tag', rows((cells) => `${cells.join(' ')}<br/>`)],
  ['tags for line breaks on one line', (line) => plainRows(line).replaceAll('\n', '<br>')],
  ['escaped stars', rows((cells) => blanksAs(cells, '\\*').join(' '))],
  [
    'coloured digits',
    rows((cells) => cells.join(' ').replace(/\d/g, '[color=#f00][b]$&[/b][/color]')),
  ],
  ['no-break entities', rows((cells) => cells.join('&nbsp;'))],
  ['bullets', rows((cells) => `- ${cells.join(' ')}`)],
  ['a numbered list', rows((cells, i) => `${i + 1}. ${blanksAs(cells, '0').join('')}`)],
  ['numbers down the side', rows((cells, i) => `${i + 1} | ${cells.join(' ')}`)],
  ['letters on the right', rows((cells, i) => `${cells.join(' ')} | ${'ABCDEFGHJ'[i]}`)],
  [
    'labels all round',
    (line) =>
      [
        `  ${counting(line).join(' ')}`,
        rows((cells, i) => `${i + 1} ${cells.join(' ')} ${i + 1}`)(line),
        `  ${counting(line).join(' ')}`,
      ].join('\n'),
  ],
  [
    'text beside a frame',
    (line) =>
      framed(line)
        .split('\n')
        .map((row, i) => `${row}    ${SIDE[i % 6]}`)
        .join('\n'),
  ],
  ['text beside rows', rows((cells, i) => `${cells.join(' ')}     ${SIDE[i % 6]}`)],
  ['a pointer at a row', rows((cells, i) => cells.join('') + (i === 2 ? ' <-- stuck here' : ''))],
  [
    'words before rows',
    rows((cells, i) => `${['first', 'next'][Math.min(i, 1)]} row: ${cells.join(' ')}`),
  ],
  [
    'text left of a frame',
    (line) =>
      framed(line)
        .split('\n')
        .map((row, i) => ['Score 10', '', 'Lives 3'][i % 3].padEnd(12) + row)
        .join('\n'),
  ],
  ['the lines of a log', rows((cells) => `10:11:12 INFO ${cells.join(' ')}`)],
  ['numbered rows', rows((cells, i) => `Row ${i + 1} - ${cells.join(' ')}`)],
  ['counts after rows', rows((cells) => `${cells.join(' ')}   (${cells.filter(Number).length})`)],
  ['assignments', rows((cells, i) => `board[${i}] = [${blanksAs(cells, '0').join(', ')}]`)],
  ['strings with line ends', rows((cells, i) => `row${i} = "${cells.join('')}\\n"`)],
  ['rows of Rust', rows((cells) => `vec![${blanksAs(cells, '0').join(', ')}],`)],
  [
    'spaces in quotes',
    rows(
      (cells) =>
        `[]byte{${blanksAs(cells, ' ')
          .map((cell) => `'${cell}'`)
          .join(', ')}},`,
    ),
  ],
  ['LaTeX', rows((cells) => `${blanksAs(cells, ' ').join(' & ')} \\\\ \\hline`)],
  ['carets between rows', between(' ^   ^')],
  ['a remark between rows', between('the next row is the hard one')],
  ['a comment between rows', between('// middle band')],
]

describe.each(DRAWINGS)('%s', (_, draw) => {
  it.each([A, SIX])('is read: %s', (line) => expect(readLines(draw(line))).toEqual([line]))

  it('leaves the next puzzle alone', () => {
    expect(readLines(`${draw(A)}\n\nPuzzle 2\n${draw(B)}\n\n${A}`)).toEqual([A, B, A])
  })
})

it.each(DRAWINGS.filter(([name]) => /header|labels/.test(name)))(
  'keeps the empty rows under %s',
  (_, draw) => {
    expect(readLines(draw(HOLLOW))).toEqual([HOLLOW])
  },
)

it('reads digits from 0 where -1 is empty', () => {
  const text = rows((cells) => cells.map((cell) => (Number(cell) || 0) - 1).join(' '))(A)
  expect(readOne(text).givens).toEqual(puzzleOf(A).givens)
})

it('reads spaces for empty cells beside text, and a puzzle beside its solution', () => {
  expect(readLines(framed(A).replaceAll('.', ' ').replace(/$/gm, '   Level: easy'))).toEqual([A])
  const solved = plainRows(SOLVED_A).split('\n')
  expect(readLines(rows((cells, i) => `${cells.join(' ')}    ${solved[i]}`)(A))).toEqual([A])
})

const SHORT = plainRows(A).split('\n').slice(1).join('\n')

it.each<[string, string, unknown[]]>([
  ['a short grid above a heading', `${SHORT}\nMonday\n${plainRows(B)}`, [error('8 rows'), B]],
  [
    'a first row that counts',
    `${plainRows(`123456789${'.'.repeat(72)}`)}\n\n${plainRows(B)}`,
    [`123456789${'.'.repeat(72)}`, B],
  ],
  [
    '-1 among 0s and 9s',
    plainRows(SOLVED_A).replace('1', '-1').replace('2', '0'),
    [error('neither a digit')],
  ],
  [
    'a row too many under labels',
    rows((cells, i) => `${i + 1} | ${cells.join(' ')}`)(A).replace(/.*$/, '$&\n$&'),
    [error('10 numbered rows')],
  ],
  [
    'a lone row above an empty one',
    `${plainRows(A).slice(0, 17)}\n\n${plainRows(HOLLOW.slice(9) + B.slice(72))}`.replaceAll(
      '.',
      '-',
    ),
    [error('9 cells'), HOLLOW.slice(9) + B.slice(72)],
  ],
  ['an empty column of dashes', plainRows(EDGED).replaceAll('.', '-'), [EDGED]],
  ['stars for blanks', framed(A).replace(/ /g, '').replaceAll('.', '*'), [A]],
])('does not take %s for decoration', (_, text, expected) => {
  expect(readLines(text)).toEqual(expected)
})

describe('pencil marks', () => {
  const puzzle = puzzleOf(A)
  const marks = makeFrame(
    puzzle,
    candidatesLeft(puzzle).map((digits) => digits.join('')),
  )
  const everyThird = (flag: (word: string) => string): string => {
    let count = 0
    return marks.replace(/\d+/g, (word) => (count++ % 3 ? word : flag(word)))
  }

  it.each<[string, (word: string) => string]>([
    ['a star', (word) => `*${word}`],
    ['a hash', (word) => `#${word}`],
    ['a letter and a sign', (word) => `aB${word}@`],
    ['a minus inside', (word) => word.replace(/(?<=.)./, '-$&')],
    ['a plus inside', (word) => word.replace(/(?<=.).$/, '+$&')],
    ['brackets', (word) => word.replace(/./, '($&)')],
    ['a flag that stands apart', (word) => (word.length > 1 ? `${word} *` : word)],
    ['bold tags', (word) => `[b]${word}[/b]`],
  ])('are the same with %s', (_, flag) => {
    expect(readOne(everyThird(flag))).toEqual(readOne(marks))
  })
})

describe('the candidates that are struck after a line', () => {
  const line = '1'.padEnd(81, '.')
  const inR2c4 = (text: string) => readOne(text).candidates?.[12]

  it.each([
    `${line}:124 224`,
    `${line} : 124, 224 # two gone`,
    `${line} 124 224 555 666`,
    `+${line}:124 224::`,
    `x:${line.replaceAll('.', '0')}:124 224`,
  ])('are taken from %s', (text) => expect(inR2c4(text)).toEqual([3, 4, 5, 6, 7, 8, 9]))

  it('are named where one is no candidate', () => {
    expect(readLines(`+${line}:124 2x4`)).toEqual([error('"2x4" is not a digit, row and column')])
  })

  it('are not a count of solutions, which is reported where it could be one of them', () => {
    expect(readText(`${line}:124`)).toMatchObject([{ ignored: [':124'] }])
    for (const tail of [':124', ':112', ':1', ' 112 112 95'])
      expect(inR2c4(line + tail)).toBeUndefined()
    expect(readText(`${line}:112`)[0]).not.toHaveProperty('ignored')
  })
})

const HUGE = range(36).map((row) =>
  range(36).map((column) => (column % 3 ? 0 : 1 + ((row * 6 + column) % 36))),
)

it.each([
  ['rows of numbers', HUGE.map((row) => row.join(' ')).join('\n')],
  [
    'rows of characters',
    HUGE.map((row) => row.map((digit) => (digit ? (digit - 1).toString(36) : '.')).join('')).join(
      '\n',
    ),
  ],
  [
    'one line',
    HUGE.flat()
      .map((digit) => (digit ? (digit - 1).toString(36) : '.'))
      .join(''),
  ],
  ['one line of numbers', HUGE.flat().join()],
  ['an array', JSON.stringify(HUGE)],
  ['a record', JSON.stringify({ givens: HUGE.flat() })],
])('says once, and plainly, that a 36x36 in %s is too large', (_, text) => {
  expect(readLines(text)).toEqual([expect.stringMatching(/^line 1 (?!.*but).*36x36.*25x25$/)])
})

it.each([[[8]], [[0]], [[0, 8]], [[7, 8]]])(
  'an empty header is no row, where the rows %j are empty too',
  (empty) => {
    const line = rowsOf(sampleLines([3, 3], 1)[0])
      .map((row, i) => (empty.includes(i) ? '.'.repeat(9) : row))
      .join('')
    const table = markdown((each) => counting(each).fill(' '), rows(bars))(line)
    const read = readText(`${table}\n\n${table}\n`)
    expect(read).toMatchObject([{ puzzle: puzzleOf(line) }, { puzzle: puzzleOf(line) }])
  },
)
