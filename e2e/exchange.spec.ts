import { readText } from '../src-shared/formats/read'
import { expect, test } from './app'
import { paneOf } from './library'

const STRING = '.Shape~4x4.Thermo~R1C1~R1C2~R1C3.Arrow~R4C4~R3C4~R3C3.~R2C1_4'

test('a pasted ISS link is copied as a SudokuPad link with the same rules @slow', async ({
  launch,
}) => {
  const app = await launch()
  await app.paste(`https://sigh.github.io/Interactive-Sudoku-Solver/?q=${STRING}`)
  await expect(paneOf(app).heading).toHaveText('Pasted puzzle')
  await app.menu('export')
  const dialog = app.page.getByRole('dialog')
  await dialog.getByLabel('Format').selectOption('line')
  await expect(dialog.getByRole('status')).toContainText('loses the thermometer rule')
  await dialog.getByLabel('Format').selectOption('SudokuPad link')
  await expect(dialog.getByRole('status')).toContainText('Nothing is lost')
  await app.button('Copy').click()
  await expect.poll(() => app.clipboard()).toMatch(/^https:\/\/sudokupad\.app\/fpuzzles/)
  expect(readText(await app.clipboard())).toMatchObject(readText(STRING))
})

test('a puzzle with a rules text is not called broken', async ({ launch, file }) => {
  const givens = [1, 1, ...new Array<number>(14).fill(0)]
  const records = [{ givens, rulesText: 'Digits may repeat in row 1.' }, { givens }]
  const app = await launch(
    file('two.jsonl', records.map((each) => JSON.stringify(each)).join('\n')),
  )
  const { rows } = paneOf(app)
  const verdict = app.page.getByRole('region', { name: 'Verdict' })
  await expect(rows).toContainText(['May need another rule', 'Breaks a rule'])
  await expect(verdict).toContainText('may hold a rule that Ergo Sudoku lacks')
  await app.menu('view-steps')
  await expect(
    app.page.getByRole('heading', { name: 'As far as the known rules go' }),
  ).toBeVisible()
  await rows.last().click()
  await expect(verdict.getByRole('heading')).toHaveText('Not valid')
})
