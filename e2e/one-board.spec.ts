// Play's tools, the ways between Watch and Play, and how the pointer and the keyboard reach the board.
import { whatIf } from '../src-shared/analysis/what-if'
import type { Supposition } from '../src-shared/model/consequences'
import { cellName } from '../src-shared/model/notation'
import { Position } from '../src-shared/model/position'
import { emptyPuzzle } from '../src-shared/model/puzzle'
import { puzzleOf } from '../src-shared/testing/puzzles'
import { expect, test as base, type App } from './app'
import { play, type } from './playing'
import { record, solutionOf, TRICKY } from './puzzles'
import { stepsPaneOf } from './watching'

const PUZZLE = puzzleOf(TRICKY)
const SOLUTION = solutionOf(PUZZLE)

const test = base.extend<{ app: App }>({
  app: async ({ launch, file }, use) => {
    const app = await launch(file('tricky.txt', TRICKY))
    await app.expectCell('r1c3', 'given 3')
    await play(app)
    await use(app)
  },
})

/** Where a candidate stands in its cell of a 9x9. */
async function spot(app: App, cell: string, digit: number) {
  const { width } = (await app.cell(cell).boundingBox())!
  const along = (i: number) => width * (0.06 + ((i + 0.5) * 0.88) / 3)
  return { position: { x: along((digit - 1) % 3), y: along(Math.floor((digit - 1) / 3)) } }
}

const labels = (app: App) =>
  app.page.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel))

const expectSelected = (app: App, cell: string) =>
  expect(app.cell(cell)).toHaveAttribute('aria-selected', 'true')

test('singles and basics are one move each, and say what they did @slow', async ({ app }) => {
  await type(app, { r1c1: 'Shift+Digit9' })
  const before = await labels(app)
  await expect(app.button('Fill in singles')).toBeHidden()
  await app.page.getByText('Tools', { exact: true }).click()
  await app.button('Fill in singles').click()
  await expect(app.page.getByText(/^\d+ digits filled in, in one move/)).toBeVisible()
  const singles = await labels(app)
  await app.menu('fill-singles')
  await expect(app.page.getByText('There is no single to fill in.')).toBeVisible()
  await app.menu('apply-basics')
  await expect.poll(() => labels(app)).not.toEqual(singles)
  expect((await app.digits()).filter((digit, cell) => digit && digit !== SOLUTION[cell])).toEqual(
    [],
  )
  await app.press('Control+z')
  await expect.poll(() => labels(app)).toEqual(singles)
  await app.press('Control+z')
  await expect.poll(() => labels(app)).toEqual(before)
})

test('a wrong position is left alone by the tools, which say why @slow', async ({ app }) => {
  await type(app, { r1c1: '6', r9c1: '1', r4c8: '4', r5c9: '3' })
  const before = await labels(app)
  await app.menu('apply-basics')
  await expect(app.page.getByText(/Nothing was changed\. .* has no/)).toBeVisible()
  await app.menu('path-from-here')
  await expect(app.page.getByText('Your position has a mistake')).toBeVisible()
  expect(await labels(app)).toEqual(before)
})

test('what if finds a contradiction, which is dropped or kept', async ({ app }) => {
  const [cell, digit] = Position.of(PUZZLE)
    .candidatesIn([...SOLUTION.keys()])
    .find((each) => (whatIf(PUZZLE, each) as Supposition).refutation?.cases![0].steps.length)!
  const name = cellName(9, cell)
  const pane = app.region('What if')
  await app.press('Control+u')
  const before = await labels(app)
  await app.menu('what-if')
  await expect(pane).toContainText('Suppose a candidate')
  await app.cell(name).click(await spot(app, name, digit))
  await expect(pane).toContainText('A contradiction')
  await app.expectCell(name, `empty, supposed ${digit}`)
  await expect(app.page.getByRole('gridcell', { name: /single 1\b/ })).toHaveCount(1)
  await app.button(/Only the \d+ needed/).click()
  await expect(pane).toContainText(`So ${digit} leaves ${name}`)
  await app.button('Drop it all').click()
  await expect(app.button('Undo')).toBeDisabled()
  expect(await labels(app)).toEqual(before)

  await app.press('Control+Shift+W')
  await expect(pane).toBeVisible()
  await app.press(`${SOLUTION[cell]}`)
  await expect(pane).toContainText('Nothing is proved')
  await app.press(`${digit}`)
  await expect(pane).toContainText('A contradiction')
  await app.button(/Only the \d+ needed/).click()
  await app.press('Enter')
  await app.expectCell(name, before[cell]!.slice(6).replace(` ${digit}`, ''))
  await app.button('Undo').click()
  await expect.poll(() => labels(app)).toEqual(before)
})

