import { generate } from '../src-shared/generate/generate'
import { expect, test } from './app'
import { lineOf, linesOf, paneOf } from './library'
import { holdPrint, pagesOf, save } from './printing'
import { expectAccessibleInBothThemes } from './themes'

test('six X-Wing puzzles become a worksheet with worked answers @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('one.txt', linesOf(1)))
  const dialog = app.page.getByRole('dialog')
  await paneOf(app).rows.first().waitFor()
  await app.menu('generate')
  await dialog.getByLabel('Must need').selectOption('X-Wing')
  await expect(dialog.getByLabel('And nothing harder')).toBeChecked()
  await dialog.getByLabel('Most key steps').fill('0')
  await expect(dialog.getByRole('alert')).toContainText('X-Wing is a key step')
  await dialog.getByLabel('Most key steps').fill('1')
  await dialog.getByLabel('How many').fill('6')
  await dialog.getByLabel('Seed').fill('1')
  await dialog.getByLabel('Seed').press('Enter')
  await app.button('Make a worksheet…').press('Enter', { timeout: 60_000 })

  await expect(dialog.getByLabel('Heading')).toHaveValue('X-Wing practice')
  await dialog.getByLabel('Heading').fill('<i>Year 9</i>')
  await app.button('The key position').click()
  await expect(dialog.getByRole('status')).toHaveText('6 puzzles on 1 page, and then the answers')
  await expectAccessibleInBothThemes(app)

  const { printout, refuse } = await holdPrint(app)
  const numbers = [1, 2, 3, 4, 5, 6]
  await expect(printout.locator('h1')).toHaveText(['<i>Year 9</i>', '<i>Year 9</i>: answers'])
  await expect(printout.locator('.sheet figcaption')).toHaveText(
    numbers.map((n) => `Puzzle ${n} Hard`),
  )
  await expect(printout.locator('h2')).toHaveText(numbers.map((n) => `Puzzle ${n}: X-Wing`))
  await expect(printout.locator('.step .pattern')).toHaveCount(6 * 4)
  // Each exercise has the very marks on which its answer is drawn.
  const set = await printout.locator('.sheet .marks').allTextContents()
  expect(set.every((marks) => marks.length > 20)).toBe(true)
  expect(await printout.locator('.step .marks').allTextContents()).toEqual(set)
  await expect(printout.locator('.sheet .note').first()).toContainText('Find the X-Wing pattern')
  await expect(printout.locator('.sheet .ruler')).toHaveText(Array(12).fill('123456789'))
  await expect(printout.locator('.action')).toHaveText(Array(6).fill(/^Remove \d from r\dc\d/))
  await refuse('cancelled')

  await app.button('Letter').click()
  await dialog.getByLabel('Instruction').fill('Work in pairs.')
  await dialog.getByLabel('First place').fill('2')
  const windowTitle = await app.page.title()
  const pdf = await save(app, 'Save as PDF…', file('class.pdf', ''))
  expect(pagesOf(pdf)).toHaveLength(3)
  expect(pdf.toString('latin1')).toContain('/Title (<i>Year 9</i>)')
  await expect(app.page).toHaveTitle(windowTitle)

  for (const command of ['print', 'make-worksheet'] as const) {
    await app.menu(command)
    await expect(dialog.getByLabel('Heading')).toHaveValue('<i>Year 9</i>')
    await expect(dialog.getByLabel('Instruction')).toHaveValue('Work in pairs.')
    await expect(dialog.getByLabel('First place')).toHaveValue('2')
    await app.press('Escape')
    await expect(dialog).toBeHidden()
  }
})

test('a worksheet that teaches no technique has plain solutions @slow', async ({ launch }) => {
  const app = await launch()
  await expect(app.region('Welcome')).toBeVisible()
  await app.menu('make-worksheet')
  await expect(app.button('Solutions')).toHaveAttribute('aria-pressed', 'true')
})

test('a list filtered by what its puzzles need leads to a worksheet @slow', async ({
  launch,
  file,
}) => {
  const puzzles = [
    { title: 'Singles', level: 'easy' } as const,
    { title: 'One wing', technique: 'xy-wing', maxKeySteps: 1 },
    { title: 'Three steps', technique: 'xy-wing', minKeySteps: 3 },
    { title: 'A chain', technique: 'xy-chain' },
  ].map(({ title, ...kind }) => {
    const puzzle = generate({ box: [3, 3], seed: 1, nothingHarder: 'technique' in kind, ...kind })!
    return `${lineOf(puzzle)} # ${title}\n`
  })
  const app = await launch(file('four.txt', puzzles.join('')))
  const { pane, rows, allRated } = paneOf(app)
  const dialog = app.page.getByRole('dialog')
  await app.resize(900, 600)
  await expect(pane).toBeHidden()
  await app.menu('find')
  await allRated()
  await app.button('Sort and filter').click()
  await pane.getByLabel('Needs it, and nothing harder').check()
  await pane.getByLabel('Uses').selectOption('XY-Wing (2)')
  await expect(rows).toHaveText([/One wing/, /Three steps/])
  await pane.getByLabel('Fewest key steps').fill('2')
  await expect(rows).toHaveText([/Three steps/])
  await app.expectAccessible()
  expect((await pane.getByRole('listbox').boundingBox())!.height).toBeGreaterThan(3 * 60)

  // The open puzzle is no match, so printing starts from the list.
  await app.menu('print')
  await expect(dialog).toContainText(/List places\s+to\s+of 1/)
  await app.press('Escape')

  await app.button('Make a worksheet…').click()
  await expect(dialog.getByLabel('Step', { exact: true })).toHaveValue('xy-wing')
  await expect(dialog.getByRole('status').locator('p')).toHaveText([
    '1 puzzle on 1 page, and then the answers',
    /^One level is lower than the list’s \(Hard, not Expert\)/,
  ])
  await app.button('The key position').click()
  await app.press('Escape')

  await pane.getByLabel('Uses').selectOption('hidden-single')
  await expect(pane).toContainText('Hidden Single is a basic, so it does not count as a key step.')

  await app.button('Show all').click()
  await pane.getByLabel('Most key steps').fill('0')
  await expect(rows).toHaveText([/Singles/])
  await app.button('Make a worksheet…').click()
  await expect(dialog.getByRole('status')).toContainText(
    'This puzzle has no key step, and will start from the beginning.',
  )
  const { printout } = await holdPrint(app)
  await expect(printout.locator('.marks text')).toHaveCount(0)
  await expect(printout).toContainText('This puzzle has no key step to show.')
})
