import { generate } from '../src-shared/generate/generate'
import { expect, test } from './app'
import { FORUM_CHAIN, FORUM_PUZZLE, partsOf, reachForumPosition } from './drawing'
import { play, type } from './playing'
import { needing, record, TRICKY } from './puzzles'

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
