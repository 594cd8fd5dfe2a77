import { range } from '../src-shared/model/geometry'
import { cellName } from '../src-shared/model/notation'
import { emptyPuzzle } from '../src-shared/model/puzzle'
import { search } from '../src-shared/search/search'
import { puzzleOf } from '../src-shared/testing/puzzles'
import { expect, test, type App } from './app'
import { play, type } from './playing'
import { ENDLESS, INKALA, record, solutionOf } from './puzzles'

const CLASSIC = emptyPuzzle([3, 3])

async function openTools(app: App) {
  await app.menu('view-edit')
  await expect(app.region('Setter’s tools')).toBeHidden()
  await app.button('Setter’s tools').click()
  return app.region('Setter’s tools')
}

const givenCells = async (app: App) => (await app.digits()).flatMap((d, cell) => (d ? [cell] : []))

test('the count, true candidates and spare clues follow the typing @slow', async ({
  launch,
  file,
}) => {
  const puzzle = puzzleOf(INKALA)
  const solution = solutionOf(puzzle)
  const app = await launch(file('p.txt', INKALA))
  const tools = await openTools(app)
  await expect(tools).toContainText('Exactly 1 solution')
  await app.expectCell('r1c2', `empty, candidates ${solution[1]}`)
  const { width } = (await app.cell('r1c2').boundingBox())!
  const [y, x] = [Math.floor((solution[1] - 1) / 3), (solution[1] - 1) % 3].map(
    (third) => ((third + 0.5) * width) / 3,
  )
  await app.cell('r1c2').dblclick({ position: { x, y } })
  await app.expectCell('r1c2', `given ${solution[1]}, spare given`)
  await app.expectAccessible()

  await app.button('Minimise').click()
  await expect(tools).toContainText(/Removed \d in r\dc\d.*Every clue that is left is needed/)
  expect(search({ ...puzzle, givens: await app.digits() }).solutions).toEqual([solution])
  await app.press('Control+z')
  await expect(tools).not.toContainText('Removed')
  expect(await app.digits()).toEqual(puzzle.givens.with(1, solution[1]))

  await app.press('Control+z')
  for (const name of ['r1c1', 'r2c3', 'r2c4']) {
    await app.cell(name).click()
    await app.press('Delete')
  }
  await expect(tools).toContainText('More than 10,000 solutions')
  await app.button('Count on').click()
  const { count } = search({ ...puzzle, givens: await app.digits() }, 1e6)
  await expect(tools).toContainText(`Exactly ${count.toLocaleString('en')} solutions`)

  await app.end()
  const again = await launch()
  await expect(again.region('Setter’s tools')).toContainText('More than 10,000 solutions')
  await again.press('Control+Shift+T')
  await expect(again.region('Setter’s tools')).toBeHidden()
  await again.expectCell('r1c2', 'empty')
})

test('a symmetry leads the typing, and a pattern is filled round it @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('p.jsonl', record(CLASSIC)))
  const tools = await openTools(app)
  await tools.getByLabel('Symmetry').selectOption('Half turn')
  await app.cell('r1c2').click()
  await app.press('4')
  await expect(tools).toContainText('1 given lacks a partner.')
  await app.expectCell('r9c8', /partner of a given/)
  await app.button('7').click()
  await app.expectCell('r9c8', 'given 7')
  await app.press('Delete')
  await expect.poll(() => givenCells(app)).toEqual([])
  await app.press('Control+z')

  await app.button('Pattern').click()
  await app.cell('r1c5').click()
  await app.press('ArrowRight', 'ArrowRight', 'Space')
  await app.button('Fill 4 cells').click()
  const pane = app.page.getByRole('complementary')
  await expect(pane).toContainText('needs at least 17 givens, and this would have 6.')
  const more = [9, 12, 17, 20, 23, 25, 28, 31, 35, 38]
  for (const cell of more) await app.cell(cellName(9, cell)).click()
  await app.expectAccessible()
  await app.button('Fill 24 cells').click()
  await expect(pane).toContainText('Filled, with exactly one solution.')
  const givens = await app.digits()
  const half = [1, 4, 6, ...more]
  expect(await givenCells(app)).toEqual(range(81).filter((c) => half.includes(Math.min(c, 80 - c))))
  expect([givens[1], givens[79], search({ ...CLASSIC, givens }).count]).toEqual([4, 7, 1])
  await app.cell('r1c5').click()
  await expect.poll(() => app.digits()).toEqual(givens.with(4, 0).with(76, 0))
  await expect(pane).toContainText('2 givens kept')
  await app.press('Control+z')
  await expect.poll(() => app.digits()).toEqual(givens)
  await app.press('Control+z')
  await expect.poll(() => givenCells(app)).toEqual([1, 79])

  await app.button('Cages').click()
  await app.cell('r1c3').click()
  await app.press('Shift+ArrowRight', '1', '1')
  await expect(tools).toContainText('1 cage lacks a partner.')
  for (const key of '12') await app.button(key).click()
  await app.expectCell('r9c6', /in the 12 cage at r9c6/)
  await app.resize(900, 600)
  for (const name of ['End the sum', 'Delete cage'])
    await expect(app.button(name)).toBeInViewport({ ratio: 1 })
  await app.cell('r1c3').click()
  await app.press('Delete')
  await expect(app.page.getByRole('gridcell', { name: /cage/ })).toHaveCount(0)
})