base('what if finds a cage that cannot be made', async ({ launch, file }) => {
  const killer = { ...emptyPuzzle([3, 3]), cages: [{ sum: 10, cells: [0, 1] }] }
  const app = await launch(file('cage.jsonl', record(killer)))
  await play(app)
  await app.cell('r1c1').click()
  await app.menu('what-if')
  await app.button('Suppose 5 in r1c1').click()
  await expect(app.region('What if')).toContainText(/the 10 cage.* cannot be filled/)
})

test('the solver goes on from the game, and neither loses its place @slow', async ({ app }) => {
  const { current } = stepsPaneOf(app)
  await app.button('Watch').click()
  for (let i = 0; i < 2; i++) await app.button('Next step').click()
  await expect(current).toContainText('Step 2 ')
  const watched = await labels(app)
  await play(app)
  await type(app, { r1c1: '9', r1c2: `Control+Digit${SOLUTION[1]}` })
  const game = await labels(app)

  await app.menu('path-from-here')
  await expect(app.region('From your game')).toBeVisible()
  await expect(current).toContainText('Step 1 ')
  await app.expectCell('r1c1', '9')
  await app.expectCell('r1c2', `empty, candidates ${SOLUTION[1]}`)
  await app.button('Puzzle’s own path').click()
  await expect(current).toContainText('Step 2 ')
  expect(await labels(app)).toEqual(watched)

  await play(app)
  await app.press('Control+l')
  const all = app.region('All steps here')
  await all.getByText('Naked Single').click()
  await all.getByRole('button', { name: /^r1c2 is \d/ }).click()
  await app.button('Take into game').click()
  await app.expectCell('r1c2', `${SOLUTION[1]}`)
  await app.button('Undo').click()
  await expect.poll(() => labels(app)).toEqual(game)
  await app.button('Watch').click()
  await expect(current).toContainText('Step 2 ')
})

test('why not is asked of the game by key or by click, and enters nothing @slow', async ({
  app,
}) => {
  await app.cell('r1c1').click()
  await app.menu('why-not')
  await expect(app.region('Current step')).toContainText('Click a candidate')
  await app.press('9')
  await expect(app.region('Selection')).toContainText('it is the answer in r1c1')
  await app.cell('r1c1').click(await spot(app, 'r1c1', 6))
  await expect(app.region('Preview')).toContainText('6 from r1c1')
  await app.button('Back to my game').click()
  await expect(app.button('Undo')).toBeDisabled()
})

test('playing on from a step takes its candidates, and asks before it replaces a game @slow', async ({
  app,
}) => {
  const pane = stepsPaneOf(app)
  await type(app, { r1c1: 'Shift+Digit6' })
  const game = await labels(app)
  await expect(app.page.getByRole('timer')).not.toHaveText('0:00')
  await app.button('Watch').click()
  await pane.whole()
  await app.button('Crux').click()
  const watched = await labels(app)
  await app.button('Play on from here').click()
  await app.button('Cancel').click()
  await app.menu('play-on')
  await app.button('Play on').click()
  expect(await app.page.getByRole('timer').textContent()).not.toBe('0:00')
  await expect(app.button('Your earlier game')).toBeVisible()
  expect(await labels(app)).toEqual(
    watched.map((each) => each!.replace('candidates', 'centre marks')),
  )
  await app.press('Control+u')
  await expect.poll(() => labels(app)).toEqual(watched)
  await app.press('Control+u', 'Control+z')
  await expect.poll(() => labels(app)).toEqual(game)
})

