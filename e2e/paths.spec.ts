import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { CATALOGUE } from '../src-shared/analysis/catalogue'
import { wholePath } from '../src-shared/analysis/paths'
import { generate } from '../src-shared/generate/generate'
import { cellName } from '../src-shared/model/notation'
import { isKeyStep } from '../src-shared/model/path'
import { Position } from '../src-shared/model/position'
import type { Step } from '../src-shared/model/step'
import { puzzleOf } from '../src-shared/testing/puzzles'
import { type App, expect, test } from './app'
import { lineOf } from './library'
import { needing, record, TRICKY } from './puzzles'
import { expectAccessibleInBothThemes } from './themes'
import { replaceJob, stepsPaneOf } from './watching'

/** Its easiest-first path has spare key steps, and its needed path more than its short one. */
const WINDING = '8.6....9......42...5...2..71.8.5....36.....45....6.8.17..2...6...57......8....4.3'

const SINGLES_ONLY =
  '..61.....9.......27..62..5.........1......47.3.2..8....93..2.1......4.8..7..8..6.'

const nameOf = ({ technique }: Step) => CATALOGUE.find(({ id }) => id === technique)!.name
const keyNames = (steps: readonly Step[]) => steps.filter(isKeyStep).map(nameOf)
const pathOf = (kind: 'every' | 'needed' | 'short', line: string) =>
  wholePath(kind, puzzleOf(line)).steps

type File = (name: string, content: string) => string

/** Makes the next such job one that reports these items, and then never ends. */
function stall(app: App, file: File, job: string, items: unknown[] = []) {
  const code = `export default ({ port }) => {
    for (const item of ${JSON.stringify(items)}) port.postMessage(JSON.stringify(item))
    return new Promise(() => setInterval(() => {}, 1000))
  }`
  return replaceJob(app, job, pathToFileURL(file('stall.mjs', code)).href)
}

test('opens on the needed path, and the short one is a click there and back', async ({
  launch,
  file,
}) => {
  const [every, needed, short] = (['every', 'needed', 'short'] as const).map((kind) =>
    keyNames(pathOf(kind, WINDING)),
  )
  expect(short.length).toBeLessThan(needed.length)
  expect(needed.length).toBeLessThan(every.length)
  const app = await launch(file('winding.txt', WINDING))
  const { keySteps, current } = stepsPaneOf(app)
  await expect(keySteps).toHaveText(needed)
  await keySteps.nth(1).click()
  const [card, digits] = [await current.textContent(), await app.digits()]

  await app.button('Short').click()
  await expect(keySteps).toHaveText(short, { timeout: 120_000 })
  await expect(current).toContainText(`It has ${short.length} key step`)
  await app.menu('last-step')
  await expect(current).toContainText('Solved by logic')

  await app.button('Needed').click()
  await expect(keySteps).toHaveText(needed)
  await expect(current).toHaveText(card!)
  expect(await app.digits()).toEqual(digits)
})

test('the search for a short path shows its progress, and Cancel leads back', async ({
  launch,
  file,
}) => {
  const app = await launch(file('tricky.txt', TRICKY))
  const { current, whole } = stepsPaneOf(app)
  await whole()
  await app.press('ArrowRight', 'ArrowRight')
  await stall(app, file, 'shortPath', [{ share: 0.4, keySteps: 5 }])
  await app.menu('short-path')
  await expect(current).toContainText(/Best: 5 key steps\s*40%/)
  await current.getByRole('button', { name: 'Cancel' }).click()
  await expect(app.button('Needed')).toHaveAttribute('aria-pressed', 'true')
  await expect(current).toContainText('Step 2 ')
  await app.button('Short').click()
  await expect(current).toContainText('A short path', { timeout: 120_000 })
})

test('the first step does not wait for a slow path, and is kept', async ({ launch, file }) => {
  const app = await launch(file('tricky.txt', TRICKY))
  const { current, whole } = stepsPaneOf(app)
  await whole()
  await stall(app, file, 'path')
  await app.paste(WINDING)
  await app.expectCell('r1c1', 'given 8')
  await app.button('Next step').click()
  await expect(current).toContainText(/Step 1 .*Checked/)
  const card = await current.textContent()
  await whole()
  await expect(current).toHaveText(card!)
  await app.menu('last-step')
  await expect(current).toContainText('Solved by logic')
})

test('nor does a later step wait for ever @slow', async ({ launch, file }) => {
  const app = await launch(file('tricky.txt', TRICKY))
  const { current, lines, whole } = stepsPaneOf(app)
  await whole()
  await stall(app, file, 'path', pathOf('needed', WINDING).slice(0, 2))
  await app.paste(WINDING)
  await expect(lines).toHaveCount(1)
  await app.press('ArrowRight', 'ArrowRight', 'ArrowRight')
  await expect(current).toContainText(/Step 3 .*Checked/, { timeout: 30_000 })
  await whole()
})

