import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { randomPuzzle } from '../src-shared/testing/puzzles'
import { App, expect, ROOT, test } from './app'
import { paneOf } from './library'
import { GAME, play, textOf, type } from './playing'
import { record, TRICKY } from './puzzles'

async function enterNine(app: App) {
  await app.expectCell('r1c3', 'given 3')
  await play(app)
  await type(app, { r1c1: '9' })
}

for (const ending of ['quit', 'kill']) {
  test(`the game, its history and the settings come back after a ${ending} @slow`, async ({
    launch,
    file,
    userData,
  }) => {
    const first = await launch(file('tricky.txt', TRICKY))
    await enterNine(first)
    await first.press('ArrowRight', 'Control+Digit4', 'v', '3', 'Control+[')
    await expect(first.page.getByRole('timer')).not.toHaveText(/^0:0[01]$/)
    await first.expectCell('r1c2', 'empty, centre marks 4, colour 3')
    if (ending === 'quit') await first.electron.close()
    else {
      // Nothing asks for a save: it is on disk because every change is.
      await expect.poll(() => textOf(join(userData, GAME))).toMatch(/"colour":3.*"seconds":[1-9]/)
      await expect
        .poll(() => textOf(join(userData, 'settings.json')))
        .toContain('"showCollection":false')
      await first.kill()
    }

    const app = await launch()
    await app.expectCell('r1c2', 'empty, centre marks 4, colour 3')
    await expect(app.page.getByRole('timer')).not.toHaveText('0:00')
    await expect(app.button('Collection pane')).toHaveAttribute('aria-pressed', 'false')
    await app.press('Control+z', 'Control+z')
    await app.expectCell('r1c2', 'empty')
    await app.expectCell('r1c1', '9')
  })
}

test('a kill in the middle of typing never damages older work @slow', async ({
  launch,
  file,
  userData,
}) => {
  let app = await launch(file('tricky.txt', TRICKY))
  await enterNine(app)
  await expect.poll(() => textOf(join(userData, GAME))).toContain('"digit":9')
  await expect.poll(() => textOf(join(userData, 'desk.json'))).toContain('"view":"play"')
  for (const keys of [7, 19, 31]) {
    await app.cell('r3c3').click()
    for (let i = 0; i < keys; i++) await app.press(`Shift+Digit${1 + (i % 9)}`)
    await app.kill()
    app = await launch()
    await app.expectCell('r1c1', '9')
    await expect(app.page.getByRole('alert')).toHaveCount(0)
  }
})

test('a typed grid outlives a restart and the opening of another puzzle @slow', async ({
  launch,
}) => {
  const first = await launch()
  await first.menu('new-grid')
  await first.button('Create').click()
  await first.press('4')
  await first.expectCell('r1c1', 'given 4')
  await first.electron.close()

  const app = await launch()
  await app.expectCell('r1c1', 'given 4')
  await app.paste(TRICKY)
  await app.expectCell('r1c3', 'given 3')
  await app.menu('reopen-draft')
  await app.expectCell('r1c1', 'given 4')
})

test('a damaged file is set aside, and a newer one is left alone', async ({
  launch,
  file,
  userData,
}) => {
  const newer = '{"version":99,"anything":true}'
  file(`user-data/${GAME}`, newer)
  file('user-data/settings.json', '{"version":1,"cageTi')
  const app = await launch(file('tricky.txt', TRICKY))
  await enterNine(app)
  await expect(app.page.getByRole('alert')).toHaveText([
    /settings could not be read.*set aside/,
    /newer version/,
  ])
  await app.end()
  expect(textOf(join(userData, GAME))).toBe(newer)
  const aside = readdirSync(userData).find((name) => name.startsWith('settings.json.damaged'))!
  expect(textOf(join(userData, aside))).toBe('{"version":1,"cageTi')
})

test('a second launch hands its file to the first @slow', async ({ launch, file, userData }) => {
  const app = await launch()
  await expect(app.page.getByRole('gridcell')).toHaveCount(81)
  const electron = await app.electron.evaluate(() => process.execPath)
  const other = file('small.jsonl', record(randomPuzzle([2, 2], 1).puzzle))
  expect(spawnSync(electron, [...App.args(userData), other]).status).toBe(0)
  await expect(app.page.getByRole('gridcell')).toHaveCount(16)
})

test('a crashed page comes back to the saved position @slow', async ({
  launch,
  file,
  userData,
}) => {
  const app = await launch(file('tricky.txt', TRICKY))
  await enterNine(app)
  await expect.poll(() => textOf(join(userData, GAME))).toContain('"digit":9')
  await expect.poll(() => textOf(join(userData, 'desk.json'))).toContain('"view":"play"')
  await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const loaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await loaded
  })
  // Playwright's hold on a page ends with its crash, so the main process looks instead.
  const firstCell = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(
        `document.getElementById('cell-0')?.ariaLabel`,
      ),
    )
  await expect.poll(firstCell).toBe('r1c1, 9')
})

// Every later version must pass this with the fixture unchanged.
test('data saved in format 1 opens whole', async ({ launch, userData }) => {
  cpSync(join(ROOT, 'e2e/fixtures/saved-v1'), userData, { recursive: true })
  const app = await launch()
  await app.expectCell('r1c1', '9')
  await app.expectCell(
    'r1c2',
    'empty, corner marks 8, centre marks 4 6, the 4 in colour 2, colour 3',
  )
  await expect(app.page.getByRole('timer')).toHaveText(/^12:\d\d$/)
  await expect(app.page.getByRole('alert')).toHaveCount(0)
  await app.button('Redo').click()
  await app.expectCell('r1c2', '4, colour 3')
  await app.button('Move 1, 1 digit entered').click()
  await app.expectCell('r1c2', 'empty')

  await app.menu('reopen-draft')
  await app.expectCell('r1c2', 'empty, in the 3 cage at r1c1')
  await app.menu('choose-techniques')
  await expect(app.page.getByRole('checkbox', { name: 'Jellyfish', exact: true })).not.toBeChecked()
})

