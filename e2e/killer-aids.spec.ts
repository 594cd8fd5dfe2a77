import { generate } from '../src-shared/generate/generate'
import { range } from '../src-shared/model/geometry'
import { emptyPuzzle } from '../src-shared/model/puzzle'
import { expect, test, type App } from './app'
import { play } from './playing'
import { record } from './puzzles'

/** Its cage at r1c7 makes 20 from 5, 7 and 8. */
const KILLER = record(generate({ box: [3, 3], seed: 3, killer: true })!)

const combinations = (app: App, region: string, pressed?: boolean) =>
  app.region(region).getByRole('list', { name: 'Combinations' }).getByRole('button', { pressed })

const expectCrossedOut = (app: App, ...texts: string[]) =>
  expect(combinations(app, 'Selection', true)).toHaveText(texts)

test('crossing out a combination is a move, which misleads no hint @slow', async ({
  launch,
  file,
}) => {
  const path = file('killer.jsonl', KILLER)
  const first = await launch(path)
  await play(first)
  await first.press('Control+u')
  await first.cell('r1c7').click()
  const place = await first.button('5+7+8').boundingBox()
  await first.button('5+7+8').click()
  await expect(first.region('Selection')).toContainText('Must hold 9. May hold 3 4 5 6 7 8.')
  expect(await first.button('5+7+8').boundingBox()).toEqual(place)
  await first.press('Control+b', 'k', 'ArrowRight', 'ArrowLeft', 'Space')
  await expectCrossedOut(first, '3+8+9', '5+7+8')
  await expect(first.button('3+8+9')).toBeFocused()
  await first.expectAccessible()
  await first.press('Escape')
  await expect(first.page.getByRole('grid')).toBeFocused()
  await first.electron.close()

  const app = await launch(path)
  await play(app)
  await app.cell('r1c9').click()
  await expectCrossedOut(app, '3+8+9', '5+7+8')
  await app.expectCell('r1c9', /candidates 3 4 5 6 7 8 9/)
  await app.button('Hint').click()
  await expect(app.button('Which technique?')).toBeVisible()

  // To act on them is to strike candidates out, which a hint does judge.
  await app.button('Strike out 3 and 8').click()
  await app.expectCell('r1c9', /candidates 4 5 6 7 9/)
  await app.button('Hint').click()
  await expect(app.button('Show where')).toBeVisible()

  await app.press('Control+z', 'Control+z')
  await expectCrossedOut(app, '5+7+8')
  await app.press('Control+y')
  await app.menu('restart')
  await expectCrossedOut(app)
  await app.button(/^Move 1,/).click()
  await expectCrossedOut(app, '5+7+8')
  await app.button('Bring all the combinations back').click()
  await expect(app.region('Selection')).toContainText('4 combinations left')
})

test('the calculator starts from the selection, and leaves the game going @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('killer.jsonl', KILLER))
  await play(app)
  const calculator = app.region('Sum calculator')
  const listed = combinations(app, 'Sum calculator')
  await app.cell('r1c7').click()
  await app.button('Calculator').click()
  await expect(listed).toHaveText(['3+8+9', '4+7+9', '5+6+9', '5+7+8'])
  await app.press('5')
  await expect(calculator).toContainText('Enter a sum from 6 to 24.')
  await calculator.getByLabel('Repeats').check()
  await expect(listed).toHaveText(['1+1+3', '1+2+2'])
  await calculator.getByLabel('Sum').fill('9')
  await app.button('1 may appear').click()
  await app.button('7 may appear').dblclick()
  await expect(listed).toHaveText(['1+2+6', '1+3+5', '1+4+4'])
  await app.button('1+3+5').click()
  await expect(calculator).toContainText('Must hold 1. May hold 2 4 6.')
  await expect(app.button('Undo')).toBeDisabled()
  await app.expectAccessible()

  await app.cell('r1c1').click()
  await app.press('9', 'Control+Shift+a')
  await app.expectCell('r1c1', /^r1c1, 9/)
  await expect(listed).toHaveText(['6+9'])
  await app.press('Escape')
  await expect(calculator).toBeHidden()
  await expect(app.page.getByRole('grid')).toBeFocused()

  await app.button('Calculator').click()
  await app.cell('r1c1').click()
  await app.paste(record(generate({ box: [2, 3], seed: 1, killer: true })!))
  await expect(app.page.getByRole('gridcell')).toHaveCount(36)
  await expect(calculator).toBeHidden()
})

test('the last of a 25x25 cage’s combinations can be crossed out @slow', async ({
  launch,
  file,
}) => {
  const puzzle = { ...emptyPuzzle([5, 5]), cages: [{ sum: 78, cells: range(6) }] }
  const app = await launch(file('large.jsonl', record(puzzle)))
  await play(app)
  await app.cell('r1c1').click()
  await app.region('Selection').getByRole('button', { name: 'Previous page' }).click()
  await app.button('10+11+12+14+15+16').click()
  await expectCrossedOut(app, '10+11+12+14+15+16')
  await expect(app.region('Selection')).toContainText(/[\d,]+ of [\d,]+ left/)
})
