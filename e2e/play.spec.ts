import { cellName } from '../src-shared/model/notation'
import { randomPuzzle } from '../src-shared/testing/puzzles'
import { expect, test as base, type App } from './app'
import { record, TRICKY } from './puzzles'

const test = base.extend<{ app: App }>({
  app: async ({ launch, file }, use) => {
    const app = await launch(file('tricky.txt', TRICKY))
    await app.expectCell('r1c3', 'given 3')
    await app.button('Play').click()
    await expect(app.button('Hint')).toBeVisible()
    await use(app)
  },
})

test('marks, colours and digits go into every selected cell, and undo @slow', async ({ app }) => {
  await app.cell('r3c1').click()
  await app.press('Shift+ArrowRight', 'Shift+Digit1', 'Control+Numpad5', 'c', '6', 'v', '2')
  for (const name of ['r3c1', 'r3c2'])
    await app.expectCell(name, 'empty, corner marks 1, centre marks 5 6, colour 2')
  await app.press('Control+z', 'Control+z')
  await app.expectCell('r3c1', 'empty, corner marks 1, centre marks 5')
  await app.press('Control+Shift+z', 'F5')
  await app.expectCell('r3c1', 'empty, corner marks 1, centre marks 5 6')
  await expect(app.page.locator('main rect.digit')).toHaveCount(4)
  await expect(app.page.locator('main rect.mark')).toHaveCount(2)
  await app.press('b', '6')
  await app.expectCell('r3c1', 'empty, corner marks 1, centre marks 5 6, the 6 in colour 2')
})

test('a wrong digit, deleted, leaves the notes around it @slow', async ({ app }) => {
  await app.cell('r1c2').click()
  await app.press('Control+Digit6', 'Control+Digit8', 'ArrowLeft')
  await app.page.getByRole('group', { name: 'Keypad' }).getByRole('button', { name: '6' }).click()
  await app.expectCell('r1c2', 'empty, centre marks 8')
  await app.press('Delete')
  await app.expectCell('r1c2', 'empty, centre marks 6 8')
})

test('erasing spares the notes that automatic candidates hide @slow', async ({ app }) => {
  await app.cell('r1c1').click()
  await app.press('Shift+Digit9', 'Control+u', 'Control+Digit6')
  await app.expectCell('r1c1', 'empty, candidates 9')
  await app.press('Delete')
  await app.expectCell('r1c1', 'empty, candidates 6 9')
  await app.press('Control+u')
  await app.expectCell('r1c1', 'empty, corner marks 9')
})

test('a menu item of another view says where it works', async ({ app }) => {
  await app.menu('next-step')
  await expect(app.page.getByText('Next Step works in the Watch view.')).toBeVisible()
})

test('a hint comes in stages, and is applied @slow', async ({ app }) => {
  const hint = app.region('Hint')
  await app.button('Hint').click()
  await expect(hint).toContainText(/Look at (box|row|column)\s\d/)
  await expect(hint).not.toContainText('Single')
  await app.button('Which technique?').click()
  await expect(hint).toContainText('Hidden Single')
  await app.button('Show the step').click()
  await app.button('Notation').click()
  await expect(hint).toContainText('=>')
  const [, cell, digit] = /=> (r\dc\d)=(\d)/.exec((await hint.textContent())!)!
  // The digits alone show this single, so the board is not filled with candidates.
  await app.expectCell('r1c1', 'empty')
  await app.button('Learn this technique').click()
  await expect(app.region('Lesson')).toContainText('Hidden Single')
  await app.button('Play').click()
  await app.button('Apply it').click()
  await app.expectCell(cell, digit)
  await expect(hint).toBeEmpty()
})

test('an applied elimination is written in, and the player’s marks stay @slow', async ({ app }) => {
  for (const [cell, key] of [
    ['r4c8', '8'],
    ['r8c4', '5'],
    ['r3c1', 'Shift+Digit5'],
  ]) {
    await app.cell(cell).click()
    await app.press(key)
  }
  for (const name of ['Hint', 'Which technique?', 'Show the step']) await app.button(name).click()
  await expect(app.region('Hint')).toContainText('1 leaves r9c1 and r9c2')
  await app.expectCell('r9c1', 'empty')
  await app.expectCell('r9c4', 'empty, candidates 1')
  await app.expectCell('r3c1', 'empty, corner marks 5')
  await app.button('Apply it').click()
  await app.expectCell('r9c2', 'empty, centre marks 2 6 8')
  await app.expectCell('r3c1', 'empty, corner marks 5')
  await app.button('Undo').click()
  await app.expectCell('r9c2', 'empty')
})

