import { appendFileSync, cpSync, existsSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { rowsOf } from '../src-shared/testing/texts'
import { expect, ROOT, test } from './app'
import { classic, lineOf, linesOf, paneOf } from './library'

test('starts on a built-in puzzle', async ({ launch }) => {
  const { selected, heading } = paneOf(await launch())
  await expect(selected).toHaveAttribute('aria-posinset', '1')
  await expect(heading).not.toHaveText('Untitled')
})

test('opens a file named on the command line, and keeps it over a reload @slow', async ({
  launch,
  file,
}) => {
  const path = file('two.txt', linesOf(1, 2))
  const app = await launch(path)
  const { heading, rows, selected } = paneOf(app)
  await expect(heading).toHaveText('two.txt #1')
  await rows.nth(1).click()
  await expect(heading).toHaveText('two.txt #2')
  await app.page.reload()
  await expect(heading).toHaveText('two.txt #2')
  await expect(selected).toContainText('Puzzle 2')
  expect(readFileSync(path, 'utf8')).toBe(linesOf(1, 2))
})

test('says why a file on the command line cannot be opened, and starts on a puzzle', async ({
  launch,
  file,
}) => {
  const app = await launch(file('empty.txt', ''))
  await expect(app.page.getByRole('alert')).toContainText('empty.txt is empty')
  await expect(paneOf(app).selected).toBeVisible()
})

test('lists an unreadable line with its number and cause', async ({ launch, file }) => {
  const app = await launch()
  const { openFile, heading, rows, summary } = paneOf(app)
  await openFile(file('mixed.txt', `# Notes\n${lineOf(classic(3)).slice(1)}\n${linesOf(1, 2)}`))
  await expect(heading).toHaveText('mixed.txt #2')
  await expect(summary).toHaveText('2 puzzles')
  await expect(rows.first()).toContainText(/Line 2\s+has 80 cells/)
  await rows.first().click()
  await app.button('1 unreadable').click()
  await expect(rows).toHaveCount(1)
  await expect(heading).toHaveText('mixed.txt #2')
})

test('opens a dropped file', async ({ launch, file }) => {
  const app = await launch()
  const { heading, selected } = paneOf(app)
  await expect(selected).toBeVisible()
  const browser = await app.page.context().newCDPSession(app.page)
  const data = { items: [], files: [file('dropped.txt', linesOf(1, 2))], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await browser.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data })
  }
  await expect(heading).toHaveText('dropped.txt #1')
})

test('pastes one puzzle beside the list, and several as the list', async ({ launch, file }) => {
  const app = await launch(file('two.txt', linesOf(1, 2)))
  const { heading, switcher, rows } = paneOf(app)
  await expect(heading).toHaveText('two.txt #1')
  await app.paste(lineOf(classic(3)))
  await expect(heading).toHaveText('Pasted puzzle')
  await expect(switcher).toHaveText('two.txt')
  await app.paste(lineOf(classic(4)).slice(1))
  await expect(app.page.getByRole('alert')).toContainText('80 cells')
  await expect(heading).toHaveText('Pasted puzzle')
  await app.paste(linesOf(4, 5, 6))
  await expect(heading).toHaveText('Pasted #1')
  await expect(rows).toHaveCount(3)
})

test('opens a folder as one list, bad files included', async ({ launch, file }) => {
  file('books/10.txt', linesOf(1))
  file('books/more/deep.txt', linesOf(2))
  file('books/.hidden', linesOf(5))
  file('books/1.png', new Uint8Array(500))
  const app = await launch()
  const { heading, rows } = paneOf(app)
  await app.choose(dirname(file('books/2.txt', linesOf(3, 4))))
  await app.menu('open-folder')
  await expect(rows).toHaveText([
    /1\.png.*binary/s,
    /2\.txt #1/,
    /2\.txt #2/,
    /10\.txt/,
    /deep\.txt/,
  ])
  await expect(heading).toHaveText('2.txt #1')
})

test('keeps the open puzzle when a file is binary, vanished or changed', async ({
  launch,
  file,
}) => {
  const path = file('live.txt', linesOf(1, 2))
  const app = await launch(path)
  const { heading, rows, openFile, pane, allRated } = paneOf(app)
  const alert = (text: RegExp) => app.page.getByRole('alert').filter({ hasText: text })
  await expect(heading).toHaveText('live.txt #1')
  await allRated()
  await openFile(file('photo.png', new Uint8Array(500)))
  await expect(alert(/photo\.png is a binary file/)).toBeVisible()
  await openFile(`${path}.gone`)
  await expect(alert(/gone does not exist/)).toBeVisible()

  appendFileSync(path, linesOf(3))
  await rows.nth(1).click()
  await expect(pane.getByRole('alert')).toContainText('live.txt has changed')
  await expect(heading).toHaveText('live.txt #1')
  await expect(alert(/has changed/)).toHaveCount(1)
  await app.button('Open again').click()
  await expect(rows).toHaveCount(3)
  await expect(paneOf(app).selected).toContainText('Puzzle 1')

  rmSync(path)
  await rows.nth(2).click()
  await expect(pane.getByRole('alert')).toContainText('live.txt does not exist')
  await expect(heading).toHaveText('live.txt #1')
})

