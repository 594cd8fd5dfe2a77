import { expect, it } from 'vitest'
import { puzzleOf } from '../testing/puzzles'
import { lineOf, readLines, readOne, rowsOf, sampleLines } from '../testing/texts'
import { readText } from './read'

const [A, SOLVED_A] = sampleLines([3, 3], 1)
const [B, SOLVED_B] = sampleLines([3, 3], 2)
const [BIG, SOLVED_BIG] = sampleLines([4, 4], 3)
const [SMALL, SOLVED_SMALL] = sampleLines([2, 2], 4)
const [SIX] = sampleLines([2, 3], 5)
const ZEROS = A.replaceAll('.', '0')
const spelled = (line: string, symbols: 'hex' | 'letters') => lineOf(puzzleOf(line).givens, symbols)
const error = (words: string) => expect.stringContaining(words)

it.each<[string, string, unknown[]]>([
  [
    'a comment, a blank, a note and a short line',
    `# c\n${A}\n\n${ZEROS} note\n${A.slice(1)}`,
    [A, A, error('line 5 has 80 cells')],
  ],
  ['nine lines', `${A}\n`.repeat(9), Array(9).fill(A)],
  ['any line ending', `\uFEFF${A}\r${B}\r\n${A}\n`, [A, B, A]],
  [
    'each kind of blank',
    [...'0*_-x?'].map((blank) => A.replaceAll('.', blank)).join('\n'),
    Array(6).fill(A),
  ],
  ['an ellipsis from a word processor', A.replaceAll('...', '…'), [A]],
  ['spaces for blanks', A.replaceAll('.', ' '), [A]],
  ['an empty grid', '.'.repeat(81), ['.'.repeat(81)]],
  ['a rule of dashes', `${A}\n${'-'.repeat(81)}\n${B}`, [A, B]],
  ['mixed sizes', [SMALL, SIX, A, BIG, SMALL].join('\n'), [SMALL, SIX, A, BIG, SMALL]],
  ['sixteen 4x4 lines', `${SMALL}\n`.repeat(16), Array(16).fill(SMALL)],
  [
    'a short 4x4 line',
    `${SMALL}\n${SMALL.slice(1)}\n${SMALL}`,
    [SMALL, error('line 2 has 15 cells'), SMALL],
  ],
  ['lower case', BIG.toLowerCase(), [BIG]],
  ['A-P', spelled(BIG, 'letters'), [BIG]],
  ['0-F', spelled(BIG, 'hex'), [BIG]],
  ['0-F when full', spelled(SOLVED_BIG, 'hex'), [SOLVED_BIG]],
  ['1-G with zeros', BIG.replaceAll('.', '0'), [BIG]],
  [
    'separated cells',
    `${[...A].join(' ')}\n${[...ZEROS].join(',')}\n${rowsOf(ZEROS).join('/')}`,
    [A, A, A],
  ],
  ['rows set apart', `${rowsOf(BIG).join(' ')}\n${rowsOf(A).join('|')}`, [BIG, A]],
  ['a folded line', `${A.slice(0, 50)}\n${A.slice(50)}\n${B}`, [A, B]],
  ['five short lines', `${A.slice(1)}\n`.repeat(5), Array(5).fill(error('has 80 cells'))],
  ['an id and a hash', `0123401234012340 ${A} ${'9f'.repeat(16)}`, [A]],
  [
    'a solution beside',
    `${A} ${SOLVED_A}\n${SOLVED_B},${B}\n${SMALL}\t${SOLVED_SMALL}`,
    [A, B, SMALL],
  ],
  ['a solution below', `${A}\n${SOLVED_A}\nPuzzle: ${B}\nSolution: ${SOLVED_B}`, [A, B]],
  ['the solution of another', `${A}\n${SOLVED_B}\n${SOLVED_B}`, [A, SOLVED_B, SOLVED_B]],
  ['two puzzles on a line', `${A} ${B}`, [A, B]],
  ['a short puzzle beside its solution', `${ZEROS.slice(2)},${SOLVED_A}`, [error('has 79 cells')]],
  ['a rounded puzzle', `5.3E+80,${SOLVED_A}\n5,3E+80;5,4E+80`, Array(2).fill(error('spreadsheet'))],
  ['rounded puzzles alone', '5.3E+80\n4.1E+79', Array(2).fill(error('spreadsheet'))],
  [
    'a row cut to 15 digits',
    [ZEROS, SOLVED_A].map((text) => text.slice(0, 15).padEnd(81, '0')).join(),
    [error('spreadsheet')],
  ],
  ['a rounded solution', `${A},5.3E+80`, [A]],
  [
    'a stray sign',
    `x${A.slice(1)}\n${A.slice(0, 80)}@`,
    [error('r1c1 holds "X"'), error('r9c9 holds "@"')],
  ],
  ['a digit that is too large', `7${SIX.slice(1)}`, [error('r1c1 holds "7"')]],
  ['a prime size', '.'.repeat(48) + '1', [error('7 is prime')]],
  ['text amid a list', `${A}\nwhat now\n${B}`, [A, error('line 2 is not a puzzle'), B]],
  ['headings', `My own\n${A}\n${B}\nThe rest\n${A}`, [A, B, A]],
  ['remarks', `${A}\nNumber of Givens: 3\nThe solution to the puzzle is unique.\n${B}`, [A, B]],
  ['only text', 'Dear diary', [error('holds no puzzle')]],
  ['numbered lines', `#1 ${A}\n#2: ${B}\n#${ZEROS}\n# ${A}`, [A, B]],
  ['4x4 lines with ratings', `${SMALL} 1.2\n`.repeat(3), [SMALL, SMALL, SMALL]],
  [
    '4x4 lines that repeat no digit',
    '1.....2..3.....4\n'.repeat(16),
    Array(16).fill('1.....2..3.....4'),
  ],
  ['a number amid a list', `${A}\n123\n${B}`, [A, error('line 2 is not a puzzle'), B]],
  ['numbers above puzzles', `1\n${A}\n2\n${B}`, [A, B]],
  ['Markdown', `\`${A}\`\n**${B}**`, [A, B]],
  ['the ends of sentences', `Try ${A}!\nOr ${B}?\nI like ${ZEROS}. Do you?`, [A, B, A]],
  ['a full stop that may be a cell', `I like ${A}.\n${ZEROS}.`, Array(2).fill(error('82 cells'))],
  ['nothing', ' \n', []],
])('reads %s', (_, text, expected) => {
  expect(readLines(text)).toEqual(expected)
})