test('a double click removes no bookmark that it was not aimed at', async ({ app }) => {
  const removers = app.button(/^Remove the bookmark/)
  await app.page.getByText('Tools', { exact: true }).click()
  await app.button('Add a bookmark').click()
  await app.button('Add a bookmark').dblclick()
  await expect(removers).toHaveCount(3)
  await removers.first().dblclick()
  await expect(removers).toHaveCount(2)
})

test('candidates are struck, placed and coloured by pointer, and never by a plain click @slow', async ({
  app,
}) => {
  await app.press('Control+u')
  const cell = app.cell('r1c1')
  const [six, nine] = [await spot(app, 'r1c1', 6), await spot(app, 'r1c1', 9)]
  for (let i = 0; i < 2; i++) await cell.click(six)
  await expect(app.page.getByRole('grid')).toHaveAttribute(
    'title',
    /Right-click to strike out the 6/,
  )
  await expect(app.button('Undo')).toBeDisabled()
  await cell.click({ ...six, button: 'right' })
  await app.expectCell('r1c1', 'empty, candidates 9')
  await cell.click({ ...six, button: 'right' })
  await app.press('b')
  await cell.click(six)
  await app.expectCell('r1c1', 'empty, candidates 6 9, the 6 in colour 1')
  await app.press('z')
  await cell.dblclick(nine)
  await app.expectCell('r1c1', '9')

  await app.press('Control+u')
  await type(app, { r3c1: 'Control+Digit1 Control+Digit5 Control+Digit6' })
  await app.cell('r3c1').click({ button: 'right' })
  await app.expectCell('r3c1', 'empty, centre marks 1 6')
  await type(app, { r3c2: 'Control+Digit4' })
  await app.cell('r3c2').dblclick()
  await app.expectCell('r3c2', '4')
})

test('several digits are highlighted at once, each in its own colour @slow', async ({ app }) => {
  const colours = async () =>
    new Set(
      await app.page
        .locator('main rect.digit')
        .evaluateAll((all) => all.map((each) => getComputedStyle(each).fill)),
    ).size
  await app.press('F5', 'Shift+F7')
  await expect.poll(colours).toBe(2)
  await app.button('Highlight the 1s').click()
  await expect.poll(colours).toBe(3)
  await app.button('Highlight the 5s').click()
  await expect.poll(colours).toBe(2)
  await app.press('F3')
  await expect.poll(colours).toBe(1)
})

test('after a click on any control, arrows and digits reach the board @slow', async ({ app }) => {
  const list = app.page.getByLabel('Highlight', { exact: true })
  const presses = [
    () => app.page.getByText('Tools', { exact: true }).click(),
    ...['Hint', 'Digit', 'Add a bookmark', 'Play'].map((name) => () => app.button(name).click()),
    () => app.page.getByLabel('Auto candidates').click(),
    () => app.page.getByRole('timer').click(),
    async () => {
      // A real click would open the system's own list, which takes no keys from a test.
      await list.dispatchEvent('pointerdown')
      await list.focus()
      await list.selectOption('The 5s')
    },
  ]
  for (const press of presses) {
    await app.cell('r3c1').click()
    await press()
    await app.press('4')
    await app.expectCell('r3c1', /^r3c1, 4/)
    await app.press('Delete', 'ArrowDown')
    await expectSelected(app, 'r4c1')
  }
  // Reached by keyboard, the list keeps its own arrows.
  await list.focus()
  await app.press('ArrowDown', '9')
  await expect(app.button('Highlight the 6s')).toHaveAttribute('aria-pressed', 'true')
  await app.expectCell('r4c1', '9')

  await app.button('Edit').click()
  await app.button('Givens').click()
  await app.press('ArrowRight')
  await expectSelected(app, 'r4c2')
})

test('Enter goes from the list to the board, where typing needs no selection', async ({ app }) => {
  await app.page.getByRole('listbox', { name: 'Puzzles' }).press('Enter')
  await expect(app.page.getByRole('grid')).toBeFocused()
  await app.press('Shift+Tab', 'Tab', '9')
  await app.expectCell('r1c1', '9')
})
