import { generate } from '../src-shared/generate/generate'
import { cellName } from '../src-shared/model/notation'
import { expect, test, type App } from './app'
import { ENDLESS, solutionOf, TRICKY } from './puzzles'

async function newGrid(app: App, size: number, clues = 'Given digits') {
  await app.menu('new-grid')
  await app.page.getByLabel('Size', { exact: true }).selectOption(`${size}x${size}`)
  await app.page.getByRole('dialog').getByLabel('Clues').selectOption(clues)
  await app.button('Create').click()
  await expect(app.page.getByRole('gridcell')).toHaveCount(size * size)
}

async function typeCage(app: App, cells: string[], sum: number) {
  for (const [i, name] of cells.entries())
    await app.cell(name).click({ modifiers: i ? ['Shift'] : [] })
  await app.press(...String(sum), 'Enter')
}

test('conflicts and the verdict follow the typing @slow', async ({ launch }) => {
  const app = await launch()
  await newGrid(app, 4)
  const verdict = app.region('Verdict')
  await expect(verdict).toContainText('Several solutions')
  await app.press('1', 'ArrowDown', '1')
  await expect(verdict).toContainText('There are two 1s in column 1: r1c1 and r2c1.')
  await expect(verdict).toContainText('There are two 1s in box 1')
  await app.expectCell('r2c1', 'given 1, in conflict')
  await app.press('Control+z')
  await app.expectCell('r2c1', 'empty')

  await app.page.getByLabel('Move on after each digit').check()
  await app.cell('r1c1').click()
  await app.press(...'12.4..3.')
  await expect(verdict).toContainText('No solution')
  await app.cell('r1c1').click()
  await app.press(...'1234341221434...')
  await expect(verdict).toContainText('One solution')
  await app.button('Play this puzzle').click()
  await expect(app.button('Play')).toHaveAttribute('aria-pressed', 'true')
  await app.expectCell('r1c1', 'given 1')
})

test('a number of two figures is typed as one digit @slow', async ({ launch }) => {
  const app = await launch()
  await newGrid(app, 16)
  await app.press('1', '4')
  await app.expectCell('r1c1', 'given 14')
  await app.press('Control+z')
  await app.expectCell('r1c1', 'empty')
})

test('typing what a cell already holds is nothing to undo @slow', async ({ launch }) => {
  const app = await launch()
  await newGrid(app, 16)
  await app.press('4', '4', '4', 'Control+z')
  await app.expectCell('r1c1', 'empty')
  await app.press('1', 'ArrowRight', 'ArrowLeft', '1', '2')
  await app.expectCell('r1c1', 'given 12')
  await app.press('Control+z')
  await app.expectCell('r1c1', 'given 1')
})

test('a cage that costs another its sum says so @slow', async ({ launch }) => {
  const app = await launch()
  await newGrid(app, 9, 'Killer cages')
  await typeCage(app, ['r1c1', 'r1c2', 'r1c3'], 12)
  await typeCage(app, ['r1c3', 'r1c4'], 9)
  await expect(app.page.getByText(/the 12 cage at r1c1, which has lost its sum/)).toBeVisible()
})

test('a Killer entered by hand steps to its end @slow', async ({ launch }) => {
  const puzzle = generate({ box: [2, 3], seed: 2, killer: true })!
  const app = await launch()
  await newGrid(app, 6, 'Killer cages')
  for (const { sum, cells } of puzzle.cages!) {
    await typeCage(
      app,
      cells.map((cell) => cellName(6, cell)),
      sum!,
    )
  }
  await expect(app.page.getByLabel('Running total')).toContainText(
    /126 of 126.*Cells in no cage\s*0/,
  )
  await app.button('Givens').click()
  for (const [cell, given] of puzzle.givens.entries()) {
    if (given)
      await app
        .cell(cellName(6, cell))
        .click()
        .then(() => app.press(String(given)))
  }
  await app.button('Watch it solved').click()
  await app.button('Next step').click()
  await expect(app.region('Current step')).toContainText('Checked')
  await app.press('End')
  await expect(app.region('Current step')).toContainText('Solved by logic')
  expect(await app.digits()).toEqual(solutionOf(puzzle))
})

