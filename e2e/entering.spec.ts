import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { enterRules } from './entering'
import { play, textOf, type } from './playing'

test('a thermometer and arrow puzzle is entered by hand, and stepped to its end @slow', async ({
  launch,
}) => {
  const app = await launch()
  const { said, drag, choose, click } = await enterRules(app, 6)
  await choose('Thermometer')
  await drag('r1c1', 'r6c1', 'r6c3')
  await expect(app.page.getByRole('alert')).toHaveText(
    'The thermometer from r1c1 to r6c3 has 8 cells, but there are only 6 different digits.',
  )
  await drag('r1c4', 'r1c6', 'r4c6', 'r2c6')
  await expect(said).toHaveText('Added the thermometer from r1c4 to r2c6.')
  await drag('r1c5', 'r3c3')
  await expect(said).toHaveText('Added the thermometer from r1c4 to r3c3.')
  await app.press('Control+z')
  await app.expectCell('r3c3', 'empty')
  await click(3, 2)
  await app.press('Space', 'ArrowUp', 'ArrowRight', 'Space', 'ArrowUp', 'ArrowLeft', 'Enter')
  await expect(said).toHaveText('Added the thermometer from r3c2 to r1c2.')

  await app.press('Control+Shift+X')
  await expect(app.page.getByLabel('What to draw')).toBeFocused()
  await app.press('a', 'Enter', 'ArrowDown', 'ArrowDown', 'ArrowLeft', 'ArrowLeft')
  await app.press('Shift+ArrowLeft', 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'Backspace', 'Enter')
  await expect(said).toHaveText('Added the arrow from r3c6 to r3c4.')
  await drag('r4c1', 'r3c2', 'r2c2')

  await app.button('Givens').click()
  await type(app, { r3c1: '6', r5c4: '5', r6c1: '5', r6c3: '4' })
  await app.button('Watch it solved').click()
  await expect(app.button('Next step')).toBeEnabled()
  await app.button('Next step').click()
  await app.menu('last-step')
  await expect(app.page.getByRole('heading', { name: 'Solved by logic' })).toBeVisible()
  expect((await app.digits()).join('')).toBe('456123213465625314341652132546564231')
})

test('a clue of every kind of site is entered, and is there after a restart @slow', async ({
  launch,
  userData,
}) => {
  const first = await launch()
  const { said, drag, choose, click, unfold } = await enterRules(first, 6)
  await choose('Jigsaw regions')
  await drag('r1c3', 'r1c4')
  await expect(first.page.getByText('region 1 has 7 and region 2 has 5')).toBeVisible()
  await click(2, 4)
  await first.press('Shift+ArrowLeft')
  await choose('Renban line')
  await drag('r5c1', 'r5c2', 'r6c2', 'r5c1')
  await choose('Greater-than sign')
  await click(1, 1.5)
  await click(1, 1.5)
  await choose('White dot')
  await first.page.getByRole('combobox', { name: 'Difference' }).selectOption('2')
  await click(3, 3)
  await first.press('Shift+ArrowDown', 'Shift+ArrowRight')
  await click(3, 3.5, 'right')
  await choose('Odd cell')
  await click(6, 6)
  await choose('Quadruple')
  await click(4.5, 4.5)
  await first.press('1', '2', 'Enter')
  await choose('Sandwich')
  await click(2, 0)
  await first.press('9', 'Enter', '9', '9')
  await expect(first.page.getByRole('alert')).toContainText('99, where the most is 14')
  await first.press('5', 'ArrowDown')
  await expect(said).toHaveText('Put the 5 sandwich of row 2 in place of the 9 sandwich of row 2.')
  await choose('Little killer')
  await click(0, 3.2)
  await first.press('8', 'Enter')
  await click(0, 3.2)
  await choose('Extra region')
  await drag('r3c6', 'r4c6')
  await first.press('Enter')
  await unfold('Whole-grid rules')
  await first.page.getByLabel('Windoku').click()
  await expect(first.page.getByRole('alert')).toContainText('Windoku needs a 4x4, 9x9')
  await expect(first.page.getByLabel('Windoku', { exact: true })).not.toBeChecked()
  await first.page.getByLabel('Anti-king', { exact: true }).check()
  await unfold('Clues')
  await unfold('Title and rules text')
  await first.expectAccessible()
  await first.page.getByLabel('Title', { exact: true }).fill('Round trip')
  await first.page.getByRole('textbox', { name: 'Rules text' }).fill('Mind the <b>loop</b>.')
  await expect(first.page).toHaveTitle(/^Round trip/)
  await play(first)
  await type(first, { r6c6: '3' })
  await first.electron.close()

  const [grid] = readdirSync(join(userData, 'grids'))
  expect(JSON.parse(textOf(join(userData, 'grids', grid))).puzzle).toMatchObject({
    title: 'Round trip',
    rulesText: 'Mind the <b>loop</b>.',
    regions: [...'000011001111222333222333444555444555'].map(Number),
    rules: [
      { kind: 'renban', cells: [24, 25, 31, 24] },
      { kind: 'greater-than', cells: [1, 0] },
      { kind: 'kropki', dot: 'white', cells: [14, 20], value: 2 },
      { kind: 'odd-even', parity: 'odd', cell: 35 },
      { kind: 'quadruple', cells: [21, 22, 27, 28], digits: [1, 2] },
      { kind: 'sandwich', cells: [6, 7, 8, 9, 10, 11], sum: 5 },
      { kind: 'little-killer', cells: [1, 6], sum: 8 },
      { kind: 'extra-region', cells: [17, 23] },
      { kind: 'anti-king' },
    ],
  })

  // The game carries over a correction, and a cleared grid stays among the user's own.
  const app = await launch()
  await app.expectCell('r6c6', /^r6c6, 3/)
  await app.menu('rule-tools')
  await app.page.locator('summary', { hasText: 'Clues' }).click()
  const clues = app.page.getByRole('list', { name: 'Clues' }).getByRole('listitem')
  await expect(clues).toHaveCount(8)
  await app.button('Remove the 8 diagonal from r1c2').click()
  await app.menu('clear-grid')
  await expect(app.page.getByRole('grid')).toHaveAccessibleName('6x6 board')
  await app.menu('reopen-draft')
  await expect(app.page.getByRole('grid')).toHaveAccessibleName(/Jigsaw.*Sandwich/)
  await expect(app.page.getByRole('grid')).not.toHaveAccessibleName(/Little Killer/)
  await play(app)
  await app.expectCell('r6c6', /^r6c6, 3/)
})