test('format 1, once changed and saved again, still holds everything @slow', async ({
  launch,
  userData,
}) => {
  cpSync(join(ROOT, 'e2e/fixtures/saved-v1'), userData, { recursive: true })
  const first = await launch()
  await first.button('Redo').click()
  await first.expectCell('r1c2', '4, colour 3')
  await first.electron.close()
  for (const name of [GAME, 'desk.json'])
    expect(textOf(join(userData, name))).toMatch(/^{"version":5,/)

  const app = await launch()
  await app.expectCell('r1c2', '4, colour 3')
  await expect(app.page.getByRole('timer')).toHaveText(/^1[23]:/)
  await expect(app.button('Move 1, 1 digit entered')).toBeVisible()
  await app.menu('show-grids')
  await expect(app.page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /4x4 Killer · 1 cage/,
  ])
})

// Every later version must pass this with the fixture unchanged.
test('data saved in format 2 opens whole @slow', async ({ launch, userData }) => {
  cpSync(join(ROOT, 'e2e/fixtures/saved-v2'), userData, { recursive: true })
  const app = await launch()
  const { rows, switcher, choose } = paneOf(app)
  await app.expectCell('r9c1', 'given 6')
  await expect(rows).toHaveText([/First/, /Second/])
  await app.menu('show-grids')
  await expect(app.page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Saved in format 2.*on the board/,
    /4x4 Killer/,
  ])
  await app.press('Escape')

  // The game was played before the edit, and has been started again after 500 moves and more.
  await play(app)
  await app.expectCell('r4c8', '8')
  await expect(app.page.getByRole('timer')).toHaveText(/^0:/)
  await app.press('Control+z', 'Control+z')
  await app.expectCell(
    'r1c2',
    'empty, corner marks 8, centre marks 4 6, the 4 in colour 2, colour 3',
  )
  await expect(app.page.getByRole('timer')).toHaveText(/^12:\d\d$/)
  await expect(app.button('Move 1, 1 digit entered')).toBeVisible()
  while (!(await app.cell('r1c1').getAttribute('aria-label'))!.startsWith('r1c1, 6'))
    await app.button('Undo').click({ timeout: 30_000 })

  await choose('Keepers')
  await expect(switcher).toHaveText('Keepers')
  await expect(rows).toHaveCount(2)
  await expect(app.page.getByRole('alert')).toHaveCount(0)
  await app.menu('choose-techniques')
  await expect(app.page.getByRole('checkbox', { name: 'Jellyfish', exact: true })).not.toBeChecked()
})

// Every later version must pass this with the fixture unchanged.
test('data saved in format 4 opens whole @slow', async ({ launch, userData }) => {
  cpSync(join(ROOT, 'e2e/fixtures/saved-v4'), userData, { recursive: true })
  const app = await launch()
  // The game was started again after a cell had been revealed.
  await app.expectCell('r9c9', /^r9c9, empty/)
  await app.button('Undo').click()
  await app.expectCell('r9c9', /^r9c9, \d/)
  await app.expectCell('r1c1', /colours 1 3/)
  await app.cell('r1c7').click()
  await expect(app.button('5+7+8')).toHaveAttribute('aria-pressed', 'true')
  await expect(app.button(/^Move 4,/)).toBeVisible()
  await type(app, { r1c1: 'Control+a Control+Shift+I' })
  await expect(app.region('Hint')).toContainText('81 revealed cells')

  await app.menu('statistics')
  const small = app.page.getByRole('table', { name: '4x4' }).getByRole('cell')
  await expect(small).toHaveText(['Easy', '1', '0', '0:05, with help', '0:05'])
  await app.press('Escape')
  await app.menu('preferences')
  await expect(app.page.getByLabel('Warn when a digit')).not.toBeChecked()
  await app.press('Escape')
  await app.page.clock.setFixedTime(new Date(2028, 0, 1))
  await app.menu('view-learn')
  await expect(app.page.getByText('position 2')).toBeVisible()
  for (const name of ['Hidden Single done', 'X-Wing due for review']) {
    await expect(app.page.getByRole('option', { name })).toBeVisible()
  }
  await expect(app.page.getByRole('alert')).toHaveCount(0)
})

// Every later version must pass this with the fixture unchanged.
test('data saved in format 5 opens whole @slow', async ({ launch, userData }) => {
  cpSync(join(ROOT, 'e2e/fixtures/saved-v5'), userData, { recursive: true })
  const app = await launch()
  const { heading, switcher } = paneOf(app)
  // A game is found by its puzzle's key, so this holds the keys of these rules too.
  await app.expectCell('r6c6', /^r6c6, 3/)
  // A collection of the user's own may have the name of one that came later with the app.
  await switcher.click()
  await app.page.getByRole('group', { name: 'My collections' }).getByText('Variants').click()
  await expect(heading).toHaveText('Saved in format 5')
  await app.menu('rule-tools')
  await expect(app.page.locator('summary', { hasText: 'Clues' })).toContainText('8')
  await app.page.locator('summary', { hasText: 'Rules text' }).click()
  await expect(app.page.getByRole('textbox', { name: 'Rules text' })).toHaveValue(
    'Mind the <b>loop</b>.',
  )
  await expect(app.page.getByRole('alert')).toHaveCount(0)
})