test('long work can be cancelled and taken up again', async ({ launch, file }) => {
  const steps = pathOf('needed', WINDING)
  const app = await launch(file('tricky.txt', TRICKY))
  const { lines, keySteps, whole } = stepsPaneOf(app)
  await whole()
  await stall(app, file, 'path', steps.slice(0, 2))
  await app.paste(WINDING)
  await expect(lines).toHaveCount(1)
  await expect(app.button('Crux')).toBeDisabled()
  await app.menu('copy-solution')
  await expect(app.page.getByText('The path is still being found.')).toBeVisible()
  await app.press('Control+.')
  await app.button('Carry on').click()
  await expect(keySteps).toHaveText(keyNames(steps))
})

test('runs of basics fold, open, and are passed over by key @slow', async ({ launch, file }) => {
  const steps = pathOf('needed', WINDING)
  const [first, second] = [...steps.keys()].filter((index) => isKeyStep(steps[index]))
  const app = await launch(file('winding.txt', WINDING))
  const { list, lines, runs, selected, current, whole } = stepsPaneOf(app)
  await whole()
  const shut = await lines.count()
  await expect(lines.first()).toHaveText(/\d+ singles/)
  await app.press('ArrowRight', 'ArrowRight')
  await expect(selected).toContainText(`2 of ${first}`)
  await expectAccessibleInBothThemes(app)

  await runs.first().click()
  await expect(lines).toHaveCount(shut + first)
  await expect(selected).toHaveText(/^\s*2 .*r\dc\d/s)
  await expect(list).toBeFocused()
  await app.press('ArrowDown')
  await expect(current).toContainText('Step 3 ')
  await app.press('Enter')
  await expect(lines).toHaveCount(shut)
  await app.press('ArrowDown')
  await expect(current).toContainText(`Step ${first + 1} `)

  await app.button('Skip to the next key step').click()
  await expect(current).toContainText(`Step ${second + 1} `)
  await app.press('Alt+ArrowLeft')
  await expect(current).toContainText(`Step ${first + 1} `)
  await app.press('Alt+ArrowRight')
  await expect(current).toContainText(`Step ${second + 1} `)
})

test('a Killer opens with one line for its combinations', async ({ launch, file }) => {
  const killer = generate({ box: [3, 3], seed: 1, killer: true })!
  const app = await launch(file('killer.jsonl', record(killer)))
  await expect(stepsPaneOf(app).lines.first()).toHaveText(/the combinations of \d+ cages/)
})

test('another step is previewed, and can be left, taken and taken back @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('tricky.txt', TRICKY))
  const { current, lines, whole } = stepsPaneOf(app)
  await whole()
  await app.press('ArrowRight')
  await expect(current).toContainText('Step 1 ')
  const [card, listed] = [await current.textContent(), await lines.allTextContents()]
  await app.button('All steps here').click()
  const group = app.region('All steps here').getByRole('group').filter({ hasText: 'Claiming' })
  await group.getByText('Claiming').click()
  const choice = group.getByRole('button').first()
  await expect(choice).toHaveText(
    /^\s*(r\dc\d is not \d|removes \w+ \ds) leads to (no digit|\d+ digits?) .* 2\.8\s*$/,
  )
  await choice.click()
  await expect(current).toContainText(/Preview .*Claiming/)
  await expectAccessibleInBothThemes(app)
  await app.press('Escape')
  await expect(current).toHaveText(card!)

  await choice.click()
  await app.button('Take it').click()
  await expect(current).toContainText(/Step 1 .*Claiming/)
  await app.menu('last-step')
  await expect(current).toContainText('Solved by logic')
  await app.button('Back to the path as it was').click()
  await expect(current).toHaveText(card!)
  await expect(lines).toHaveText(listed)
  await expect(app.button('Back to the path as it was')).toBeHidden()
})

test('Undo leaves a step that was taken @slow', async ({ launch, file }) => {
  const app = await launch(file('winding.txt', WINDING))
  const { current, whole } = stepsPaneOf(app)
  await whole()
  await app.menu('next-key-step')
  await expect(current).toContainText(/Step \d+ .*Checked/)
  const card = await current.textContent()
  await app.button('All steps here').click()
  const all = app.region('All steps here')
  await all.getByLabel('Sort').selectOption('By what it leads to')
  await all.getByRole('button').first().click()
  await app.button('Take it').click()
  await expect(app.button('Back to the path as it was')).toBeVisible()
  await app.menu('undo')
  await expect(current).toHaveText(card!)
})

test('a needed path not yet begun opens as far as it agrees with the short one @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('winding.txt', WINDING))
  const { current, keySteps } = stepsPaneOf(app)
  await app.button('Short').click()
  await expect(current).toContainText('A short path', { timeout: 120_000 })
  await keySteps.last().click()
  await app.button('Needed').click()
  await expect(current).toContainText(`Step ${pathOf('needed', WINDING).findIndex(isKeyStep) + 1} `)
})

