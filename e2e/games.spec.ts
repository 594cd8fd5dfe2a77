import { emptyPuzzle } from '../src-shared/model/puzzle'
import { puzzleOf } from '../src-shared/testing/puzzles'
import { type App, expect, test } from './app'
import { linesOf, paneOf } from './library'
import { play, type } from './playing'
import { solutionOf, TRICKY } from './puzzles'
import { expectAccessibleInBothThemes } from './themes'

const inView = (app: App, name: string) =>
  expect(
    app.page.getByRole('group', { name: 'View' }).getByRole('button', { pressed: true }),
  ).toHaveText(name)

const level = (app: App, name: string) => app.page.getByRole('dialog').getByRole('button', { name })

/** Types the solution of a 4x4 that nobody has touched. */
async function solveSmall(app: App) {
  await expect(app.page.getByRole('gridcell')).toHaveCount(16)
  const givens = await app.digits()
  for (const [cell, digit] of solutionOf({ ...emptyPuzzle([2, 2]), givens }).entries()) {
    if (!givens[cell]) await type(app, { [`r${(cell >> 2) + 1}c${(cell % 4) + 1}`]: `${digit}` })
  }
}

async function revealAll(app: App) {
  await type(app, { r1c1: 'Control+a Control+Shift+I' })
  await expect(app.button('Next puzzle')).toBeVisible()
}

test('the first launch offers an easy puzzle and three choices, until one is made @slow', async ({
  launch,
}) => {
  const first = await launch()
  await expect(first.region('Welcome').getByRole('button')).toHaveText([
    'Play this puzzle',
    'Watch it solved',
    'Bring your own',
    'Learn the rules',
  ])
  await expect(first.region('Verdict')).toContainText('Easy')
  await first.expectCell('r1c2', 'empty')
  await expect(paneOf(first).pane).not.toContainText(/Single|Wing/)
  await expectAccessibleInBothThemes(first)
  await first.button('Bring your own').click()
  await first.button('Type it in').click()
  await first.button('Cancel').click()
  await first.electron.close()

  // By keyboard alone.
  const second = await launch()
  await expect(second.button('Play this puzzle')).toBeFocused()
  await second.press('Enter')
  await expect(second.page.getByRole('grid')).toBeFocused()
  await second.press('5')
  await second.expectCell('r1c2', '5')
  await second.electron.close()

  const app = await launch()
  await app.expectCell('r1c2', '5')
  await expect(app.region('Welcome')).toBeHidden()
})

