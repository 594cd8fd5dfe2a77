import { readFileSync } from 'node:fs'
import { cellName } from '../src-shared/model/notation'
import { emptyPuzzle } from '../src-shared/model/puzzle'
import { regionCells } from '../src-shared/model/rules/boxes'
import { BOTH_DIAGONALS } from '../src-shared/model/rules/diagonal'
import { withRules } from '../src-shared/model/rules/normalise'
import { puzzleOf } from '../src-shared/testing/puzzles'
import { expect, test, type App } from './app'
import { play, type } from './playing'
import { record, solutionOf, TRICKY } from './puzzles'
import { expectAccessibleInBothThemes } from './themes'

const numbers = (text: string) => [...text].map(Number)

const jigsaw = (size: number, givens: string, regions: string) =>
  withRules({ ...emptyPuzzle([1, size]), givens: numbers(givens) }, { regions: numbers(regions) })

const JIGSAW_5 = jigsaw(5, '0030050000001002000000002', '1111144222422334033340000')
const JIGSAW_7 = jigsaw(
  7,
  '0034000000000004700000000600500040000002060000300',
  '3330000311022031102223314226511446655546665554446',
)
const X = withRules(
  puzzleOf('000000700450080003000023006000000000010500090040000000098000000000060002500070000'),
  { rules: BOTH_DIAGONALS },
)

const drawn = (app: App, selector: string) => app.page.locator(`main svg.whole ${selector}`)

/** The cells whose middles some path fills. */
const cellsUnder = (app: App, selector: string, size: number) =>
  drawn(app, selector).evaluateAll(
    (paths: SVGPathElement[], size) =>
      [...Array(size * size).keys()].filter((cell) => {
        const middle = { x: (cell % size) * 100 + 50, y: Math.floor(cell / size) * 100 + 50 }
        return paths.some((path) => path.isPointInFill(middle))
      }),
    size,
  )

for (const [kind, puzzle, rule] of [
  ['7x7 Jigsaw', JIGSAW_7, 'Each outlined region'],
  ['9x9 X', X, 'two long diagonals'],
] as const) {
  test(`a ${kind} is named, states its rules, and is stepped to its solution @slow`, async ({
    launch,
    file,
  }) => {
    const app = await launch(file('one.jsonl', record(puzzle)))
    await expect(app.page.getByRole('grid', { name: `${kind} board` })).toBeVisible()
    await expect(app.page.getByRole('banner')).toContainText(kind)
    await expect(app.region('Rules')).toContainText(rule)
    await expect(app.region('Verdict')).toContainText('Not comparable')
    await expect(app.region('Verdict').getByTitle('this app’s own path')).toBeVisible()
    await app.resize(900, 600)
    await expectAccessibleInBothThemes(app)
    await app.button('Next step').click()
    const current = app.region('Current step')
    for (let step = 1; !(await current.textContent())!.includes('Solved by logic'); step++) {
      await expect(current).toContainText(new RegExp(`Step ${step} .*Checked|Solved by logic`))
      await app.press('ArrowRight')
    }
    expect(await app.digits()).toEqual(solutionOf(puzzle))
  })
}

test('a classic states no rules', async ({ launch, file }) => {
  const app = await launch(file('tricky.txt', TRICKY))
  await app.expectCell('r1c3', 'given 3')
  await expect(app.region('Rules')).toHaveCount(0)
})

test('a game of X obeys its diagonals, takes a hint, and is resumed @slow', async ({
  launch,
  file,
}) => {
  const first = await launch(file('x.jsonl', record(X)))
  await play(first)
  await expect(drawn(first, '.line')).toHaveCount(2)
  await type(first, { r9c9: 'Control+Digit1 Control+Digit8', r1c1: '1' })
  await first.expectCell('r9c9', 'empty, centre marks 8, in the falling diagonal')
  await type(first, { r7c7: '1' })
  await expect(first.region('Hint')).toHaveText(
    'There are two 1s in the falling diagonal: r1c1 and r7c7.',
  )
  expect(await cellsUnder(first, 'path.broken', 9)).toEqual([0, 10, 20, 30, 40, 50, 60, 70, 80])

  await first.press('Control+z', 'Control+z')
  for (const name of ['Hint', 'Which technique?', 'Show the step']) await first.button(name).click()
  await first.button('Notation').click()
  await expect(first.region('Hint')).toContainText(/=> r\dc\d=\d/)
  const [, cell, digit] = /=> (r\dc\d)=(\d)/.exec((await first.region('Hint').textContent())!)!
  await first.button('Apply it').click()
  await type(first, { r1c1: '1', r7c7: '1' })
  await first.expectCell('r7c7', /in conflict/)
  await first.end()

  const app = await launch()
  await app.expectCell(cell, new RegExp(`^${cell}, ${digit}`))
  await app.expectCell('r7c7', '1, in the falling diagonal, in conflict')
  await expect(app.region('Rules')).toContainText('two long diagonals')
})

