// Work that an ordinary click or key must not cost.
import { cellName } from '../src-shared/model/notation'
import { puzzleKey } from '../src-shared/model/identity'
import type { Puzzle } from '../src-shared/model/puzzle'
import { puzzleOf, randomPuzzle } from '../src-shared/testing/puzzles'
import { expect, test, type App } from './app'
import { linesOf, paneOf } from './library'
import { play, textOf, type } from './playing'
import { record, TRICKY } from './puzzles'

const TYPO = `..9${TRICKY.slice(3)}`

/** As the first release saved it, twelve minutes in. */
const savedGame = (puzzle: Puzzle, moves: object[]) =>
  [
    `user-data/games/${puzzleKey(puzzle)}.json`,
    JSON.stringify({
      version: 1,
      puzzle,
      game: {
        moves,
        cursor: moves.length,
        bookmarks: [],
        autoCandidates: false,
        seconds: 720,
        isSolved: false,
      },
    }),
  ] as const

const gridsOf = (app: App) => app.page.getByRole('list', { name: 'Grids' }).getByRole('listitem')

test('every typed or edited grid is listed, until it is deleted @slow', async ({
  launch,
  file,
}) => {
  const first = await launch(file('two.txt', linesOf(1, 2)))
  const { rows, heading } = paneOf(first)
  await expect(heading).toHaveText('two.txt #1')
  await first.menu('new-grid')
  await first.page.getByRole('dialog').getByLabel('Clues').selectOption('Killer cages')
  await first.button('Create').click()
  // The second sum is still being typed when another puzzle is opened.
  await type(first, { r1c1: 'Shift+ArrowRight 1 2', r5c5: 'Shift+ArrowDown 7' })
  for (const [row, keys] of ['Delete 7 Control+z Control+z', 'Delete 7'].entries()) {
    await rows.nth(row).click()
    await expect(heading).toHaveText(`two.txt #${row + 1}`)
    await first.button('Edit').click()
    await type(first, { r9c9: keys })
  }
  await first.expectCell('r9c9', /given 7/)
  await first.electron.close()

  const app = await launch()
  await type(app, { r9c9: '8' })
  await app.button('Your grids…').click()
  await expect(gridsOf(app)).toHaveText([/two.txt #2.*on the board/, /New grid.*Killer · 2 cages/])
  await app.expectAccessible()
  await app.button('Delete two.txt #2').click()
  await app.button('Keep').click()
  await app.button('Delete two.txt #2').click()
  await app.button('Delete for good').click()
  await gridsOf(app)
    .getByRole('button', { name: /^New grid/ })
    .click()
  await app.expectCell('r6c5', 'empty, in the 7 cage at r5c5')
  await type(app, { r9c9: '3 Enter' })
  await app.expectCell('r9c9', 'empty, in the 3 cage at r9c9')
  await app.electron.close()

  const last = await launch()
  await last.menu('show-grids')
  await expect(gridsOf(last)).toHaveText([/3 cages/])
})

test('a grid that is wiped to type another stays in the list @slow', async ({ launch }) => {
  const app = await launch()
  await app.menu('new-grid')
  await app.button('Create').click()
  await type(app, { r1c1: '1', r1c2: '2', r1c3: '3', r1c4: '4 Control+a Delete', r2c1: '5' })
  await app.expectCell('r2c1', 'given 5')
  await app.menu('show-grids')
  await expect(gridsOf(app)).toHaveText([/1 clue.*on the board/, /4 clues/])
  await app.press('Escape', 'Control+z', 'Control+z')
  await app.menu('show-grids')
  await expect(gridsOf(app)).toHaveText([/4 clues.*on the board/])
})

test('a game follows every edit, through Undo and Redo too @slow', async ({ launch, file }) => {
  const app = await launch(file('tricky.txt', TRICKY))
  const edits = ['8', 'Control+z Control+y', 'Delete', 'Control+z Control+z']
  for (const [i, keys] of edits.entries()) {
    await play(app)
    await type(app, { r3c1: `Shift+Digit${i + 1}` })
    await app.button('Edit').click()
    await type(app, { r4c8: keys })
  }
  await play(app)
  await app.expectCell('r3c1', 'empty, corner marks 1 2 3 4')
})

const CORRECTIONS = {
  async Edit(app: App) {
    await app.button('Edit').click()
    await type(app, { r1c3: 'Delete 3' })
    await app.expectCell('r1c3', 'given 3')
    await play(app)
  },
  async 'the repair button'(app: App) {
    await app.button('Show why').click()
    await app.button('r1c3: 9 → 3').click()
  },
}

for (const [way, correct] of Object.entries(CORRECTIONS)) {
  test(`a game carries over a correction by ${way}`, async ({ launch, file }) => {
    file(...savedGame(puzzleOf(TYPO), [{ kind: 'digit', cells: [34], digit: 8 }]))
    const app = await launch(file('typo.txt', TYPO))
    await play(app)
    await type(app, { r3c1: 'Shift+Digit1 Control+Digit5 Control+b v 2 z', r9c1: '6 Control+z' })
    await correct(app)
    await expect(app.region('Verdict')).toContainText('One solution')
    await app.expectCell('r1c3', 'given 3')
    await app.expectCell('r4c8', '8')
    await app.expectCell('r3c1', 'empty, corner marks 1, centre marks 5, colour 2')
    await expect(app.page.getByRole('timer')).toHaveText(/^1[23]:/)
    await expect(app.button('Move 3, 1 digit entered')).toBeVisible()
    await app.button('Redo').click()
    await app.expectCell('r9c1', '6')
    for (let i = 0; i < 5; i++) await app.button('Undo').click()
    await app.expectCell('r4c8', 'empty')
    await app.expectCell('r1c3', 'given 3')
  })
}

test('Start Again and Undo bring back the time, after a restart too @slow', async ({
  launch,
  file,
}) => {
  file(...savedGame(puzzleOf(TRICKY), [{ kind: 'digit', cells: [0], digit: 9 }]))
  const first = await launch(file('tricky.txt', TRICKY))
  await play(first)
  await first.menu('restart')
  await first.expectCell('r1c1', 'empty')
  await expect(first.page.getByRole('timer')).toHaveText(/^0:/)
  await first.electron.close()

  const app = await launch()
  await app.button('Undo').click()
  await app.expectCell('r1c1', '9')
  await expect(app.page.getByRole('timer')).toHaveText(/^1[23]:/)
  await app.button('Redo').click()
  await expect(app.page.getByRole('timer')).toHaveText(/^[01]:/)
})

test('a finished board stays finished under stray keys, however quick', async ({
  launch,
  file,
}) => {
  const { solution } = randomPuzzle([2, 2], 1)
  const givens = solution.with(0, 0)
  const app = await launch(file('small.jsonl', record({ size: 4, box: [2, 2], givens })))
  await play(app)
  await app.cell(cellName(4, 0)).click()
  // In one go, so that the second key comes before the first has been judged.
  await app.page.getByRole('grid').evaluate(
    (grid, digits) => {
      for (const key of digits.map(String))
        grid.dispatchEvent(
          new KeyboardEvent('keydown', { key, code: `Digit${key}`, bubbles: true }),
        )
    },
    solution.slice(0, 2),
  )
  await expect(app.region('Hint')).toContainText('Solved in')
  await app.press('Delete', 'Backspace', '0', String(solution[1]), 'v', '2', 'z')
  await app.expectCell('r1c1', String(solution[0]))
  await expect(app.region('Hint')).toContainText('Solved in')
  await app.press('Control+z')
  await app.expectCell('r1c1', 'empty')
  await expect(app.button('Undo')).toBeDisabled()
})

test('in a game of 20,000 moves a key sends, and saves, no more than in a new one @slow', async ({
  launch,
  file,
}) => {
  const moves = Array.from({ length: 20_000 }, (_, i) => ({
    kind: 'digit',
    cells: [0],
    digit: i % 2 ? 9 : 6,
  }))
  const path = file(...savedGame(puzzleOf(TRICKY), moves))
  const first = await launch(file('tricky.txt', TRICKY))
  await play(first)
  const sizes = await first.electron.evaluateHandle(({ ipcMain }) => {
    const sizes: number[] = []
    const handlers = Reflect.get(ipcMain, '_invokeHandlers')
    const handle = handlers.get('call')
    handlers.set('call', (event: unknown, ...args: unknown[]) => {
      sizes.push(JSON.stringify(args).length)
      return handle(event, ...args)
    })
    return sizes
  })
  await type(first, { r1c2: '4 Control+z Control+y Control+z Control+z 4 Control+z Control+z' })
  await first.button('Hint').click()
  await expect(first.region('Hint')).toContainText('Look at')
  const largest = Math.max(...(await sizes.jsonValue()))
  expect(largest > 0 && largest < 3000, `${largest} characters`).toBe(true)
  await first.press('Control+y', 'Control+y', 'Shift+Digit1')
  await first.electron.close()
  expect(textOf(path).length).toBeLessThan(3000)

  const app = await launch()
  await app.expectCell('r1c2', '4')
  await app.expectCell('r1c1', /^r1c1, 6/)
})