base('in a small window a hint is in sight below a large keypad', async ({ launch, file }) => {
  const app = await launch(file('large.jsonl', record(randomPuzzle([5, 5], 1).puzzle)))
  await app.resize(900, 600)
  await app.button('Play').click()
  for (const name of ['Hint', 'Which technique?', 'Show the step']) await app.button(name).click()
  await expect(app.button('Copy the notation')).toBeInViewport({ ratio: 0.99 })
})

test('a mistake comes first, and can be gone back on @slow', async ({ app }) => {
  await app.cell('r4c8').click()
  await app.press('8')
  await app.cell('r1c1').click()
  await app.press('6', 'ArrowRight', 'Shift+Digit4')
  await app.button('Hint').click()
  await expect(app.region('Hint')).toContainText(
    'The puzzle can be solved, but not from your position',
  )
  await app.button('Go back to before it (2 moves)').click()
  await app.expectCell('r4c8', '8')
  await app.expectCell('r1c1', 'empty')

  await app.page.getByLabel('Auto candidates').check()
  await app.cell('r1c1').click()
  await app.press('Control+Digit9')
  await app.expectCell('r1c1', 'empty, candidates 6')
  await app.button('Hint').click()
  await app.button('Show where').click()
  await expect(app.region('Hint')).toContainText('You struck out a true candidate: the 9 in r1c1.')
  await app.expectCell('r1c1', 'empty, candidates 6, in conflict')
  await app.button('Bring it back').click()
  await app.expectCell('r1c1', 'empty, candidates 6 9')
})

test('watching leaves the game alone, and a bookmark comes back @slow', async ({ app }) => {
  await app.cell('r1c1').click()
  await app.press('9', 'Control+b', 'Delete', '7')
  await expect(app.region('Hint')).toContainText('two 7s in column 1')
  await app.button('Watch').click()
  await app.menu('last-step')
  await expect(app.region('Current step')).toContainText('Solved by logic')
  await app.button('Play').click()
  await app.expectCell('r1c1', '7, in conflict')
  await app.expectCell('r1c2', 'empty')
  await app.button('Move 1, 1 digit entered').click()
  await app.expectCell('r1c1', '9')
})

base('typing while watching starts a game, which has a clear finish', async ({ launch, file }) => {
  const { puzzle, solution } = randomPuzzle([2, 2], 1)
  const app = await launch(file('small.jsonl', record(puzzle)))
  for (const [cell, digit] of solution.entries()) {
    if (puzzle.givens[cell]) continue
    await app.cell(cellName(4, cell)).click()
    await app.press(String(digit))
    await app.expectCell(cellName(4, cell), String(digit))
  }
  await expect(app.region('Hint')).toContainText(/Solved in \d+:\d\d/)
  await app.button('Side pane').click()
  await expect(app.page.getByRole('main').getByText('Solved')).toBeVisible()
})

base(
  'on a large grid the symbols can be chosen, and a letter types @slow',
  async ({ launch, file }) => {
    const { puzzle } = randomPuzzle([4, 4], 1)
    const app = await launch(file('large.jsonl', record(puzzle)))
    await app.menu('preferences')
    await app.page.getByLabel('Symbols above 9x9').selectOption('letters')
    await app.press('Escape')
    await app.button('Play').click()
    await expect(app.button('Hint')).toBeVisible()
    const name = cellName(16, puzzle.givens.indexOf(0))
    await app.cell(name).click()
    await app.press('Alt+x', 'c')
    await app.expectCell(name, 'empty, corner marks C')
  },
)

test('a cell that is chosen on the last board while a smaller game loads is not kept', async ({
  app,
}) => {
  await app.electron.evaluate(({ ipcMain }) => {
    const handlers = Reflect.get(ipcMain, '_invokeHandlers')
    const handle = handlers.get('call')
    const released = new Promise((release) => Reflect.set(globalThis, 'releaseGame', release))
    handlers.set('call', async (...args) => {
      if (args[1] === 'loadGame') await released
      return handle(...args)
    })
  })
  await app.paste(record({ ...randomPuzzle([2, 2], 1).puzzle, title: 'Small' }))
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Small')
  await app.cell('r9c9').click()
  await app.electron.evaluate(() => Reflect.get(globalThis, 'releaseGame')())
  await expect(app.page.getByRole('gridcell')).toHaveCount(16)
  await app.press('Shift+Digit1')
  await expect(app.cell('r1c1')).toHaveAttribute('aria-selected', 'true')
})