test('cages are changed, split, deleted and refused @slow', async ({ launch }) => {
  const app = await launch()
  await newGrid(app, 9, 'Killer cages')
  await typeCage(app, ['r1c1', 'r1c2', 'r1c3'], 12)
  await typeCage(app, ['r1c2'], 23)
  await app.expectCell('r1c3', 'empty, in the 23 cage at r1c1')
  await app.cell('r1c1').click()
  await expect(app.page.getByRole('list', { name: 'Combinations' })).toHaveText('6+8+9')

  await typeCage(app, ['r1c2', 'r1c3'], 17)
  await app.expectCell('r1c1', 'empty, in the 6 cage at r1c1')
  await app.cell('r1c3').click()
  await app.press('Delete')
  await app.expectCell('r1c2', 'empty')
  await app.press('Control+z')
  await app.expectCell('r1c2', 'empty, in the 17 cage at r1c2')

  await typeCage(app, ['r5c5', 'r5c6'], 19)
  await expect(app.page.getByRole('alert')).toContainText('between 3 and 17, not 19')
  await app.expectCell('r5c5', 'empty')
  await typeCage(app, ['r5c5', 'r5c6'], 35)
  await expect(app.page.getByRole('alert')).toContainText('between 3 and 17, not 35')
  await app.expectCell('r5c5', 'empty')
})

test('a large Killer’s combinations leave the smallest window usable @slow', async ({ launch }) => {
  const app = await launch()
  await app.resize(900, 600)
  await newGrid(app, 12, 'Killer cages')
  await typeCage(app, ['r1c1', 'r1c2', 'r1c3', 'r1c4'], 26)
  await app.menu('view-steps')
  await app.cell('r1c1').click()
  await expect(app.region('Selection')).toContainText('33 combinations left')
  await expect(app.region('Selection')).toBeInViewport({ ratio: 0.99 })
})

test('two cages that cannot both hold are named @slow', async ({ launch }) => {
  const app = await launch()
  await newGrid(app, 4, 'Killer cages')
  await typeCage(app, ['r1c1', 'r1c2'], 3)
  await typeCage(app, ['r1c3', 'r1c4'], 4)
  await expect(app.region('Verdict')).toContainText(/No solution.*3 cage at r1c1.*4 cage at r1c3/)
})

test('a mistyped given gets its eight repairs', async ({ launch, file }) => {
  const app = await launch(file('typo.txt', `..9${TRICKY.slice(3)}`))
  await app.button('Show why').click()
  const repairs = app.page.getByRole('group', { name: 'Repairs' }).getByRole('button')
  await expect(repairs).toHaveText([/r1c3/, /r1c3/, /r1c3/, /r1c5/, /r1c6/, /r1c6/, /r9c3/, /r9c3/])
  await repairs.first().click()
  await expect(app.region('Verdict')).toContainText('One solution')
  await app.expectCell('r1c3', 'given 3')
})

test('several solutions are shown side by side', async ({ launch, file }) => {
  const app = await launch(file('two.txt', '..34 3412 ..43 4321'.replaceAll(' ', '')))
  await app.button('Show why').click()
  await expect(app.page.getByRole('dialog')).toContainText(
    '4 tinted cells, r1c1, r1c2, r3c1 and r3c2',
  )
  const picture = app.page.getByRole('img', { name: 'Another solution' })
  await expect(picture).toBeVisible()
  await expect(picture.locator('.ruler')).toHaveText(['1234', '1234'])
})

test('a half-entered large Killer is not decided yet, until that is asked for @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('half.jsonl', ENDLESS))
  const verdict = app.region('Verdict')
  const searching = verdict.getByRole('progressbar', { name: 'Counting solutions…' })
  await expect(searching).toBeVisible()
  await app.button('Edit').click()
  await expect(verdict).toContainText('Not decided yet')
  await app.button('Keep searching').click()
  await expect(searching).toBeVisible()
  await app.button('Cages').click()
  await app.cell('r1c1').click()
  await app.press('Delete')
  await expect(verdict).toContainText('Not decided yet')
  await app.button('Watch').click()
  await expect(searching).toBeVisible()
})
