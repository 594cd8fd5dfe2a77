// Keyboards that are not American, menus as macOS drives them, and grids whose digits are letters.
import { emptyPuzzle } from '../src-shared/model/puzzle'
import { expect, test, type App } from './app'
import { linesOf, paneOf } from './library'
import { play, type } from './playing'
import { record, TRICKY } from './puzzles'

const [CTRL, SHIFT] = [2, 8]

/** A key as another layout sends it. Playwright's own keyboard is American. */
async function pressAs({ page }: App, key: string, code: string, modifiers = 0) {
  const session = await page.context().newCDPSession(page)
  for (const type of ['keyDown', 'keyUp'] as const)
    await session.send('Input.dispatchKeyEvent', { type, key, code, modifiers })
}

const LETTERED = record({ ...emptyPuzzle([4, 4]), symbols: 'letters' })

for (const [layout, z, x, a, g] of [
  ['Russian', 'я', 'ч', 'ф', 'п'],
  ['Greek', 'ζ', 'χ', 'α', 'γ'],
]) {
  test(`shortcuts and mode letters work on a ${layout} keyboard`, async ({ launch, file }) => {
    const app = await launch(file('tricky.txt', TRICKY))
    await play(app)
    await type(app, { r1c1: '9' })
    await pressAs(app, z, 'KeyZ', CTRL)
    await app.expectCell('r1c1', 'empty')
    await pressAs(app, x, 'KeyX')
    await expect(app.button('Corner')).toHaveAttribute('aria-pressed', 'true')
    await pressAs(app, a, 'KeyA', CTRL)
    await expect(app.page.getByRole('gridcell', { selected: true })).toHaveCount(81)
    await pressAs(app, g, 'KeyG', CTRL)
    await expect(app.page.getByRole('dialog')).toContainText('Generate')
  })
}

test('a key that is a command erases nothing, and the panes fold without AltGr @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('tricky.txt', TRICKY))
  await play(app)
  await type(app, { r1c1: '9 Control+0' })
  await pressAs(app, '=', 'Digit0', SHIFT)
  await expect(app.button('Shrink the board')).toBeEnabled()
  await app.expectCell('r1c1', '9')
  await app.page.getByLabel('Auto candidates').check()
  await app.press('Control+z', 'Control+Shift+L', 'Control+Shift+R')
  await app.expectCell('r1c1', /empty/)
  for (const pane of ['Collection pane', 'Side pane'])
    await expect(app.button(pane)).toHaveAttribute('aria-pressed', 'false')
})

test('where letters are digits, Ctrl writes every one as a mark, and commands add Alt @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('letters.jsonl', LETTERED))
  await play(app)
  await app.press('Control+e')
  await expect(app.page.getByText('Add Alt for Edit (Ctrl+Alt+E)')).toBeVisible()
  const letters = [...'ABCDEFGHIJKLMNOP']
  await type(app, { r1c1: letters.map((letter) => `Control+${letter.toLowerCase()}`).join(' ') })
  await app.expectCell('r1c1', `empty, centre marks ${letters.join(' ')}`)
  await pressAs(app, 'у', 'KeyE')
  await app.expectCell('r1c1', 'E')
  const shown = () =>
    app.electron.evaluate(
      ({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('view-edit')!.accelerator,
    )
  await expect.poll(shown).toBe('CmdOrCtrl+Alt+E')
  await app.press('Control+Alt+e')
  await expect(app.button('Edit')).toHaveAttribute('aria-pressed', 'true')
  await expect.poll(shown).toBe('CmdOrCtrl+E')
})

test('the Edit menu acts on the text field that has the focus @slow', async ({ launch, file }) => {
  const app = await launch(file('tricky.txt', TRICKY))
  await play(app)
  await type(app, { r1c1: '9' })
  const field = app.page.getByLabel('Find by title')
  await field.click()
  await app.paste('tricky')
  await expect(field).toHaveValue('tricky')
  await app.menu('undo')
  await expect(field).toHaveValue('')
  await app.menu('redo')
  await expect(field).toHaveValue('tricky')
  await field.fill('other')
  await field.selectText()
  await app.menu('copy-puzzle')
  await expect.poll(() => app.clipboard()).toBe('other')
  await app.expectCell('r1c1', '9')
})

test('no menu item acts behind a dialog @slow', async ({ launch, file }) => {
  const app = await launch(file('tricky.txt', TRICKY))
  await play(app)
  await type(app, { r1c1: '9' })
  await app.menu('generate')
  const seed = app.page.getByLabel('Seed')
  await seed.click()
  await app.paste('42')
  await expect(seed).toHaveValue('42')

  await app.button('Cancel').focus()
  await app.paste(linesOf(1))
  await expect(app.page.getByText('Close the dialog first, to use Paste Puzzle.')).toBeVisible()
  for (const id of ['undo', 'restart', 'view-edit', 'export'] as const) await app.menu(id)
  await expect(app.page.getByText('Close the dialog first, to use Export')).toBeVisible()
  const canOpen = () =>
    app.electron.evaluate(
      ({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('open-file')!.enabled,
    )
  expect(await canOpen()).toBe(false)
  await app.press('Escape')
  await expect.poll(canOpen).toBe(true)
  await expect(paneOf(app).heading).toHaveText('tricky.txt')
  await app.expectCell('r1c1', '9')
})

test('a key that the page left alone does not come back as a command', async ({ launch, file }) => {
  const app = await launch(file('tricky.txt', TRICKY))
  await app.menu('view-steps')
  await expect(app.region('Current step')).toContainText('Ready when you are')
  await app.page.getByLabel('Find by title').click()
  await app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!
      .getMenuItemById('last-step')!
      .click({ triggeredByAccelerator: true }),
  )
  await app.menu('next-step')
  await expect(app.region('Current step')).toContainText('Step 1 ')
})

for (const [first, opened] of [
  ['print', 'another dialog'],
  ['preferences', 'the same one'],
] as const) {
  test(`a key that follows Esc at once opens ${opened}, which stays`, async ({ launch }) => {
    const app = await launch()
    await app.menu(first)
    // No real key can be timed to come before the closed dialog's own event.
    await app.page.getByRole('dialog').evaluate(async (dialog: HTMLDialogElement) => {
      dialog.requestClose()
      await Promise.resolve()
      const modifier = navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey'
      const init = { key: ',', code: 'Comma', [modifier]: true, bubbles: true }
      document.body.dispatchEvent(new KeyboardEvent('keydown', init))
      await new Promise((later) => requestAnimationFrame(() => requestAnimationFrame(later)))
    })
    await expect(app.page.getByRole('dialog', { name: 'Preferences' })).toBeVisible()
  })
}