test('new games lead on from finish to finish, and their statistics outlive a restart @slow', async ({
  launch,
}) => {
  const first = await launch()
  const { heading } = paneOf(first)
  await first.button('New game').click()
  await first.page.getByLabel('Kind').selectOption('4x4')
  await expectAccessibleInBothThemes(first)
  await level(first, 'Easy').click()
  await expect(heading).toHaveText(/^Easy 4x4 #\d+$/)
  const title = (await heading.textContent())!
  await first.button('Hint').click()
  await expect(first.button('Which technique?')).toBeVisible()
  await first.button('Watch').click()
  await first.button('Next step').click()
  await expect(first.region('Current step')).toContainText('Step 1')
  await play(first)
  await solveSmall(first)
  await expect(first.region('Hint')).toContainText(
    /Solved in \d:\d\d.*1 hint and 1 look at the solver.*Best for Easy.*with help/s,
  )

  await first.press('Enter')
  await expect(first.button('Hint')).toBeVisible()
  await expect(heading).toHaveText(/^Easy 4x4 #\d+$/)
  await expect(heading).not.toHaveText(title)
  await solveSmall(first)
  await expect(first.region('Hint')).toContainText(/Your new best.*No hints/s)
  await expectAccessibleInBothThemes(first)
  // The same puzzle does not count again.
  await first.button('Start again').click()
  await revealAll(first)
  await first.electron.close()

  const app = await launch()
  await app.menu('statistics')
  const row = app.page.getByRole('table', { name: '4x4' }).getByRole('row').last()
  await expect(row.getByRole('cell')).toHaveText(['Easy', '2', '1', /^\d:\d\d$/, /^\d:\d\d$/])
  await expectAccessibleInBothThemes(app)
  await app.press('Escape')
  await app.menu('show-games')
  const year = `${new Date().getFullYear()}`
  await expect(paneOf(app).rows).toHaveText([new RegExp(year), new RegExp(`${title}.*${year}`)])
  await expect(paneOf(app).selected).toHaveAttribute('aria-posinset', '1')
  await app.button('Next puzzle').click()
  await expect(app.button('Hint')).toBeVisible()
  await type(app, { r1c1: 'Control+Shift+Digit2' })
  await app.expectCell('r1c1', /colour 2/)
  await expect(paneOf(app).rows).toHaveCount(3)
})

test('the puzzle of the day is the same all day, and keeps its game @slow', async ({ launch }) => {
  const app = await launch()
  const { heading } = paneOf(app)
  await app.page.clock.setFixedTime(new Date(2027, 0, 4, 9))
  await app.menu('daily')
  await expect(heading).toHaveText('Daily, 4 Jan 2027')
  await revealAll(app)
  await app.button('Next puzzle').click()
  await expect(heading).toHaveText(/^Easy #\d+$/)
  await app.button('New game').click()
  await level(app, 'Puzzle of the day Easy, solved').click()
  await expect(app.region('Hint')).toContainText('Solved')

  await app.page.clock.setFixedTime(new Date(2027, 0, 10, 9))
  await app.menu('daily')
  await expect(heading).toHaveText('Daily, 10 Jan 2027')
  await expect(app.region('Verdict')).toContainText('Expert')
})

test('a variant is chosen in New game, is counted apart, and leads on to another @slow', async ({
  launch,
}) => {
  const app = await launch()
  const { heading } = paneOf(app)
  await app.button('New game').click()
  await app.page.getByLabel('Kind').selectOption('6x6')
  await app.page.getByLabel('Variant', { exact: true }).selectOption('Thermo')
  await expect(app.page.getByRole('dialog')).toContainText(/rise along a thermometer/)
  await app.page.getByLabel('Rule 2 of the mix').selectOption('Windoku')
  await expect(app.page.getByRole('dialog').getByRole('alert')).toContainText('Windoku needs a 4x4')
  await expect(level(app, 'Medium Simple steps')).toBeDisabled()
  await app.page.getByLabel('Rule 2 of the mix').selectOption('X')
  await expectAccessibleInBothThemes(app)
  await level(app, 'Medium Simple steps').click()
  await expect(heading).toHaveText(/^Medium 6x6 X Thermo #\d+$/)
  const title = (await heading.textContent())!
  await revealAll(app)
  await app.button('Next puzzle').click()
  await expect(heading).not.toHaveText(title)
  await expect(heading).toHaveText(/^Medium 6x6 X Thermo #\d+$/)
  await app.menu('statistics')
  await expect(app.page.getByRole('table')).toHaveAccessibleName('6x6 X Thermo')
})

test('a puzzle opens in Watch only for someone who is just watching @slow', async ({
  launch,
  file,
}) => {
  const first = await launch(file('six.txt', linesOf(1, 2, 3, 4, 5, 6)))
  const open = async (app: App, place: number, view: string) => {
    await paneOf(app)
      .rows.nth(place - 1)
      .click()
    await expect(paneOf(app).heading).toHaveText(`six.txt #${place}`)
    await inView(app, view)
  }
  await open(first, 2, 'Watch')
  await first.button('Edit').click()
  await open(first, 3, 'Play')
  await revealAll(first)
  await first.button('Watch it solved').click()
  await open(first, 2, 'Play')
  await revealAll(first)
  await first.button('Next puzzle').click()
  await expect(paneOf(first).heading).toHaveText('six.txt #4')
  await type(first, { r1c1: 'v 1 z' })
  await first.button('Watch').click()
  await inView(first, 'Watch')
  await first.electron.close()

  const app = await launch()
  await inView(app, 'Watch')
  await open(app, 5, 'Play')
  await app.button('Watch').click()
  await open(app, 6, 'Watch')
  // A game that is under way is never spoiled.
  await open(app, 4, 'Play')
})

test('digits are checked and revealed, with or without warnings of conflicts @slow', async ({
  launch,
  file,
}) => {
  const solution = solutionOf(puzzleOf(TRICKY))
  const app = await launch(file('tricky.txt', TRICKY))
  const status = app.region('Hint')
  await play(app)
  await app.button('Check grid').click()
  await expect(status).toHaveText('Fill in a digit, and then check it.')
  await type(app, { r1c1: '6', r9c4: `${solution[75]} Control+Enter` })
  await expect(status).toHaveText(`The ${solution[75]} in r9c4 is right.`)
  await app.expectCell('r1c1', '6')
  await app.button('Check grid').click()
  await expect(status).toHaveText('The 6 in r1c1 is wrong. The other is right.')
  await app.button('Hint').click()
  await app.button('Show where').click()
  await expect(app.button('Erase it')).toBeVisible()
  await app.press('Delete')
  await app.expectCell('r1c1', '6, in conflict')
  await app.cell('r1c1').click()
  await app.button('Reveal cell').click()
  await expect(status).toHaveText('Revealed the 9 in r1c1.')
  await app.expectCell('r1c1', '9')

  await type(app, { r1c2: '3' })
  await expect(status).toContainText('3')
  await app.menu('preferences')
  await app.page.getByLabel('Warn when a digit').uncheck()
  await app.press('Escape')
  await app.expectCell('r1c2', '3')
  await expect(status).toBeEmpty()
})

test('a pause, or any dialog, hides the board and stops the clock @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('tricky.txt', TRICKY))
  await expect(app.page.getByRole('grid')).toBeVisible()
  await app.page.clock.install()
  await play(app)
  const timer = app.page.locator('[role=timer]')
  const cover = app.page.getByText('the board is hidden')
  await type(app, { r1c1: '9' })
  for (const [stop, resume] of [
    ['Alt+p', 'Alt+p'],
    ['Control+,', 'Escape'],
  ]) {
    await app.press(stop)
    await expect(cover).toBeVisible()
    const [covered, board] = await Promise.all(
      [cover, app.page.locator('#board')].map((each) => each.boundingBox()),
    )
    expect(covered!.x <= board!.x && covered!.x + covered!.width >= board!.x + board!.width).toBe(
      true,
    )
    const time = (await timer.textContent())!
    await app.page.clock.runFor(5000)
    await expect(timer).toHaveText(time)
    await app.press(resume)
    await expect(cover).toBeHidden()
    await app.page.clock.runFor(5000)
    await expect(timer).not.toHaveText(time)
  }
})

test('a small window folds the collection, and no message covers the board or outlives its puzzle @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('two.txt', linesOf(1, 2)))
  await play(app)
  await app.resize(900, 600)
  await expect(paneOf(app).pane).toBeHidden()
  const board = () => app.page.getByRole('grid').boundingBox()
  expect((await board())!.width).toBeGreaterThan(450)

  const alert = app.page.getByRole('alert')
  await app.paste('no puzzle')
  for (const pane of ['Side pane', 'Collection pane', 'Side pane']) {
    const [a, b] = [(await alert.boundingBox())!, (await board())!]
    expect(a.x + a.width <= b.x || a.x >= b.x + b.width || a.y >= b.y + b.height).toBe(true)
    await app.button(pane).click()
  }
  await paneOf(app).rows.last().click()
  await expect(alert).toHaveCount(0)
})
