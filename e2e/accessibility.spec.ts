import { generate } from '../src-shared/generate/generate'
import { emptyPuzzle } from '../src-shared/model/puzzle'
import { randomPuzzle } from '../src-shared/testing/puzzles'
import { expect, test } from './app'
import { FORUM_CHAIN, FORUM_PUZZLE, partsOf, reachForumPosition } from './drawing'
import { enterRules } from './entering'
import { paneOf } from './library'
import { drawPicture } from './pictures'
import { play, type } from './playing'
import { needing, record, TRICKY } from './puzzles'
import { expectAccessibleInBothThemes } from './themes'

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing serious in the ${colorScheme} theme${colorScheme === 'dark' ? ' @slow' : ''}`, async ({
    launch,
    file,
  }) => {
    const app = await launch(file('chain.jsonl', record(needing('xy-chain'))))
    await app.page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    await app.page.getByRole('tree', { name: 'Steps' }).getByText('XY-Chain').first().click()
    await app.button(/Walk through it/).click()
    await app.button('All steps here').click()
    await app.region('All steps here').getByText('XY-Chain').click()
    await app.expectAccessible()

    for (const command of ['choose-techniques', 'shortcuts', 'preferences', 'new-grid'] as const) {
      await app.menu(command)
      await expect(app.page.getByRole('dialog')).toBeVisible()
      await app.expectAccessible()
      await app.press('Escape')
      await expect(app.page.getByRole('dialog')).toHaveCount(0)
    }

    await app.paste(record(generate({ box: [2, 3], seed: 1, killer: true })!))
    await expect(app.page.getByRole('gridcell')).toHaveCount(36)
    await app.cell('r1c1').click()
    await app.expectAccessible()
    await app.button('Play').click()
    await app.button('Colour').click()
    for (const name of ['Hint', 'Which technique?', 'Show the step']) await app.button(name).click()
    await app.expectAccessible()
    await app.button('Edit').click()
    await app.button('Cages').click()
    await app.expectAccessible()

    await app.paste(`..9${TRICKY.slice(3)}`)
    await app.button('Show why').click()
    await expect(app.page.getByRole('group', { name: 'Repairs' })).toBeVisible()
    await app.expectAccessible()
  })

  test(`nor in a player's own reasoning, in the ${colorScheme} theme @slow`, async ({
    launch,
    file,
  }) => {
    const app = await launch(file('forum.txt', FORUM_PUZZLE))
    const { review, field, links } = partsOf(app)
    await app.page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    await reachForumPosition(app)
    await app.expectAccessible()
    await field.fill(FORUM_CHAIN)
    await expect(review).toContainText('Proved')
    await app.button('Keep this drawing').click()
    await app.button('Almost locked set').click()
    await app.cell('r7c9').click()
    await app.expectAccessible()
    await field.fill(FORUM_CHAIN.replace('r2c12', 'r2c1'))
    await expect(review).toContainText('Not proved')
    await links.first().focus()
    await app.press('ArrowDown')
    await expect(links.nth(1)).toBeFocused()
    await app.expectAccessible()
    await app.button('Pattern').click()
    await app.cell('r7c9').click()
    await app.press('r', '5')
    await expect(review.getByRole('heading')).toBeVisible()
    await app.expectAccessible()
  })
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`Play’s tools pass axe in the ${colorScheme} theme @slow`, async ({ launch, file }) => {
    const app = await launch(file('tricky.txt', TRICKY))
    await app.page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    await play(app)
    await type(app, { r4c8: '8 Control+u F1 Shift+F2' })
    await app.page.getByText('Tools', { exact: true }).click()
    await app.expectAccessible()
    await app.button('What if…').click()
    await app.cell('r1c1').click()
    await app.button('Suppose 6 in r1c1').click()
    await app.button('Walk through it').click()
    await app.expectAccessible()
    await app.button('Drop it all').click()
    await app.button('Why not…').click()
    await expect(app.region('From your game')).toBeVisible()
    await app.expectAccessible()
    await app.button('Puzzle’s own path').click()
    await app.button('Play on from here').click()
    await expect(app.page.getByRole('dialog')).toBeVisible()
    await app.expectAccessible()
  })
}

