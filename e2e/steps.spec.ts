import { emptyPuzzle } from '../src-shared/model/puzzle'
import { puzzleOf, randomPuzzle } from '../src-shared/testing/puzzles'
import { expect, test, type App } from './app'
import { INKALA, needing, record, solutionOf, TRICKY } from './puzzles'
import { stepsPaneOf, techniqueBox } from './watching'

const stepsOf = (app: App) => stepsPaneOf(app).lines

test('a puzzle is one press from its first step', async ({ launch, file }) => {
  const app = await launch(file('tricky.txt', TRICKY))
  await app.menu('view-steps')
  await expect(app.page.getByRole('gridcell')).toHaveCount(81)
  await app.button('Next step').click()
  await expect(app.region('Current step')).toContainText(/Step 1.*Checked.*r\dc\d/)
})

for (const box of [
  [2, 2],
  [2, 3],
  [3, 3],
  [4, 4],
  [5, 5],
] as const) {
  test(`Next step walks a grid of ${box[0] * box[1]} to its solution${box[0] * box[1] > 9 ? ' @slow' : ''}`, async ({
    launch,
    file,
  }) => {
    const { puzzle, solution } = randomPuzzle(box, 3)
    const app = await launch(file('one.jsonl', record(puzzle)))
    await expect(app.page.getByRole('gridcell')).toHaveCount(solution.length)
    await app.button('Next step').click()
    const current = app.region('Current step')
    for (let step = 1; !(await current.textContent())!.includes('Solved by logic'); step++) {
      await expect(current).toContainText(new RegExp(`Step ${step} .*Checked|Solved by logic`))
      await app.press('ArrowRight')
    }
    expect(await app.digits()).toEqual(solution)
  })
}

test('an X-Wing is drawn, worded, and lights its cells on hover @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('x-wing.jsonl', record(needing('x-wing'))))
  await stepsOf(app)
    .filter({ hasText: /^\s*\d+\s*X-Wing/ })
    .first()
    .click()
  const current = app.region('Current step')
  await expect(current).toContainText(/In (rows|columns) \d and \d, an? \d fits only in/)
  const board = app.page.locator('main svg.whole')
  await expect(board.locator('g.pattern')).toHaveCount(4)
  await expect(board.locator('path.base')).toHaveCount(2)
  await expect(board.locator('g.eliminated .strike').first()).toBeAttached()

  const name = current.getByText(/^r\dc\d$/).first()
  await name.hover()
  await expect(app.cell((await name.textContent())!)).toHaveClass(/lit/)
  await app.button('Copy the notation').click()
  await expect.poll(() => app.clipboard()).toMatch(/^X-Wing: .* => r/)
  await app.button('Learn this technique').click()
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Guide to the techniques')
  await expect(app.page.getByRole('heading', { name: 'X-Wing', exact: true })).toBeVisible()
})

test('the keys move, skip singles, play and pause @slow', async ({ launch, file }) => {
  const app = await launch(file('tricky.txt', TRICKY))
  const current = app.region('Current step')
  await expect(stepsOf(app).first()).toBeVisible()
  await app.press('ArrowRight', 'ArrowRight', 'ArrowLeft')
  await expect(current).toContainText('Step 1 ')
  await app.press('Shift+ArrowRight')
  await expect(current.getByRole('heading')).not.toContainText(/Single|Full House|Step/)
  await app.press('End')
  await expect(current).toContainText('Solved by logic')
  await app.press('Home', 'Space')
  await expect(current).toContainText(/Step [2-9]/)
  await app.press('Space')
  await expect(app.button('Play the steps')).toBeVisible()

  await app.button('Crux').click()
  const crux = await current.getByRole('heading').textContent()
  await app.page
    .getByRole('slider', { name: 'Difficulty along the path' })
    .click({ position: { x: 1, y: 20 } })
  await expect(current).toContainText('Step 1 ')
  expect(Number(/\d+\.\d/.exec(crux!)![0])).toBeGreaterThanOrEqual(4)
})

test('stuck with few techniques, it offers the searched solution as such', async ({
  launch,
  file,
}) => {
  const app = await launch(file('tricky.txt', TRICKY))
  await app.button('Techniques in use').click()
  await app.button('Use none').click()
  await app.page.getByRole('checkbox', { name: 'Singles', exact: true }).check()
  await app.button('Done').click()
  await app.menu('last-step')
  await expect(app.region('Current step')).toContainText('Stuck')
  expect(await app.digits()).toContain(0)
  await app.button('Show a solution by search').click()
  await expect(app.region('Current step')).toContainText('Found by search')
  expect(await app.digits()).toEqual(solutionOf(puzzleOf(TRICKY)))
})

