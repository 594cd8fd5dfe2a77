import { spawnSync } from 'node:child_process'
import { chmodSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { App, expect } from './app'
import { linesOf, paneOf } from './library'
import { test } from './outside'

for (const hasOldLock of [false, true]) {
  test(`a read-only data folder${hasOldLock ? ' with a dead app’s lock' : ''} opens, and says so @slow`, async ({
    launchPlainly,
    elsewhere,
  }) => {
    test.skip(process.platform === 'win32', 'Windows ignores the mode of a folder.')
    const data = join(elsewhere, 'data')
    mkdirSync(data)
    const { pid } = spawnSync(process.execPath, ['--version'])
    if (hasOldLock) symlinkSync(`${hostname()}-${pid}`, join(data, 'SingletonLock'))
    chmodSync(data, 0o555)

    const app = await launchPlainly(data)
    const alert = app.page.getByRole('alert')
    await expect(alert).toContainText(/cannot save in .*data: permission is denied/)
    await expect(app.button('Not saved')).toBeVisible()
    await app.button('Watch it solved').click()
    await app.button('Next step').click()
    await expect(app.region('Current step')).toContainText('Checked')

    chmodSync(data, 0o777)
    await expect(app.button('Not saved')).toBeHidden()
    await expect(alert).toHaveCount(0)
    expect(readdirSync(data)).toContain('desk.json')
  })
}

test('files that the system sends one by one make one list', async ({ launch, file }) => {
  const app = await launch()
  const { selected, rows, switcher } = paneOf(app)
  await expect(selected).toBeVisible()
  const paths = [1, 2, 3].map((seed) => file(`${seed}.sdm`, linesOf(seed)))
  await app.electron.evaluate(({ app }, paths) => {
    for (const path of paths) app.emit('open-file', { preventDefault() {} }, path)
  }, paths)
  await expect(switcher).toHaveText('1.sdm and 2 more')
  await expect(rows).toHaveCount(3)
})

test('a file from a second launch waits until a dialog has closed @slow', async ({
  launch,
  file,
  userData,
}) => {
  const app = await launch(file('first.txt', linesOf(1)))
  const heading = app.page.locator('h1')
  await expect(heading).toHaveText('first.txt')
  await app.menu('export')
  await expect(app.page.getByLabel('Preview')).not.toBeEmpty()
  const electron = await app.electron.evaluate(() => process.execPath)
  const second = file('second.txt', linesOf(2))
  expect(spawnSync(electron, [...App.args(userData), second]).status).toBe(0)
  // No state marks what does not happen, so the file gets time to open.
  await app.page.waitForTimeout(1500)
  await expect(heading).toHaveText('first.txt')
  await app.press('Escape')
  await expect(heading).toHaveText('second.txt')
})

test('the system’s dialogs start where they were last, after a restart too @slow', async ({
  launch,
  file,
}) => {
  const [opened, saved] = [file('in/one.txt', linesOf(1)), file('out/old.txt', '')]
  const first = await launch()
  await paneOf(first).openFile(opened)
  await expect(paneOf(first).heading).toHaveText('one.txt')
  await first.choose(saved)
  await first.menu('export')
  await first.button('Save…').click()
  await expect(first.page.getByText('Saved 1 puzzle.')).toBeVisible()
  await first.electron.close()

  const app = await launch()
  const starts = await app.electron.evaluateHandle(({ dialog }) => {
    const starts: string[] = []
    dialog.showOpenDialog = dialog.showSaveDialog = async (...args: unknown[]) => {
      starts.push((args.at(-1) as { defaultPath: string }).defaultPath)
      return { canceled: true, filePaths: [], filePath: '' }
    }
    return starts
  })
  await app.menu('open-folder')
  await expect.poll(() => starts.jsonValue()).toEqual([join(opened, '..')])
  await app.menu('save-picture')
  await app.button('Save…').click()
  await expect.poll(async () => (await starts.jsonValue())[1]).toBe(join(saved, '../one txt.png'))
})

test('a killed app’s temporary files are cleared at the next launch', async ({
  launch,
  userData,
}) => {
  const { pid } = spawnSync(process.execPath, ['--version'])
  const games = join(userData, 'games')
  mkdirSync(games, { recursive: true })
  for (const name of [`.ergo-sudoku-${pid}-0a1b.tmp`, 'a.json.tmp-7225600000c0ffee', 'notes.tmp']) {
    writeFileSync(join(games, name), '{"vers')
  }
  await launch()
  await expect.poll(() => readdirSync(games)).toEqual(['notes.tmp'])
})