test('all steps here can be sorted by what they lead to, and that comes true @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('x-wing.jsonl', record(needing('x-wing'))))
  const { current, lines } = stepsPaneOf(app)
  await app.button('Crux').click()
  await app.button('All steps here').click()
  const all = app.region('All steps here')
  await all.getByLabel('Sort').selectOption('By what it leads to')
  const best = all.getByRole('button').first()
  await expect(best).toContainText('singles to the end')
  await best.click()
  await app.button('Take it').click()
  await app.menu('next-key-step')
  await expect(current).toContainText('Solved by logic')
  await expect(lines.last()).toHaveText(/^\s*\d+ singles\s*$/)
})

test('why not is a preview, and the true candidate is named @slow', async ({ launch, file }) => {
  const app = await launch(file('tricky.txt', TRICKY))
  const { current, lines, whole } = stepsPaneOf(app)
  await whole()
  const listed = await lines.allTextContents()
  await app.cell('r1c1').click()
  await app.button('Why not 9 in r1c1?').click()
  await expect(app.region('Selection')).toContainText('it is the answer')
  await app.button('Why not 6 in r1c1?').click()
  await expect(app.region('Preview')).toContainText(/removes? 6 from r1c1/)
  await app.button('Leave').click()
  await expect(current).toContainText('Ready when you are')
  await expect(lines).toHaveText(listed)
})

test('an answer of several steps is walked, and taken whole @slow', async ({ launch, file }) => {
  const app = await launch(file('easy.txt', SINGLES_ONLY))
  const { current, whole } = stepsPaneOf(app)
  await whole()
  await app.button('Techniques in use').click()
  await app.button('Use none').click()
  await app.page.getByRole('checkbox', { name: 'Singles', exact: true }).check()
  await app.button('Done').click()
  // No one single reaches the false candidate that lasts longest.
  const position = Position.of(puzzleOf(SINGLES_ONLY))
  const { steps, grid } = wholePath('needed', puzzleOf(SINGLES_ONLY))
  const [cell, digit] = steps
    .flatMap((step) => {
      position.apply(step)
      return position.candidatesIn([...grid.keys()]).filter(([cell, digit]) => grid[cell] !== digit)
    })
    .at(-1)!
  await app.cell(cellName(9, cell)).click()
  await app.button(`Why not ${digit} in ${cellName(9, cell)}?`).click()
  await expect(current).toContainText(/Preview, 1 of \d+/)
  const count = Number(/1 of (\d+)/.exec((await current.textContent())!)![1])
  for (let i = 1; i < count; i++) await app.button('Next step').click()
  await expect(current).toContainText(`Preview, ${count} of ${count}`)
  await expect(app.button('Next step')).toBeDisabled()
  const digits = await app.digits()
  await app.button('Take them').click()
  await expect(current).toContainText(`Step ${count} `)
  expect(await app.digits()).toEqual(digits)
})

test('a solution is copied as a forum post, and saved with a picture for each key step @slow', async ({
  launch,
  file,
}) => {
  const names = keyNames(pathOf('needed', WINDING))
  const app = await launch(file('winding.txt', WINDING))
  await app.menu('last-step')
  await app.button('Copy as a forum post').click()
  await expect.poll(() => app.clipboard()).toMatch(/\n\n(stte|lclste)$/)
  const post = await app.clipboard()
  expect(post).toContain(`[code]\n${lineOf(puzzleOf(WINDING))}\n[/code]\n\nAfter basics:\n[code]`)
  expect(post.match(/^\d+\. [^:]+/gm)).toEqual(names.map((name, i) => `${i + 1}. ${name}`))

  await app.menu('print-solution')
  await expectAccessibleInBothThemes(app)
  // The system's dialog stays open for as long as the test looks at the page.
  await app.electron.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].webContents.print = (_, done) =>
      Object.assign(globalThis, { done })
  })
  await app.page.getByRole('dialog').getByRole('button', { name: 'Print…' }).click()
  await app.page.emulateMedia({ media: 'print', colorScheme: 'dark' })
  const pictured = app.page.locator('.printout section:has(svg g.eliminated, svg g.placed)')
  await expect(pictured.getByRole('heading')).toContainText(names)
  await expect(pictured.locator('.background').first()).toHaveCSS('fill', 'rgb(255, 255, 255)')
  await app.page.emulateMedia({ media: null })
  await expect.poll(() => app.electron.evaluate(() => 'done' in globalThis)).toBe(true)
  await app.electron.evaluate(() => Reflect.get(globalThis, 'done')(false, 'cancelled'))

  const pdf = file('solution.pdf', '')
  await app.choose(pdf)
  await app.button('Save as PDF…').click()
  await expect(app.page.getByRole('dialog')).toBeHidden()
  const pages = readFileSync(pdf, 'latin1').match(/\/MediaBox/g)!.length
  expect(pages).toBeGreaterThanOrEqual((names.length + 2) / 3)
  expect(pages).toBeLessThanOrEqual(Math.ceil((names.length + 2) / 2))
})