test('a net is walked an inference at a time, and folds @slow', async ({ launch, file }) => {
  const app = await launch(file('inkala.txt', INKALA))
  await app.button('Techniques in use').click()
  await app.page.getByRole('checkbox', { name: 'Patterns of the hardest puzzles' }).uncheck()
  await app.button('Done').click()
  await stepsOf(app).filter({ hasText: 'Nested Net' }).first().click({ timeout: 120_000 })
  await app.button(/Walk through it/).click()
  const lines = stepsPaneOf(app).inferences
  await expect(lines.first()).toContainText('Suppose')
  await expect(app.page.locator('main svg.whole g:is(.on, .off)')).toHaveCount(1)

  const shut = await lines.count()
  const nested = await lines.evaluateAll((all) =>
    all.findIndex((line) => line.ariaExpanded === 'false'),
  )
  for (let i = 0; i < nested; i++) await app.press('ArrowDown')
  await expect(lines.nth(nested)).toHaveAttribute('aria-selected', 'true')
  await app.press('Enter')
  await expect.poll(() => lines.count()).toBeGreaterThan(shut)
  await app.press('Enter')
  await expect(lines).toHaveCount(shut)
})

test('a chain chosen in the list is walked by the key that its card names @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('chain.jsonl', record(needing('xy-chain'))))
  await stepsOf(app).filter({ hasText: 'XY-Chain' }).first().click()
  await app.press('ArrowDown', 'ArrowDown')
  await expect(app.region('Current step')).toContainText(/XY-Chain.*2 of \d+/s)
  await expect(app.page.getByRole('tree', { name: 'Inferences' })).toBeFocused()
})

test('the smallest window keeps the list in sight beside a selection, and after a walk @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('chain.jsonl', record(needing('xy-chain'))))
  await app.resize(900, 600)
  const step = stepsOf(app).filter({ hasText: 'XY-Chain' }).first()
  await step.click()
  await app.page
    .getByRole('gridcell', { name: /candidates/ })
    .first()
    .click()
  await expect(step).toBeInViewport({ ratio: 0.9 })
  await app.button(/Walk through it/).click()
  await app.press('ArrowDown', 'ArrowDown', 'ArrowDown')
  await expect(app.region('Current step').getByRole('treeitem', { selected: true })).toBeInViewport(
    { ratio: 0.9 },
  )
  await app.button('All steps here').click()
  await expect(app.region('All steps here').locator('summary').first()).toBeInViewport()
})

test('turning a technique off keeps the steps before its first use', async ({ launch, file }) => {
  const app = await launch(file('x-wing.jsonl', record(needing('x-wing'))))
  const xWings = stepsOf(app).filter({ hasText: /^\s*\d+\s*X-Wing/ })
  await xWings.first().click()
  const number = parseInt((await xWings.first().textContent())!)
  const digits = await app.digits()
  await app.press('ArrowRight', 'ArrowRight')
  await app.button('Techniques in use').click()
  await (await techniqueBox(app, 'Fish', 'X-Wing')).uncheck()
  await app.button('Done').click()
  await expect(app.region('Current step')).toContainText(new RegExp(`Step ${number} .*Checked`))
  await expect(xWings).toHaveCount(0)
  expect(await app.digits()).toEqual(digits)
})

test('several solutions stop the path, with the reason', async ({ launch, file }) => {
  const app = await launch(file('empty.jsonl', record(emptyPuzzle([5, 5]))))
  await expect(app.region('Verdict')).toContainText('Several solutions')
  await expect(app.region('Current step')).toContainText('logic cannot finish it')
})

test('a late answer never lands on another puzzle @slow', async ({ launch, file }) => {
  const app = await launch(file('inkala.txt', INKALA))
  await expect(stepsOf(app).first()).toBeVisible()
  const { puzzle, solution } = randomPuzzle([2, 2], 1)
  await app.paste(record(puzzle))
  await expect(app.region('Verdict')).toContainText(/One solution.*(Easy|Medium)/)
  await app.menu('last-step')
  await expect(app.region('Current step')).toContainText('Solved by logic')
  await expect(stepsOf(app).first()).toHaveText(
    `${puzzle.givens.filter((given) => !given).length} singles`,
  )
  expect(await app.digits()).toEqual(solution)
})

test('a 25x25 zooms, and shows the selected cell enlarged', async ({ launch, file }) => {
  const app = await launch(file('large.jsonl', record(randomPuzzle([5, 5], 1).puzzle)))
  await app.cell('r13c13').click()
  await expect(app.page.getByRole('img', { name: 'r13c13, enlarged' })).toBeVisible()
  const width = async () => (await app.cell('r13c13').boundingBox())!.width
  const before = await width()
  await app.press('=', '=')
  await expect.poll(width).toBeCloseTo(before * 2, 0)
  await expect(app.cell('r13c13')).toBeInViewport()
})