test('a jigsaw’s conflict follows its region, and the game can be won @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('jigsaw.jsonl', record(JIGSAW_5)))
  await play(app)
  await type(app, { r2c4: '1' })
  await app.expectCell('r2c4', '1, in region 3, in conflict')
  expect(await cellsUnder(app, 'path.broken', 5)).toEqual([7, 8, 9, 11, 12])
  for (const [cell, digit] of solutionOf(JIGSAW_5).entries()) {
    if (!JIGSAW_5.givens[cell]) await type(app, { [cellName(5, cell)]: String(digit) })
  }
  await expect(app.region('Hint')).toContainText('Solved in')
})

test('a jigsaw keeps its regions when it is edited, reopened, copied and pasted @slow', async ({
  launch,
  file,
}) => {
  const first = await launch(file('jigsaw.jsonl', record(JIGSAW_5)))
  await first.expectCell('r1c3', /given 3/)
  const borders = await drawn(first, '.boxes').getAttribute('d')
  await first.button('Edit').click()
  const digit = solutionOf(JIGSAW_5)[0]
  await type(first, { r1c1: String(digit) })
  await first.expectCell('r1c1', `given ${digit}, in region 1`)
  await first.end()

  const app = await launch()
  await app.expectCell('r1c1', `given ${digit}, in region 1`)
  await app.menu('copy-puzzle')
  await expect.poll(() => app.clipboard()).toContain('"regions"')
  const copied = await app.clipboard()
  await app.paste(TRICKY)
  await expect(app.page.getByRole('grid', { name: '9x9 board' })).toBeVisible()
  await app.paste(copied)
  await app.expectCell('r1c1', new RegExp(`given ${digit}, in region 1`))
  await expect(drawn(app, '.boxes')).toHaveAttribute('d', borders!)
})

test('a step’s band lies on the cells of its region', async ({ launch, file }) => {
  const app = await launch(file('jigsaw.jsonl', record(JIGSAW_7)))
  await app.button('Next step').click()
  const current = app.region('Current step')
  let region: RegExpExecArray | null = null
  for (let step = 1; !region; step++) {
    if (step > 1) await app.press('ArrowRight')
    await expect(current).toContainText(`Step ${step} `)
    region = /In region\s(\d),/.exec((await current.textContent())!)
  }
  expect(await cellsUnder(app, 'path.base', 7)).toEqual(
    regionCells(JIGSAW_7.regions!)[Number(region[1]) - 1],
  )
})

test('a new grid offers the rules that fit it, and keeps them when it is wiped @slow', async ({
  launch,
}) => {
  const app = await launch()
  await app.page.getByRole('grid').waitFor()
  await app.menu('new-grid')
  const dialog = app.page.getByRole('dialog')
  await dialog.getByLabel('Windoku').check()
  await dialog.getByLabel('Diagonals').check()
  await dialog.getByLabel('Size').selectOption('7x7')
  await expect(dialog.getByRole('checkbox')).toHaveCount(1)
  await app.button('Create').click()
  const board = app.page.getByRole('grid', { name: '7x7 Latin Square X board' })
  await expect(board).toBeVisible()
  await type(app, { r1c1: '3' })
  await app.expectCell('r1c1', /given 3/)
  await type(app, { r7c7: '3' })
  await expect(app.region('Verdict')).toContainText('two 3s in the falling diagonal')
  await app.press('Control+a', 'Delete')
  await app.expectCell('r1c1', 'empty, in the falling diagonal')
  await expect(board).toBeVisible()
})

test('windows are shaded on the board, on paper and in a saved picture', async ({
  launch,
  file,
}) => {
  const windoku = withRules(emptyPuzzle([2, 2]), { rules: [{ kind: 'windoku' }] })
  const app = await launch(file('windoku.jsonl', record(windoku)))
  await app.expectCell('r2c2', /in window 1/)
  expect(await cellsUnder(app, '.area', 4)).toEqual([5, 6, 9, 10])
  const area = await drawn(app, '.area').getAttribute('d')

  await app.menu('print')
  const preview = app.page.getByRole('img', { name: 'The first page' })
  await expect(preview).toContainText('4x4 Windoku. The shaded window holds every digit once')
  await expect(preview.locator('.area')).toHaveAttribute('d', area!)
  await app.press('Escape')
  await expect(preview).toBeHidden()

  const path = file('board.svg', '')
  await app.menu('save-picture')
  await app.button('SVG').click()
  await app.choose(path)
  await app.button('Save…').click()
  await expect(app.page.getByRole('dialog')).toBeHidden()
  expect(readFileSync(path, 'utf8')).toMatch(
    new RegExp(`d="${area}" fill="rgb[^"]+" fill-opacity="0\\.`),
  )
})
