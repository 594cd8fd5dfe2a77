import { appendFileSync } from 'node:fs'
import { CATALOGUE } from '../src-shared/analysis/catalogue'
import { wholePath } from '../src-shared/analysis/paths'
import { rate } from '../src-shared/analysis/rate'
import { range } from '../src-shared/model/geometry'
import { levelOf } from '../src-shared/model/level'
import { isKeyStep } from '../src-shared/model/path'
import { disguised } from '../src-shared/testing/disguise'
import { expect, test } from './app'
import { classic, lineOf, linesOf, paneOf } from './library'
import { needing, record } from './puzzles'
import { expectAccessibleInBothThemes } from './themes'
import { techniqueBox } from './watching'

const PUZZLES = range(8).map((seed) => ({ ...classic(seed), title: `Étude ${'ABCDEFGH'[seed]}` }))
const RECORDS = PUZZLES.map((puzzle) => JSON.stringify(puzzle)).join('\n')

const titles = (puzzles: typeof PUZZLES) => puzzles.map(({ title }) => new RegExp(title))
const ratingOf = (puzzle: (typeof PUZZLES)[number]) => rate(puzzle).rating!
const cluesOf = ({ givens }: (typeof PUZZLES)[number]) => givens.filter(Boolean).length

test('rates, sorts and filters a collection @slow', async ({ launch, file }) => {
  const app = await launch(file('etudes.jsonl', RECORDS))
  const { rows, pane, summary } = paneOf(app)
  await app.resize(1300, 1000)
  await expect(rows).toHaveText(
    PUZZLES.map((p) => new RegExp(`9x9 · ${cluesOf(p)} clues\\s+${ratingOf(p).toFixed(1)} \\w`)),
  )

  await app.button('Sort and filter').click()
  await app.button('More filters').click()
  await pane.getByLabel('Sort', { exact: true }).selectOption('Hardest first')
  await expect(rows).toHaveText(titles(PUZZLES.toSorted((a, b) => ratingOf(b) - ratingOf(a))))
  await expect(rows).toHaveText(PUZZLES.map(() => /clues\s+#\d/))
  await app.button('Show all').click()

  const fewest = Math.min(...PUZZLES.map(cluesOf))
  await pane.getByLabel('Most clues').fill(String(fewest))
  await expect(rows).toHaveText(titles(PUZZLES.filter((p) => cluesOf(p) === fewest)))
  await app.button('Show all').click()

  const bar = app.button(/^Rated 2\.0 to 2\.4/)
  await bar.click()
  await expect(rows).toHaveText(
    titles(PUZZLES.filter((p) => ratingOf(p) >= 2 && ratingOf(p) < 2.5)),
  )
  await bar.click()
  await expect(summary).toHaveText('8 puzzles')

  await app.menu('find')
  await expect(pane.getByRole('searchbox')).toBeFocused()
  await app.page.keyboard.type('etude g')
  await expect(rows).toHaveText([/Étude G/])
  await pane.getByLabel('Verdict').selectOption('No solution')
  await expect(pane).toContainText('No puzzle matches.')
})

test('a hit for a technique opens on that step @slow', async ({ launch, file }) => {
  const paths = PUZZLES.map((puzzle) => wholePath('needed', puzzle).steps.map((s) => s.technique))
  const hits = PUZZLES.filter((_, i) => paths[i].includes('pointing'))
  const app = await launch(file('etudes.jsonl', RECORDS))
  const { rows, pane, heading, allRated } = paneOf(app)
  await app.resize(1300, 1000)
  await allRated()
  await app.button('Sort and filter').click()
  await pane.getByLabel('Uses').selectOption('pointing')
  await expect(rows).toHaveText(titles(hits))
  await rows.last().click()
  await expect(heading).toHaveText(hits.at(-1)!.title)
  await expect(app.page.getByRole('heading', { name: /^Pointing/ })).toBeVisible()
  await app.button('Sort and filter').click()
  await expect(pane.getByText('Uses Pointing')).toBeVisible()
})

test('Uses follows the needed path and the techniques in use, after a restart too @slow', async ({
  launch,
  file,
}) => {
  const puzzles = [needing('skyscraper'), ...PUZZLES].map((puzzle, i) => ({
    ...puzzle,
    title: `No. ${i + 1}`,
  }))
  const ids = CATALOGUE.filter(({ isRatingOnly }) => !isRatingOnly).map(({ id }) => id)
  const keyStepsWith = (only?: string[]) =>
    puzzles.map((puzzle) =>
      wholePath('needed', puzzle, only)
        .steps.filter(isKeyStep)
        .map(({ technique }) => technique),
    )
  const [before, after] = [keyStepsWith(), keyStepsWith(ids.filter((id) => id !== 'skyscraper'))]
  const standIn = after[0].find((id) => !before[0].includes(id))!
  const using = (paths: string[][], id: string) =>
    titles(puzzles.filter((_, i) => paths[i].includes(id)))
  const path = file('mixed.jsonl', puzzles.map(record).join(''))

  const app = await launch(path)
  const { rows, pane, allRated } = paneOf(app)
  await app.resize(1300, 1000)
  await allRated()
  await app.button('Sort and filter').click()
  await pane.getByLabel('Uses').selectOption('skyscraper')
  await expect(rows).toHaveText(using(before, 'skyscraper'))
  await app.menu('choose-techniques')
  await (await techniqueBox(app, 'Single-digit patterns', 'Skyscraper')).uncheck()
  await app.button('Done').click()
  await expect(pane).toContainText('No puzzle matches.')
  await pane.getByLabel('Uses').selectOption(standIn)
  await expect(rows).toHaveText(using(after, standIn))
  await rows.first().click()
  const { name } = CATALOGUE.find(({ id }) => id === standIn)!
  await expect(app.region('Current step').getByRole('heading')).toContainText(name)
  await app.end()

  const again = await launch(path)
  await again.resize(1300, 1000)
  await again.button('Sort and filter').click()
  const uses = paneOf(again).pane.getByLabel('Uses')
  await uses.selectOption(standIn)
  await expect(paneOf(again).rows).toHaveText(using(after, standIn))
  await expect(uses.locator('[value=skyscraper]')).toHaveCount(0)
})

test('a row names its level, and not its hardest technique, during play', async ({
  launch,
  file,
}) => {
  const app = await launch(file('one.txt', linesOf(1)))
  const { rows } = paneOf(app)
  const { rating, hardest } = rate(classic(1))
  const { name } = CATALOGUE.find(({ id }) => id === hardest)!
  await expect(rows).toContainText(name)
  await app.menu('view-play')
  await expect(rows).toContainText(`${rating!.toFixed(1)} ${levelOf(rating!).name}`)
  await expect(rows).not.toContainText(name)
})

test('finds duplicates in disguise', async ({ launch, file }) => {
  const [a, b, c] = PUZZLES
  const lines = [a, b, c, disguised(a, 1), b, disguised(a, 2)].map(lineOf)
  const app = await launch(file('duplicates.txt', lines.join('\n')))
  const { rows, pane } = paneOf(app)
  await app.button('Sort and filter').click()
  await app.button('More filters').click()
  await pane.getByLabel('Duplicates').selectOption('Only duplicates')
  await expect(rows).toHaveText([
    /Puzzle 1/,
    /Puzzle 4.*as #1/s,
    /Puzzle 6.*as #1/s,
    /Puzzle 2/,
    /Puzzle 5.*as #2/s,
  ])
  await pane.getByLabel('Duplicates').selectOption('Hide repeats')
  await expect(rows).toHaveText([/Puzzle 1/, /Puzzle 2/, /Puzzle 3/])
})

test('shows and filters by progress of play', async ({ launch, file }) => {
  const app = await launch(file('three.txt', linesOf(1, 2, 3)))
  const { rows, pane, heading } = paneOf(app)
  await rows.nth(1).click()
  await expect(heading).toHaveText('three.txt #2')
  await app.button('Sort and filter').click()
  await app.button('More filters').click()
  await pane.getByLabel('Progress').selectOption('Started')
  await expect(pane).toContainText('No puzzle matches.')
  await app.menu('view-play')
  const empty = classic(2).givens.indexOf(0)
  await app.cell(`r${Math.floor(empty / 9) + 1}c${(empty % 9) + 1}`).click()
  await app.page.keyboard.press('5')
  await expect(rows).toHaveText([/Puzzle 2/])
  await expect(rows.getByRole('img', { name: 'Started' })).toBeVisible()
})

test('reaches the end of a long list by scrollbar and by keyboard @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('long.txt', linesOf(1).repeat(400_000)))
  const { list, rows, heading, summary } = paneOf(app)
  await expect(summary).toHaveText('400,000 puzzles')
  await list.evaluate((element) => (element.scrollTop = element.scrollHeight))
  await expect(rows.last()).toContainText('Puzzle 400000')
  await expect(rows.last()).toBeInViewport({ ratio: 0.95 })
  // Rows in view are rated first.
  await expect(rows.last()).toContainText(rate(classic(1)).rating!.toFixed(1))

  const top = Number(await rows.first().getAttribute('aria-posinset'))
  await list.hover()
  await app.page.mouse.wheel(0, -120)
  await expect(rows.first()).toHaveAttribute('aria-posinset', String(top - 2))

  for (const [key, number] of [
    ['End', 400_000],
    ['ArrowUp', 399_999],
    ['Home', 1],
    ['ArrowDown', 2],
  ] as const) {
    await list.press(key)
    await expect(heading).toHaveText(`long.txt #${number}`)
  }
})

test('pauses rating, resumes it after a restart, and starts afresh on a changed file @slow', async ({
  launch,
  file,
}) => {
  const path = file('many.txt', linesOf(1).repeat(100_000))
  const launchPaused = async () => {
    const app = await launch(path)
    const { summary } = paneOf(app)
    await expect(summary).toHaveText(/^100,00\d puzzles$/)
    await app.button('Pause rating').click()
    await expect(app.button('Resume rating')).toBeVisible()
    return app
  }
  const lastRow = async (app: Awaited<ReturnType<typeof launch>>) => {
    const { list, rows } = paneOf(app)
    await list.evaluate((element) => (element.scrollTop = element.scrollHeight))
    return rows.filter({ hasText: 'Puzzle 100000' })
  }
  const rating = rate(classic(1)).rating!.toFixed(1)

  const first = await launchPaused()
  await expect(await lastRow(first)).toContainText('Not rated yet')
  await first.button(/^Rated 11\.5/).click()
  await expect(paneOf(first).summary).toHaveText(/^0 of [\d,]+ rated$/)
  await first.button('Show all').click()
  await expect(paneOf(first).summary).toHaveText('100,000 puzzles')
  await first.button('Resume rating').click()
  await expect(await lastRow(first)).toContainText(rating)
  await first.button('Cancel rating').click()
  await expect(first.button('Rate the rest')).toBeVisible()
  await first.electron.close()

  const second = await launchPaused()
  await expect(await lastRow(second)).toContainText(rating)
  await second.electron.close()

  appendFileSync(path, linesOf(2))
  await expect(await lastRow(await launchPaused())).toContainText('Not rated yet')
})

test('axe finds nothing serious in the pane, its menu or its dialogs @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('mixed.txt', `${linesOf(1, 2, 3)}${lineOf(classic(4)).slice(1)}`))
  const { switcher, allRated } = paneOf(app)
  const expectClean = async (part: string) => {
    await app.page.locator(part).waitFor()
    await expectAccessibleInBothThemes(app)
  }
  await allRated()
  await app.button('Sort and filter').click()
  await app.button('More filters').click()
  await expectClean('nav')
  await switcher.click()
  await expectClean('[role=menu]')
  await app.page.keyboard.press('Escape')
  for (const command of ['export', 'save-puzzle'] as const) {
    await app.menu(command)
    await expectClean('dialog[open]')
    await app.button('Cancel').click()
  }
})

test('no press of an arrow is lost while puzzles open @slow', async ({ launch, file }) => {
  const app = await launch(file('many.txt', linesOf(1, 2, 3).repeat(60)))
  await paneOf(app).rows.first().click()
  for (let number = 2; number <= 150; number++) {
    await app.press('ArrowDown')
    await app.page.waitForFunction((name) => document.title.includes(name), `#${number} `)
  }
  await expect(paneOf(app).selected).toContainText('Puzzle 150')
})