test('nor in the rarer panels and dialogs, in either theme @slow', async ({ launch, file }) => {
  test.setTimeout(600_000)
  const app = await launch(file('tricky.txt', TRICKY))
  const { page } = app
  const dialog = page.getByRole('dialog')
  await page.emulateMedia({ reducedMotion: 'reduce' })
  const check = (text: string | RegExp) =>
    test.step(`${text}`, async () => {
      await expect(page.getByText(text).first()).toBeVisible()
      await expectAccessibleInBothThemes(app)
    })
  const checkDialog = async (text: string | RegExp) => {
    await check(text)
    await dialog.getByRole('button', { name: 'Close' }).click()
  }

  await app.button('All steps here').click()
  await app.region('All steps here').getByLabel('Sort').selectOption('outlook')
  await app.menu('last-step')
  await check('Copy as a forum post')

  await play(app)
  await type(app, { r1c1: '6 Control+b Control+i' })
  await check('There is a mistake')
  await app.menu('pause')
  await checkDialog('Resume')

  await app.menu('save-puzzle')
  await app.button('Save').click()
  await paneOf(app).choose('My puzzles')
  await expect(paneOf(app).switcher).toHaveText('My puzzles')
  await paneOf(app).choose('Delete the collection…')
  await checkDialog('cannot be brought back')

  await app.paste(record(randomPuzzle([3, 4], 1).puzzle))
  await app.cell('r12c12').click()
  await app.menu('zoom-in')
  await check('r12c12')

  await app.paste(record({ ...emptyPuzzle([2, 2]), rulesText: 'A long rule. '.repeat(80) }))
  await app.button('Show all the rules').click()
  await checkDialog('In the setter’s words:')
  await app.menu('diagnose')
  await checkDialog('Here are two of its solutions')

  const { choose, click, drag } = await enterRules(app, 6)
  await choose('Sandwich')
  await click(0, 2)
  await app.press('9', '9')
  await app.menu('setter-tools')
  await check('Spare clues')
  await choose('Jigsaw regions')
  await drag('r1c3', 'r1c4')
  await check('They take effect once')

  await app.menu('view-learn')
  await page
    .getByRole('option', { name: /^Hidden Single/ })
    .first()
    .click()
  await app.button('Practise').click()
  await check('Use this technique to fill one empty cell')
  for (const name of ['Give a clue', 'Where to look', 'Show answer']) await app.button(name).click()
  await check('This technique will come back later')

  await app.choose(file('blank.png', await drawPicture(page)))
  await app.menu('open-picture')
  await checkDialog('No grid was found')
})

test('Tab reaches the board and the button that advances', async ({ launch, file }) => {
  const app = await launch(file('tricky.txt', TRICKY))
  await app.expectCell('r1c3', 'given 3')
  const board = app.page.getByRole('grid')
  for (let tab = 0; tab < 30 && !(await board.evaluate((grid) => grid.matches(':focus'))); tab++)
    await app.press('Tab')
  await app.press('ArrowDown', 'ArrowDown')
  await expect(app.cell('r2c1')).toHaveAttribute('aria-selected', 'true')
  await app.press('Tab', 'Enter')
  await expect(app.region('Current step')).toContainText('Step 1 ')
})

test('at 200% zoom the board and its controls stay in the window', async ({ launch, file }) => {
  const app = await launch(file('tricky.txt', TRICKY))
  await app.expectCell('r1c3', 'given 3')
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(2),
  )
  await app.page.waitForFunction(() => innerWidth < 900)
  for (const part of [app.cell('r9c9'), app.button('Next step'), app.button('Side pane')]) {
    await expect(part).toBeInViewport({ ratio: 0.99 })
  }
  expect((await app.page.getByRole('grid').boundingBox())!.width).toBeGreaterThan(240)
})
