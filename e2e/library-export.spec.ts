import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { dirname } from 'node:path'
import { rate } from '../src-shared/analysis/rate'
import { candidatesLeft } from '../src-shared/formats/marks'
import { readText } from '../src-shared/formats/read'
import { cellName } from '../src-shared/model/notation'
import { expect, test } from './app'
import { classic, lineOf, linesOf, paneOf } from './library'
import { play, type } from './playing'

test('copies the puzzle, and the position with its marks', async ({ launch, file }) => {
  const app = await launch(file('one.txt', linesOf(1)))
  await expect(paneOf(app).heading).toHaveText('one.txt')
  await app.menu('copy-puzzle')
  await expect.poll(() => app.clipboard()).toBe(lineOf(classic(1)))
  await app.menu('copy-position')
  await expect
    .poll(async () => readText(await app.clipboard()))
    .toMatchObject([{ puzzle: { candidates: expect.any(Array) } }])
  await app.menu('copy-sudokupad')
  await expect(app.page.getByText('SudokuPad link copied, with the solution')).toBeVisible()
  expect(readText(await app.clipboard())).toMatchObject([{ puzzle: { givens: classic(1).givens } }])

  // A player's centre marks are the cell's candidates.
  const open = candidatesLeft(classic(1))
  const cell = open.findIndex(({ length }) => length > 2)
  const kept = open[cell].slice(0, 2)
  await play(app)
  await type(app, { [cellName(9, cell)]: kept.map((digit) => `Control+${digit}`).join(' ') })
  await app.menu('copy-hodoku')
  await expect
    .poll(async () => readText(await app.clipboard()))
    .toMatchObject([{ puzzle: { candidates: open.with(cell, kept) } }])
})

test('exports the filtered list with its ratings, and without labels for titles', async ({
  launch,
  file,
}) => {
  const app = await launch(file('some.txt', linesOf(1, 2, 1, 3)))
  const { pane, rows, allRated, choose } = paneOf(app)
  await allRated()
  await app.button('Sort and filter').click()
  await app.button('More filters').click()
  await pane.getByLabel('Duplicates').selectOption('Hide repeats')
  await expect(rows).toHaveCount(3)

  const path = file('out/list.csv', 'to be replaced')
  await app.choose(path)
  await choose('Export the list…')
  await expect(app.button('List of 3')).toHaveAttribute('aria-pressed', 'true')
  await app.page.getByLabel('Format').selectOption('csv')
  await app.button('Save…').click()
  await expect(app.page.getByText('Saved 3 puzzles.')).toBeVisible()
  expect(readFileSync(path, 'utf8').trim().split(/\r?\n/).slice(1)).toEqual(
    [1, 2, 3].map(classic).map((puzzle) => {
      const { rating, hardest } = rate(puzzle)
      return `${lineOf(puzzle)},,,${rating!.toFixed(1)},${hardest}`
    }),
  )
  expect(readdirSync(dirname(path))).toEqual(['list.csv'])
})

test('says what a format would lose, and why a file was not saved', async ({ launch, file }) => {
  const killer = { size: 4, givens: new Array(16).fill(0), cages: [{ sum: 3, cells: [0, 1] }] }
  const path = file('killer.jsonl', JSON.stringify(killer))
  const app = await launch(path)
  await expect(paneOf(app).heading).toHaveText('killer.jsonl')
  await app.menu('export')
  const dialog = app.page.getByRole('dialog')
  await expect(dialog.getByLabel('Format')).toHaveValue('killer')
  await dialog.getByLabel('Format').selectOption('line')
  await expect(dialog.getByRole('status')).toContainText('loses the cages')
  // A choice that does not fit gives way when the subject changes.
  await app.button('List of 1').click()
  await expect(dialog.getByLabel('Format')).toHaveValue('killer')
  await dialog.getByLabel('Format').selectOption('jsonl')
  await expect(dialog.getByRole('status')).toContainText('Nothing is lost')

  await app.choose(`${path}.missing/out.jsonl`)
  await app.button('Save…').click()
  await expect(dialog.getByRole('status')).toContainText('out.jsonl was not saved')
  await app.button('Copy').click()
  await expect.poll(async () => readText(await app.clipboard())).toMatchObject([{ puzzle: killer }])
})

test('asks before it replaces any file, as Linux’s dialog does not', async ({ launch, file }) => {
  test.skip(process.platform !== 'linux', 'The system’s dialog asks.')
  const app = await launch()
  const path = file('notes.txt', 'my notes')
  await app.choose(path)
  const asked = await app.answer('Cancel')
  await app.menu('export')
  await app.button('Save…').click()
  await expect.poll(asked).toEqual([expect.stringContaining('notes.txt exists. Replace it?')])
  await expect(app.button('Save…')).toBeEnabled()
  expect([readFileSync(path, 'utf8'), readdirSync(dirname(path)).sort()]).toEqual([
    'my notes',
    ['notes.txt', 'user-data'],
  ])
})

test('follows a link, and keeps the file’s mode', async ({ launch, file }) => {
  test.skip(process.platform === 'win32', 'Windows has no modes, and links need a privilege.')
  const app = await launch(file('one.txt', linesOf(1)))
  const target = file('out/private.txt', 'old')
  chmodSync(target, 0o600)
  symlinkSync(target, `${target}.link`)
  await app.choose(`${target}.link`)
  await expect(paneOf(app).heading).toHaveText('one.txt')
  await app.menu('export')
  await app.button('Save…').click()
  await expect(app.page.getByText('Saved 1 puzzle.')).toBeVisible()
  expect([readFileSync(target, 'utf8'), statSync(target).mode & 0o777]).toEqual([linesOf(1), 0o600])
})

test('says what would be lost before it replaces the open collection’s file @slow', async ({
  launch,
  file,
}) => {
  const text = `${linesOf(1, 2, 1)}${linesOf(3).slice(1)}`
  const path = file('book/b.txt', text)
  file('book/a.txt', linesOf(4))
  const app = await launch(dirname(path))
  const { pane, rows, allRated, choose } = paneOf(app)
  await allRated()
  await app.choose(`${dirname(path)}/../book/b.txt`)
  let asked = await app.answer('Cancel')
  for (const [i, id] of (['export', 'save-picture'] as const).entries()) {
    await app.menu(id)
    await app.button('Save…').click()
    await expect
      .poll(async () => (await asked())[i])
      .toContain('It holds 3 puzzles, which would be lost')
    await app.button('Close').click()
  }
  expect(readFileSync(path, 'utf8')).toBe(text)

  await app.button('Sort and filter').click()
  await app.button('More filters').click()
  await pane.getByLabel('Duplicates').selectOption('Hide repeats')
  await expect(rows).not.toHaveCount(5)
  asked = await app.answer('Replace')
  await choose('Export the list…')
  await app.button('Save…').click()
  await expect(app.page.getByText(/Saved 3 puzzles/)).toBeVisible()
  expect(await asked()).toEqual([
    expect.stringMatching(
      /from b\.txt.* 1 of its 3 puzzles would be lost.\n1 unreadable entry would/,
    ),
  ])
  expect(readFileSync(path, 'utf8')).toBe(linesOf(4, 1, 2))
  expect(readdirSync(dirname(path))).toEqual(['a.txt', 'b.txt'])
  await expect(pane).not.toContainText('has changed since')
})
