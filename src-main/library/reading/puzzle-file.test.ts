import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it, vi } from 'vitest'
import { readText } from '../../../src-shared/formats/read'
import { WRITERS } from '../../../src-shared/formats/write'
import { range } from '../../../src-shared/model/geometry'
import { puzzleOf } from '../../../src-shared/testing/puzzles'
import { rowsOf, sampleLines } from '../../../src-shared/testing/texts'
import { PuzzleFile } from './puzzle-file'

const folder = mkdtempSync(join(tmpdir(), 'ergo-puzzle-file-'))
afterAll(() => rmSync(folder, { recursive: true }))

function saved(content: string | Buffer): string {
  const path = join(folder, 'mine.txt')
  writeFileSync(path, content)
  return path
}

const SAMPLES = range(7).map((seed) => sampleLines([3, 3], seed))
const many = (text: (puzzle: string, solution: string, index: number) => string) =>
  range(900).map((index) => text(...SAMPLES[index % SAMPLES.length], index))

it.each([
  [
    'lines, some of them bad',
    many((puzzle, _, index) => `${puzzle.slice(index % 100 ? 0 : 1)} # é${index}\r\n`).join(''),
  ],
  ['lines with solutions', many((puzzle, solution) => `${puzzle}\n${solution}\n`).join('')],
  [
    'titled grids',
    many((puzzle, _, index) => `Grid ${index}\n${rowsOf(puzzle).join('\n')}\n`).join(''),
  ],
  ['a table', `name;puzzle\n${many((puzzle, _, index) => `${index};${puzzle}\n`).join('')}`],
  [
    'XML on one line',
    `<opensudoku><name>é</name>${many((puzzle) => `<game data="${puzzle}"/>`).join('')}`,
  ],
  ['JSON on one line', `[${many((puzzle) => WRITERS.jsonl.write(puzzleOf(puzzle)).trim())}]`],
])('gives any range of %s', async (_, text) => {
  const expected = readText(text)
  for (const bytes of [Buffer.from(text), Buffer.from(`\uFEFF${text}`, 'utf16le')]) {
    const file = await PuzzleFile.open(saved(bytes))
    await file.indexed
    const errorCount = expected.filter((entry) => 'error' in entry).length
    expect(file).toMatchObject({ count: 900, errorCount, isComplete: true })
    for (const from of [0, 250, 777, 890, 900]) {
      expect(await file.entries(from, 20)).toEqual(expected.slice(from, from + 20))
    }
  }
})

it('opens before a long file is indexed, and tells when it is', async () => {
  const onGrow = vi.fn()
  const file = await PuzzleFile.open(saved(`${SAMPLES[0][0]}\n`.repeat(5000)), onGrow)
  expect(file.isComplete).toBe(false)
  await file.indexed
  expect([file.count, onGrow.mock.calls.length > 0]).toEqual([5000, true])
})

it('stops indexing when it is closed', async () => {
  const file = await PuzzleFile.open(saved(`${SAMPLES[0][0]}\n`.repeat(5000)))
  file.close()
  await file.indexed
  expect(file.count).toBeLessThan(5000)
})

it.each([
  ['mine.txt is empty.', () => saved('')],
  ['mine.txt holds no puzzle', () => saved('# just a comment\n')],
  ['mine.txt is a binary file', () => saved(Buffer.from(range(256)))],
  ['gone.txt does not exist', () => join(folder, 'gone.txt')],
  ['is a folder', () => folder],
])('refuses a file: %s', async (message, path) => {
  await expect(PuzzleFile.open(path())).rejects.toThrow(message)
})

it('says when its file has changed or vanished', async () => {
  const path = saved(SAMPLES[0][0])
  const file = await PuzzleFile.open(path)
  appendFileSync(path, '\n')
  await expect(file.entries(0, 1)).rejects.toThrow('has changed since it was opened')
  rmSync(path)
  await expect(file.entries(0, 1)).rejects.toThrow('does not exist')
})
