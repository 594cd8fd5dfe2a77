// What players of other apps expect of the board and the keypad.
import { emptyPuzzle } from '../src-shared/model/puzzle'
import { expect, test, type App } from './app'
import { play, type } from './playing'
import { record, TRICKY } from './puzzles'

const key = (app: App, name: string) =>
  app.page.getByRole('group', { name: 'Keypad' }).getByRole('button', { name, exact: true })

const expectMode = (app: App, name: string) =>
  expect(
    app.page.getByRole('group', { name: 'Mode' }).getByRole('button', { pressed: true }),
  ).toHaveText(name)

const expectSelected = (app: App, names: string) =>
  expect
    .poll(() =>
      app.page
        .getByRole('gridcell', { selected: true })
        .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel!.split(',')[0]).join(' ')),
    )
    .toBe(names)

/** How many cells' middles the lighting covers, and how many discs it draws on digits and on marks. */
const lighting = (app: App) =>
  app.page.locator('main svg.whole').evaluate((svg) => {
    const houses = svg.querySelector<SVGPathElement>('.lit-houses')
    const middles = Array.from({ length: 81 }, (_, cell) => ({
      x: (cell % 9) * 100 + 50,
      y: Math.floor(cell / 9) * 100 + 50,
    }))
    const discs = (name: string) =>
      svg.querySelector(name)?.getAttribute('d')?.match(/M/g)?.length ?? 0
    return [
      middles.filter((at) => houses?.isPointInFill(at)).length,
      discs('.lit-digits'),
      discs('.lit-marks'),
    ]
  })

test('a selection lights its houses and digit, and the keypad counts and takes modifiers @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('tricky.txt', TRICKY))
  await play(app)
  await type(app, { r3c1: 'Shift+Numpad5 Control+Numpad6', r3c2: 'Control+Digit5' })
  await app.expectCell('r3c1', 'empty, corner marks 5, centre marks 6')
  await expect.poll(() => lighting(app)).toEqual([21, 0, 0])
  await app.cell('r1c6').click()
  await expect.poll(() => lighting(app)).toEqual([21, 4, 2])
  await app.button('Hint').click()
  await expect.poll(() => lighting(app)).toEqual([0, 0, 0])
  await app.press('Escape')
  await expect.poll(() => lighting(app)).toEqual([21, 4, 2])

  await expect(key(app, '9')).toHaveAccessibleDescription('7 left')
  await app.cell('r1c1').click()
  await key(app, '9').click()
  await expect(key(app, '9')).toHaveAccessibleDescription('6 left')

  await app.cell('r1c2').click()
  await app.page.keyboard.down('Shift')
  await expectMode(app, 'Corner')
  await key(app, '4').click()
  await app.page.keyboard.up('Shift')
  await expectMode(app, 'Digit')
  await key(app, '8').click({ modifiers: ['ControlOrMeta'] })
  await app.expectCell('r1c2', 'empty, corner marks 4, centre marks 8')

  for (const mode of ['Corner', 'Centre', 'Colour', 'Digit']) {
    await app.press('Space')
    await expectMode(app, mode)
  }
  await app.press('Shift+Space', 'Control+Space')
  await expectMode(app, 'Colour')
  await app.page.getByLabel('Auto candidates').focus()
  await app.press('Space')
  await expect(app.page.getByLabel('Auto candidates')).toBeChecked()
  // Shift shows the digits in place of the colours, but not on the way back to them.
  await app.press('Shift+Tab', 'Shift+Tab')
  await expect(app.button('Colour 6')).toBeFocused()
  await app.expectAccessible()
})

test('a double click selects what matches, and a cell keeps several colours @slow', async ({
  launch,
  file,
}) => {
  const path = file('tricky.txt', TRICKY)
  const first = await launch(path)
  await play(first)
  await first.cell('r1c3').dblclick()
  await expectSelected(first, 'r1c3 r2c7 r8c1')
  await first.cell('r8c6').dblclick({ modifiers: ['Shift'] })
  await expectSelected(first, 'r1c3 r2c7 r8c1 r8c6 r9c9')
  await first.press('v', '2', '5')
  await type(first, { r2c7: '2', r3c1: '5 c 4', r4c1: '4' })
  await first.expectCell('r1c3', 'given 3, colours 2 5')
  await first.expectCell('r2c7', 'given 3, colour 5')
  await first.cell('r3c1').dblclick()
  await expectSelected(first, 'r3c1 r4c1')
  await first.expectCell('r3c1', 'empty, centre marks 4, colour 5')
  await type(first, { r1c3: 'v m' })
  await expectSelected(first, 'r1c3 r8c1 r8c6 r9c9')
  await first.electron.close()

  const app = await launch(path)
  await play(app)
  await app.expectCell('r1c3', 'given 3, colours 2 5')
  await expect(app.page.locator('main svg.whole path.colour')).toHaveCount(10)
})

test('the keypad says when a digit is used up, and the lighting can be off', async ({
  launch,
  file,
}) => {
  file('user-data/settings.json', JSON.stringify({ version: 4, showLighting: false }))
  const givens = [1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0]
  const app = await launch(file('small.jsonl', record({ ...emptyPuzzle([2, 2]), givens })))
  await play(app)
  await type(app, { r4c4: '1' })
  await expect(key(app, '1')).toHaveAccessibleDescription('None left')
  expect(await lighting(app)).toEqual([0, 0, 0])
  await type(app, { r4c3: '1' })
  await expect(key(app, '1')).toHaveAccessibleDescription('1 over')
})
