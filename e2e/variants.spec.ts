import { range } from '../src-shared/model/geometry'
import { emptyPuzzle, type Puzzle } from '../src-shared/model/puzzle'
import { expect, test, type App } from './app'
import { classic, paneOf } from './library'
import { play, type } from './playing'
import { save } from './printing'
import { record } from './puzzles'
import { expectAccessibleInBothThemes } from './themes'

const MIXED: Puzzle = {
  ...emptyPuzzle([3, 3]),
  title: 'Mixed',
  rulesText: 'Mind the <b>knights</b>.\nGood luck.',
  rules: [
    { kind: 'anti-knight' },
    { kind: 'kropki', dot: 'white', cells: [0, 1] },
    { kind: 'thermometer', cells: [20, 21, 22] },
    { kind: 'renban', cells: [60, 61, 70] },
    { kind: 'sandwich', cells: range(9).map((row) => row * 9 + 6), sum: 23 },
  ],
}
const THERMO: Puzzle = {
  ...emptyPuzzle([2, 2]),
  title: 'Small thermo',
  rules: [{ kind: 'thermometer', cells: [0, 1, 2] }],
}

const drawn = (app: App, selector: string) => app.page.locator(`main svg.whole ${selector}`)

async function centreOf(locator: ReturnType<App['cell']>) {
  const { x, y, width, height } = (await locator.boundingBox())!
  return { x: x + width / 2, y: y + height / 2 }
}

test('a variant is drawn, spoken, stated, played and saved as a picture @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('mixed.jsonl', record(MIXED)))
  const { page } = app
  await play(app)
  await app.resize(900, 600)

  await app.expectCell('r1c1', 'empty, white dot with r1c2')
  await app.expectCell('r3c3', 'empty, bulb of a thermometer going to r3c4')
  await app.expectCell('r1c7', 'empty, sandwich 23 in column 7')
  await expect(page.getByRole('list', { name: 'Rules that are not drawn' })).toHaveText(
    'Anti-knight',
  )
  const rules = app.region('Rules').getByRole('listitem')
  await expect(rules).toHaveCount(6)
  expect(await rules.last().innerText()).toContain('Mind the <b>knights</b>.\nGood luck.')
  await app.button('Show all the rules').click()
  await expect(page.getByRole('dialog').getByRole('listitem').last()).toBeInViewport()
  await app.press('Escape')

  // Beside a margin, the picture, the rulers and the cells still line up.
  const [cell, clue, columnNumber, rowNumber, bulbCell, bulb] = await Promise.all(
    [
      app.cell('r1c7'),
      drawn(app, 'text').getByText('23'),
      page.locator('main .ruler.columns').getByText('7'),
      page.locator('main .ruler.rows').getByText('1'),
      app.cell('r3c3'),
      drawn(app, '.clues path').first(),
    ].map(centreOf),
  )
  const offsets = [clue.x, columnNumber.x].map((x) => x - cell.x)
  offsets.push(rowNumber.y - cell.y, bulb.x - bulbCell.x, bulb.y - bulbCell.y)
  expect(Math.max(...offsets.map(Math.abs))).toBeLessThan(1.5)
  expect(clue.y).toBeGreaterThan(columnNumber.y)
  expect(clue.y).toBeLessThan(cell.y)

  await type(app, { r3c3: '5', r3c4: '4' })
  await app.expectCell('r3c4', /in conflict$/)
  await expect(drawn(app, '.clues.broken')).toHaveCount(1)
  await expectAccessibleInBothThemes(app)

  await app.menu('save-picture')
  await app.button('SVG').click()
  const svg = String(await save(app, 'Save…', file('mixed.svg', '')))
  expect(svg).toContain('Digits rise along a thermometer')
  expect(svg).toContain('Mind the &lt;b&gt;knights')
  expect(svg.replace(/url\(data:[^)]+\)/, '')).not.toMatch(/var\(|calc\(|class=/)
})

test('the list is filtered by the rules that its puzzles have', async ({ launch, file }) => {
  const puzzles = [classic(1), MIXED, THERMO, classic(2)]
  const app = await launch(file('some.jsonl', puzzles.map((each) => record(each)).join('\n')))
  const { pane, rows } = paneOf(app)
  await app.button('Sort and filter').click()
  const filter = pane.getByLabel('Rule', { exact: true })
  await expect(filter.getByRole('option')).toHaveText([
    'Any rule',
    'Classic (2)',
    'Anti-Knight (1)',
    'Kropki (1)',
    'Renban (1)',
    'Sandwich (1)',
    'Thermo (2)',
  ])
  await filter.selectOption('Thermo')
  await expect(rows).toHaveText([/Mixed/, /Small thermo/])
  await expect(rows.last().locator('.clues path')).toHaveCount(2)
  await filter.selectOption('Classic')
  await expect(rows).toHaveText([/Puzzle 1/, /Puzzle 4/])
})