test('a pattern outlasts its grid being left, and rings obey the symmetry @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('p.txt', INKALA))
  const tools = await openTools(app)
  const pane = app.page.getByRole('complementary')
  const create = async () => {
    await app.menu('new-grid')
    await app.button('Create').click()
    await expect(app.page.getByRole('dialog')).toBeHidden()
    await app.button('Pattern').click()
  }
  // The new given is spare, but its partner r1c1 is needed.
  await app.cell('r9c9').click()
  await app.press(String(solutionOf(puzzleOf(INKALA))[80]))
  await app.expectCell('r9c9', /spare given/)
  await tools.getByLabel('Symmetry').selectOption('Half turn')
  await expect(tools).toContainText('None under this symmetry')
  await app.expectCell('r9c9', /given \d$/)
  await app.cell('r1c2').click()
  await app.press('8')
  await expect(tools).toContainText('Minimise needs a solution')
  await expect(app.button('Minimise')).toBeDisabled()

  await create()
  await expect(pane).toContainText('not saved to disk')
  await app.cell('r1c1').hover()
  await app.page.mouse.down()
  await app.cell('r1c8').hover()
  await app.page.mouse.up()
  await expect(app.button('Fill 16 cells')).toBeVisible()
  await create()
  await app.button('Use your last 9x9 pattern').click()
  await app.cell('r5c5').click()
  await app.press('5')
  await app.expectCell('r5c5', /given 5/)
  await create()
  await tools.getByLabel('Symmetry').selectOption('none')
  await app.cell('r5c5').click()
  await app.press('6')
  await app.expectCell('r5c5', /given 6/)
  await app.menu('show-grids')
  const grids = app.page.getByRole('dialog').getByRole('button', { name: /^New grid/ })
  await expect(grids).toHaveText([/New grid 2/, /New grid\s+9x9/])
  await grids.last().click()
  await app.expectCell('r9c2', /in the pattern/)
  await expect(tools.getByLabel('Symmetry')).toHaveValue('half-turn')
})

test('endless work can be cancelled, and never lands on a changed grid @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('p.jsonl', ENDLESS))
  const tools = await openTools(app)
  await expect(tools).toContainText('undecided, shown as dots')
  await app.expectCell('r16c16', /^r16c16, empty, undecided \d/)
  await app.menu('stop')
  await expect(tools).toContainText('Search stopped.')
  await app.button('Search on').click()
  await tools.getByRole('button', { name: 'Cancel' }).click()
  await app.button('Minimise').click()
  await expect(tools.getByRole('progressbar', { name: 'Minimising…' })).toBeVisible()
  await app.button('Givens').click()
  await app.cell('r16c16').click()
  await app.press('9')
  await app.expectCell('r16c16', /given 9/)
  await expect(tools).toContainText('Stopped. No clues were changed.')
  await expect(tools.getByRole('progressbar', { name: 'Minimising…' })).toBeHidden()

  await app.menu('new-grid')
  await app.page.getByLabel('Size').selectOption('12x12')
  await app.button('Create').click()
  await app.button('Count on').click()
  await expect(tools).toContainText(/Counted [1-9]/)
  await app.menu('stop')
  await expect(app.button('Search on')).toBeVisible()
  await expect(app.button('Count on')).toBeHidden()
})

test('a puzzle that is being played keeps its solution until it is asked for @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('p.txt', INKALA))
  await play(app)
  await type(app, { r9c9: '1' })
  await app.menu('setter-tools')
  await expect(app.region('Setter’s tools')).toContainText('Exactly 1 solution')
  await app.expectCell('r1c2', 'empty')
  await app.page.getByLabel('True candidates').check()
  await app.expectCell('r1c2', 'empty, candidates 1')
})
