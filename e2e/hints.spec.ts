import { generate } from '../src-shared/generate/generate'
import { cellName } from '../src-shared/model/notation'
import { expect, test as base, type App } from './app'
import { play, type } from './playing'
import { record, TRICKY } from './puzzles'
import { expectAccessibleInBothThemes } from './themes'

const test = base.extend<{ app: App }>({
  app: async ({ launch, file }, use) => {
    const app = await launch(file('tricky.txt', TRICKY))
    await play(app)
    await use(app)
  },
})

/** After these, Pointing takes the 1 from r9c1 and r9c2, which leaves column 1 only r3c1 for it. */
const SINGLES = { r4c8: '8', r8c4: '5' }

async function drawHint(app: App) {
  for (const name of ['Hint', 'Which technique?', 'Show the step']) await app.button(name).click()
  return app.region('Hint')
}

test('a hint that is followed in centre marks is not given again @slow', async ({ app }) => {
  await type(app, SINGLES)
  const hint = await drawHint(app)
  await expect(hint).toContainText('1 leaves r9c1 and r9c2')
  await expect(hint).toContainText('The next digit is 2 steps away.')
  await type(app, { r9c1: 'Control+Digit6' })
  await drawHint(app)
  await expect(hint).toContainText('the only place left for a 1 is r3c1')
  await expect(hint).toContainText('This relies on your centre marks in r9c1.')
  await app.page.getByLabel('Auto candidates').check()
  await expect(await drawHint(app)).toContainText('1 leaves r9c1 and r9c2')
})

test('a drawn elimination stays while it is copied into the notes @slow', async ({ app }) => {
  await type(app, SINGLES)
  const hint = await drawHint(app)
  await type(app, { r9c4: 'Shift+Digit1', r9c6: 'Shift+Digit1' })
  await expect(hint).toContainText('1 leaves r9c1 and r9c2')
  await app.expectCell('r9c4', 'empty, corner marks 1')
  await expect(hint).toContainText('Press Hint when you have noted this one.')
  await app.press('Control+z', 'Control+z')
  await expect(app.button('Apply it')).toBeVisible()
  await app.press('Control+z')
  await expect(hint).not.toContainText('1 leaves')
})

test('a hint that comes back names the mark that was left @slow', async ({ app }) => {
  await type(app, SINGLES)
  const hint = await drawHint(app)
  await type(app, { r9c1: 'Control+Digit1 Control+Digit6' })
  await app.button('Hint').click()
  await expect(hint).toContainText('You still have the 1 in r9c1, which an earlier hint ruled out.')
})

test('a note that a digit hides says why, until the next move', async ({ app }) => {
  const told = app.page.getByText('Your 8 in r4c8 rules out the 8 in r4c9')
  await type(app, { r4c8: '8', r4c9: 'Control+Digit8' })
  await expect(told).toBeVisible()
  await app.press('Control+Digit2')
  await app.expectCell('r4c9', 'empty, centre marks 2')
  expect(await told.count()).toBe(0)
})

test('a step that corner marks show is passed over @slow', async ({ app }) => {
  await type(app, { ...SINGLES, r9c4: 'Shift+Digit1', r9c6: 'Shift+Digit1' })
  const hint = await drawHint(app)
  await expect(hint).toContainText('the only place left for a 1 is r3c1')
  await expect(hint).toContainText('As your corner marks already show, 1 leaves r9c1 and r9c2.')
  await app.expectCell('r9c4', 'empty, corner marks 1')
})

test('notes without the answer are questioned once, and the hint goes on @slow', async ({
  app,
}) => {
  await type(app, { r1c1: 'Control+Digit6 Control+Digit9 Control+Digit9' })
  await app.button('Hint').click()
  const hint = app.region('Hint')
  await expect(hint).toContainText('Are your centre marks in r1c1 unfinished, or wrong?')
  await expect(hint).not.toContainText('9')
  await expect(app.button('Which technique?')).toBeVisible()
  await app.menu('stop')
  await app.button('Hint').click()
  await expect(hint).toContainText('Look at')
  await expect(hint).not.toContainText('unfinished')
  await app.menu('stop')
  await app.menu('apply-basics')
  await expect(app.page.getByText(/Nothing was changed.*Hint says where/)).toBeVisible()
  await app.button('Hint').click()
  await expect(hint).toContainText('Are your centre marks in r1c1 unfinished, or wrong?')
})

test('a wrong digit is erased alone', async ({ app }) => {
  await type(app, { r1c1: '6', ...SINGLES })
  for (const name of ['Hint', 'Show where']) await app.button(name).click()
  await expect(app.button('Go back to before it (3 moves)')).toBeVisible()
  await app.button('Erase it').click()
  await app.expectCell('r1c1', 'empty')
  await app.expectCell('r4c8', '8')
  await app.expectCell('r8c4', '5')
})

base('where no one digit is to blame, going back is offered at once', async ({ launch, file }) => {
  // Each solution has one digit in both r1c1 and r3c2.
  const app = await launch(file('two.txt', '..343412..434321'))
  await play(app)
  await type(app, { r1c1: '1', r3c2: '2' })
  await app.button('Hint').click()
  await expect(app.region('Hint')).toContainText('your entries together rule out every one')
  await expect(app.region('Hint')).not.toContainText('Show where')
  await app.button('Take it back').click()
  await app.expectCell('r1c1', '1')
  await app.expectCell('r3c2', 'empty')
})

base('in a Killer, cages are folded into hints and candidates @slow', async ({ launch, file }) => {
  const puzzle = generate({ box: [3, 3], seed: 3, killer: true })!
  const app = await launch(file('killer.jsonl', record(puzzle)))
  await play(app)
  const withCandidates = app.page.getByRole('gridcell', { name: /candidates/ })
  const hint = await drawHint(app)
  await expect(hint).toContainText('Innie or Outie')
  await expect(withCandidates).toHaveCount(0)
  while (!(await hint.textContent())?.includes('First, from the cage sums')) {
    await app.button('Apply it').click()
    await drawHint(app)
  }
  await expect(hint).toContainText('can only be {')
  await expectAccessibleInBothThemes(app)

  await app.page.getByLabel('Auto candidates').check()
  const six = puzzle.cages!.find(({ sum, cells }) => sum === 6 && cells.length === 3)!
  await app.expectCell(cellName(9, six.cells[0]), /candidates 1 2 3, in the 6 cage/)
})