it.each([
  [`${A} # Très dur`, 'Très dur'],
  [`Monday: ${A}`, 'Monday'],
  [`Monday\n${A}`, 'Monday'],
  [`[code]${A}[/code]`, undefined],
  [`${A}  7.1 1.2 1.2`, undefined],
  [`# from a friend\n${A}`, undefined],
])('takes a title from %j', (text, title) => {
  expect(readOne(text).title).toBe(title)
})

it.each(['2.3', 'N/A', 'n/a', '1e1', '1.00E+01'])('reads past a rating of %s', (rating) => {
  const lines = [
    `${A} ${rating}`,
    `7,${A},${SOLVED_A},${rating}`,
    `${rating}\t${A}`,
    `${[...A].join(' ')} ${rating}`,
    `${[...ZEROS].join(',')},${rating}`,
    `${rowsOf(ZEROS).join(' ')} ${rating}`,
    `puzzle,rating\n${A},${rating}`,
  ]
  for (const line of lines) expect(readOne(line), line).toEqual(readOne(A))
})

it('keeps a title that only looks like a rating', () => {
  for (const title of ['12e45', 'Plan/A', 'Easy N/A']) {
    expect(readOne(`${A} ${title}`).title).toBe(title)
  }
  expect(readOne(`${A} # N/A`).title).toBe('N/A')
})

it('keeps the symbols, and takes them from the line above where a line leaves them open', () => {
  const hex = spelled(BIG, 'hex')
  const entries = readText([BIG, spelled(BIG, 'letters'), hex, hex.replaceAll('0', '.')].join('\n'))
  expect(entries).toMatchObject(
    ['alphanumeric', 'letters', 'hex', 'hex'].map((symbols) => ({ puzzle: { symbols } })),
  )
})

it.each<[string, string, unknown[]]>([
  [
    'a title above the header',
    `Mine\n\nid;solution;puzzle\n1;${SOLVED_A};${A}\n;;\n2;;${B}`,
    [A, B],
  ],
  ['a full puzzle after its own givens', `puzzle,n\n${A},1\n${SOLVED_A},2`, [A, SOLVED_A]],
  [
    'a missing puzzle',
    `quizzes,solutions\n,${SOLVED_A}\n${B},`,
    [error('line 2 has nothing in its puzzle column'), B],
  ],
  [
    'a rounded puzzle',
    `puzzle\tsolution\n5.3E+80\t${SOLVED_A}`,
    [error('"5.3E+80": a spreadsheet')],
  ],
  [
    'a title that could name a column',
    `puzzle,title\n${'A.'.repeat(128)},Sudoku\n${A},`,
    ['1.'.repeat(128), A],
  ],
  ['a failed formula', `,puzzle\n#DIV/0!,${A}\n#N/A,${B}`, [A, B]],
  ['an empty first field', `;puzzle\n;${A}`, [A]],
  ['a quote left open', `puzzle,title\n${A},"a\n${B},"b`, [A, B]],
  ['text kept by a formula', `puzzle,n\n="${ZEROS}",1\n'${ZEROS},2`, [A, A]],
])('reads a table with %s', (_, text, expected) => {
  expect(readLines(text)).toEqual(expected)
})

it('keeps the title and author of a table', () => {
  const puzzle = readOne(`"Title","Puzzle",Author\n"a, ""b""\nc","${A}",Ann`)
  expect(puzzle).toMatchObject({ title: 'a, "b" c', author: 'Ann' })
})