test('comes back to the last puzzle, and offers recent collections @slow', async ({
  launch,
  file,
}) => {
  const first = await launch(file('older.txt', linesOf(1, 2)))
  const before = paneOf(first)
  await expect(before.heading).toHaveText('older.txt #1')
  await before.openFile(file('newer.txt', linesOf(3, 4, 5)))
  await before.rows.nth(2).click()
  await expect(before.heading).toHaveText('newer.txt #3')
  await first.electron.close()

  const app = await launch()
  const { heading, selected, switcher, choose } = paneOf(app)
  await expect(heading).toHaveText('newer.txt #3')
  await expect(selected).toContainText('Puzzle 3')
  await choose('older.txt')
  await expect(heading).toHaveText('older.txt #1')

  rmSync(file('newer.txt', ''))
  await choose('newer.txt')
  await expect(app.page.getByRole('alert')).toContainText('newer.txt does not exist')
  await switcher.click()
  await expect(app.page.getByRole('menuitem', { name: /\.txt$/ })).toHaveText([/^\s*older/])
})

test('a long paste shows its first rows while the rest is read, at the next launch too @slow', async ({
  launch,
}) => {
  const grid = `${rowsOf(lineOf(classic(1)), ' ').join('\n')}\n\n`
  const first = await launch()
  await expect(paneOf(first).selected).toBeVisible()
  await first.paste(grid.repeat(30_000))
  for (const open of [async () => first, () => first.electron.close().then(() => launch())]) {
    const { rows, heading, summary } = paneOf(await open())
    await expect(summary).toContainText('so far')
    await rows.nth(2).click()
    await expect(heading).toHaveText('Pasted #3')
  }
})

test('keeps a pasted list, with its bad lines, over a kill @slow', async ({ launch, userData }) => {
  const first = await launch()
  const before = paneOf(first)
  await expect(before.selected).toBeVisible()
  await first.paste(`${linesOf(1, 2)}${linesOf(3).slice(1)}`)
  await expect(before.heading).toHaveText('Pasted #1')
  const memory = join(userData, 'library.json')
  await expect.poll(() => existsSync(memory) && readFileSync(memory, 'utf8')).toContain('Pasted')
  await first.kill()

  const { rows, switcher } = paneOf(await launch())
  await expect(switcher).toHaveText('Pasted')
  await expect(rows).toHaveText([/Puzzle 1/, /Puzzle 2/, /Line 3\s+has 80 cells/])
})

// Every later version must pass this with the fixture unchanged.
test('a library saved in format 1 opens whole', async ({ launch, userData }) => {
  cpSync(join(ROOT, 'e2e/fixtures/saved-v1'), userData, { recursive: true })
  const app = await launch()
  const { choose, rows, selected, switcher } = paneOf(app)
  await expect(switcher).toHaveText('Keepers')
  // The saved ratings are another build's, and say that neither puzzle has a solution.
  await expect(rows).toHaveText([/Small.*4x4 Killer.*Several solutions/s, /format 1.*\d\.\d/s])
  await expect(selected).toContainText('Saved in format 1')
  await choose('Pasted')
  await expect(rows).toHaveText([/First.*4x4/s, /Line 2\s+has 15 cells/])
  await switcher.click()
  await expect(app.page.getByRole('menuitem', { name: 'top95.txt' })).toBeVisible()
  await expect(app.page.getByRole('alert')).toHaveCount(0)
})

test('tells of an ignored field when its puzzle is opened', async ({ launch, file }) => {
  const records = [classic(1), { ...classic(2), fog: [1] }].map((each) => JSON.stringify(each))
  const app = await launch(file('two.jsonl', records.join('\n')))
  const { heading, rows } = paneOf(app)
  const notice = app.page.getByText('the field "fog" is ignored')
  await expect(heading).toHaveText('two.jsonl #1')
  await expect(notice).toBeHidden()
  await rows.nth(1).click()
  await expect(notice).toBeVisible()
  await expect(app.page.getByRole('alert')).toBeHidden()
})

test('says at once why a file gave no puzzle', async ({ launch, file }) => {
  const app = await launch(file('game.xml', '<?xml version="1.0"?>\n<Sudoku><Cell/></Sudoku>'))
  await expect(app.page.getByRole('alert')).toContainText(
    'game.xml holds no puzzle that can be read. Line 2 is refused: it is XML',
  )
})
