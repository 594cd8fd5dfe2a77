import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { readText } from '../src-shared/formats/read'
import { search } from '../src-shared/search/search'
import { expect, ROOT, test, type App } from './app'
import { classic, lineOf, linesOf, paneOf } from './library'
import { holdPrint, pagesOf, save } from './printing'
import { expectAccessibleInBothThemes } from './themes'

async function dialogFor(app: App, command: 'generate' | 'print' | 'save-picture') {
  await paneOf(app).rows.first().waitFor()
  await app.page.getByRole('grid').waitFor()
  await app.menu(command)
  return app.page.getByRole('dialog')
}

test('generates the puzzles that the command line does, and saves them @slow', async ({
  launch,
  file,
}) => {
  const app = await launch()
  const dialog = await dialogFor(app, 'generate')
  await dialog.getByLabel('Size').selectOption('6x6')
  await dialog.getByLabel('Kind').selectOption('Killer')
  await dialog.getByLabel('Symmetry').selectOption('None')
  await dialog.getByLabel('How many').fill('3')
  await dialog.getByLabel('Seed').fill('owl')
  await dialog.getByLabel('Seed').press('Enter')
  await expect(dialog).toContainText('Made 3 puzzles from seed owl')
  const saved = readText(String(await save(app, 'Save as a file…', file('made.txt', ''))))
  await expect(paneOf(app).rows).toHaveCount(3)
  await expect(paneOf(app).heading).toHaveText('6x6 Killer, seed owl #1')

  const args = 'generate --count 3 --size 6 --killer --seed owl --to killer'.split(' ')
  const printed = execFileSync(process.execPath, [join(ROOT, 'out/main/cli.js'), ...args])
  expect(saved).toEqual(readText(String(printed)))
  expect(saved.map((entry) => 'puzzle' in entry && search(entry.puzzle, 2).count)).toEqual([
    1, 1, 1,
  ])
})

test('says why a kind of puzzle cannot be made @slow', async ({ launch }) => {
  const app = await launch()
  const dialog = await dialogFor(app, 'generate')
  await dialog.getByLabel('Must need').selectOption('Swordfish')
  await dialog.getByLabel('Level').selectOption('Easy')
  await expect(dialog.getByRole('alert')).toContainText('Swordfish belongs to the hard level')
  await expect(app.button('Generate')).toBeDisabled()
  await expectAccessibleInBothThemes(app)
})

test('warns before a long search that may find nothing @slow', async ({ launch }) => {
  const app = await launch()
  const dialog = await dialogFor(app, 'generate')
  await dialog.getByLabel('Kind').selectOption('Killer')
  await dialog.getByLabel('Must need').selectOption('X-Wing')
  await expect(dialog.getByRole('status')).toContainText('A Killer seldom needs X-Wing')
  await expect(app.button('Generate')).toBeEnabled()
  await expectAccessibleInBothThemes(app)
})

test('stopping keeps what has been generated @slow', async ({ launch }) => {
  const app = await launch()
  const dialog = await dialogFor(app, 'generate')
  await dialog.getByLabel('Level').selectOption('Expert')
  await dialog.getByLabel('How many').fill('1000')
  await app.button('Generate').click()
  await expect(dialog).toContainText(/Made ([2-9]|\d\d+) of 1,000/)
  await app.button('Stop and keep these').press('Enter')
  await expect(dialog).toContainText(/Made \d{1,3} puzzles from seed/)
  await expectAccessibleInBothThemes(app)
  await app.button('Done').click()
  await expect(paneOf(app).heading).toHaveText(/^Expert 9x9, seed \d+ #1$/)
})

test('saves a range of the list as PDF, on either paper @slow', async ({ launch, file }) => {
  const app = await launch(file('seven.txt', linesOf(1, 2, 3, 4, 5, 6, 7)))
  for (const [perPage, paper, width, pages] of [
    ['1', 'A4', 595, 10],
    ['2', 'Letter', 612, 6],
    ['4', 'A4', 595, 4],
    ['6', 'Letter', 612, 2],
  ] as const) {
    const dialog = await dialogFor(app, 'print')
    for (const choice of ['From the list', perPage, paper]) await app.button(choice).click()
    await dialog.getByLabel('First place').fill('3')
    await app.button('Solutions').click()
    await expect(dialog.getByRole('status').locator('p').first()).toHaveText(
      `5 puzzles on ${pages} pages`,
    )
    const sizes = pagesOf(await save(app, 'Save as PDF…', file(`${perPage}.pdf`, '')))
    expect(sizes).toHaveLength(pages)
    expect(Math.abs(sizes[0][0] - width)).toBeLessThan(2)
  }
})

test('a printer sees only the pages, black on white, with titles as text', async ({
  launch,
  file,
}) => {
  const title = '<b>Bold</b> & co'
  const app = await launch(file('one.txt', `${lineOf(classic(1))} # ${title}\n`))
  const { page } = app
  await dialogFor(app, 'print')
  const { printout, refuse } = await holdPrint(app)
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' })
  await expect(printout.locator('figcaption .title')).toHaveText(title)
  await expect(printout.locator('.given').first()).toHaveCSS('fill', 'rgb(0, 0, 0)')
  await expect(printout.locator('.background')).toHaveCSS('fill', 'rgb(255, 255, 255)')
  await expect(page.getByRole('grid')).toBeHidden()
  await page.emulateMedia({ media: 'screen' })
  await refuse('Failed to enumerate printers')
  const alert = page.getByRole('dialog').getByRole('alert')
  await expect(alert).toHaveText('No printer was found. Connect one, or save a PDF instead.')
  await (await holdPrint(app)).refuse('Out of paper')
  await expect(alert).toContainText('Out of paper')
})

test('a range outside the list, and a file that cannot be written, are reported @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('two.txt', linesOf(1, 2)))
  const dialog = await dialogFor(app, 'print')
  await app.button('From the list').click()
  await dialog.getByLabel('Last place').fill('3')
  await expect(dialog.getByRole('alert')).toContainText('Choose places from 1 to 2.')
  await expect(app.button('Print…')).toBeDisabled()
  await dialog.getByLabel('Last place').fill('2')
  await app.choose(join(file('not-a-folder', ''), 'out.pdf'))
  await app.button('Save as PDF…').click()
  await expect(dialog.getByRole('alert')).toContainText('out.pdf was not saved: a file stands')
  await expectAccessibleInBothThemes(app)
})

test('saves the drawn step as a self-contained SVG, and as a PNG @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('one.txt', linesOf(1)))
  await app.button('Next step').click()
  const disc = app.page.locator('main .placed .disc').first()
  await app.page.emulateMedia({ colorScheme: 'light' })
  const ink = await disc.evaluate((shape) => getComputedStyle(shape).fill)

  await dialogFor(app, 'save-picture')
  await expectAccessibleInBothThemes(app)
  await app.button('SVG').click()
  const svg = String(await save(app, 'Save…', file('step.svg', '')))
  expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/)
  expect(svg).toContain(`fill="${ink}"`)
  expect(svg.replace(/url\(data:[^)]+\)/, '')).not.toMatch(/var\(|url\(|class=|currentcolor/i)

  await dialogFor(app, 'save-picture')
  const png = await save(app, 'Save…', file('step.png', ''))
  const image = await app.electron.evaluate(
    ({ nativeImage }, url) => {
      const decoded = nativeImage.createFromDataURL(url)
      return { ...decoded.getSize(), hasInk: decoded.toBitmap().some((byte) => byte < 40) }
    },
    `data:image/png;base64,${png.toString('base64')}`,
  )
  expect(image).toEqual({ width: 1848, height: 1848, hasInk: true })
})
