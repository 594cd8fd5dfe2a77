// What happens while the disk takes nothing.
import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type App } from './app'
import { linesOf, paneOf } from './library'
import { GAME, play, textOf, type } from './playing'
import { TRICKY } from './puzzles'

const BLOCKER = 'a file where the folder should be'

async function playThreeMoves(app: App) {
  await play(app)
  await type(app, { r1c1: '9', r1c2: '4', r2c2: '1' })
  await expect(app.page.getByRole('alert')).toContainText('Your game could not be saved')
}

async function expectThreeMoves(app: App) {
  await play(app)
  for (const [cell, digit] of Object.entries({ r1c1: '9', r1c2: '4', r2c2: '1' }))
    await app.expectCell(cell, digit)
}

const closeWindow = (app: App) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())

for (const ending of ['at quit', 'by itself']) {
  test(`a failed save of a game that was left is made ${ending} @slow`, async ({
    launch,
    file,
  }) => {
    const blocker = file('user-data/games', BLOCKER)
    const book = file('two.txt', `${TRICKY}\n${linesOf(1)}`)
    const first = await launch(book)
    await playThreeMoves(first)
    await paneOf(first).rows.nth(1).click()
    await expect(paneOf(first).heading).toHaveText('two.txt #2')
    rmSync(blocker)
    if (ending === 'at quit') await first.electron.close()
    else {
      await expect(first.page.getByText('Saving works again')).toBeVisible()
      await expect(first.button('Not saved')).toBeHidden()
      await first.kill()
    }
    await expectThreeMoves(await launch(book))
  })
}

test('quitting with unsaved work asks, and can be cancelled or gone through with @slow', async ({
  launch,
  file,
}) => {
  file('user-data/games', BLOCKER)
  const app = await launch(file('tricky.txt', TRICKY))
  await playThreeMoves(app)
  const asked = await app.answer('Cancel')
  await closeWindow(app)
  await expect
    .poll(asked)
    .toEqual([expect.stringMatching(/^Your game could not be saved.*a file stands/)])
  await app.electron.evaluate(({ app }) => app.quit())
  await expect.poll(asked).toHaveLength(2)
  await expectThreeMoves(app)

  await app.answer('Quit Without Saving')
  await Promise.all([app.electron.waitForEvent('close'), closeWindow(app).catch(() => {})])
})

test('Try Again at quit saves, once it can @slow', async ({ launch, file }) => {
  const blocker = file('user-data/games', BLOCKER)
  const first = await launch(file('tricky.txt', TRICKY))
  await playThreeMoves(first)
  const asked = await first.answer('Try Again')
  await closeWindow(first)
  await expect.poll(asked).not.toEqual([])
  const closed = first.electron.waitForEvent('close')
  rmSync(blocker)
  await closed
  await expectThreeMoves(await launch(file('tricky.txt', TRICKY)))
})

test('a typed grid and a pasted list wait for the disk too @slow', async ({ launch, file }) => {
  const blockers = ['grids', 'lists'].map((name) => file(`user-data/${name}`, BLOCKER))
  const first = await launch()
  await first.menu('new-grid')
  await first.button('Create').click()
  await first.press('4')
  await first.expectCell('r1c1', 'given 4')
  await first.paste(linesOf(1, 2, 3))
  await expect(first.page.getByRole('alert')).toContainText('Your grid and the list could not be')
  await expect(paneOf(first).rows).toHaveCount(3)
  for (const blocker of blockers) rmSync(blocker)
  await first.electron.close()

  const app = await launch()
  await expect(paneOf(app).switcher).toHaveText('Pasted')
  await expect(paneOf(app).rows).toHaveCount(3)
  await app.menu('reopen-draft')
  await app.expectCell('r1c1', 'given 4')
})

test('a short write replaces neither a game nor an export @slow', async ({
  launch,
  file,
  userData,
}) => {
  test.skip(process.platform !== 'linux', 'It needs prlimit.')
  const app = await launch(file('two.txt', `${TRICKY}\n${linesOf(1, 2, 3, 4)}`))
  await play(app)
  await type(app, { r1c1: '9' })
  await expect.poll(() => textOf(join(userData, GAME))).toContain('"digit":9')
  // The limit also stops Chromium from loading a script, so Export's are loaded first.
  await app.menu('export')
  await expect(app.button('Save…')).toBeEnabled()
  await app.press('Escape')
  await expect(app.page.getByRole('dialog')).toBeHidden()
  const pid = await app.electron.evaluate(() => process.pid)
  const limit = (bytes: string) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`])
  limit('200')
  await type(app, { r1c2: '4' })
  await expect(app.page.getByRole('alert')).toContainText('no file so large')
  expect(JSON.parse(textOf(join(userData, GAME))).game.moves).toHaveLength(1)

  const old = file('old.txt', 'old')
  await app.choose(old)
  await paneOf(app).choose('Export the list…')
  await app.button('Save…').click()
  await expect(app.page.getByRole('dialog')).toContainText('old.txt was not saved')
  expect(readFileSync(old, 'utf8')).toBe('old')
  limit('unlimited')
  await expect.poll(() => textOf(join(userData, GAME))).toContain('"digit":4')
})
