import { exampleOf } from '../src-shared/guide/examples'
import { TEACHING_LADDER } from '../src-shared/logic/ladders/teaching'
import { range } from '../src-shared/model/geometry'
import { cellName } from '../src-shared/model/notation'
import { Position } from '../src-shared/model/position'
import type { Candidate } from '../src-shared/model/vocabulary'
import { search } from '../src-shared/search/search'
import { randomPuzzle } from '../src-shared/testing/puzzles'
import { expect, test, type App } from './app'
import { expectAccessibleInBothThemes } from './themes'

function guideOf(app: App) {
  const { page } = app
  const list = page.getByRole('listbox', { name: 'Techniques' })
  const side = page.getByRole('complementary', { name: 'Technique' })
  const lesson = side.getByRole('region', { name: 'Lesson' })
  const cell = (at: number) => app.cell(cellName(9, at))
  return {
    list,
    side,
    lesson,
    cell,
    feedback: side.getByRole('status', { name: 'Feedback' }),
    async open(name: string) {
      await app.menu('view-learn')
      const find = page.getByRole('searchbox', { name: 'Find a technique' })
      await find.fill(name)
      await find.press('Enter')
      await expect(lesson.getByRole('heading')).toHaveText(name)
    },
    async practise() {
      await app.button('Practise').press('Enter')
      await expect(side).toContainText('position 2 of')
    },
    /** Clicks a candidate of a classic 9x9 where it is drawn. */
    async click([at, digit]: Candidate) {
      const { width } = (await cell(at).boundingBox())!
      const [x, y] = [(digit - 1) % 3, Math.floor((digit - 1) / 3)].map(
        (i) => (0.2 + 0.3 * i) * width,
      )
      await cell(at).click({ position: { x, y } })
    },
  }
}

test('every technique has a lesson and a drawn example', async ({ launch }) => {
  test.slow()
  const app = await launch()
  const { list, side, lesson } = guideOf(app)
  await app.menu('view-learn')
  await expect(list.getByRole('option')).toHaveCount(TEACHING_LADDER.length)
  const ids = await list.getByRole('option').evaluateAll((all) => all.map(({ id }) => id))
  await list.press('Home')
  for (const id of ids) {
    const technique = TEACHING_LADDER.find((each) => id === `technique-${each.id}`)!
    await expect(lesson).toContainText(technique.lesson)
    await expect(side).toContainText('Example 1 of')
    await expect(app.page.locator('main :is(.placed, .eliminated)').first()).toBeAttached()
    await app.page.keyboard.press('ArrowDown')
  }
})

test('an example can be walked through, and another shown', async ({ launch }) => {
  const app = await launch()
  const { side, open } = guideOf(app)
  await open('XY-Chain')
  await app.button(/Walk through it/).click()
  await app.page.keyboard.press('ArrowDown')
  await expect(side.getByRole('treeitem').nth(1)).toHaveAttribute('aria-selected', 'true')
  await app.button('Another example').click()
  await expect(side).toContainText('Example 2 of')
})

test('practice by pointer says what is wrong, what is missing, and when it is right', async ({
  launch,
}) => {
  const app = await launch()
  const { side, feedback, cell, open, practise, click } = guideOf(app)
  const { puzzle, step } = exampleOf('naked-triple', 1)
  const [solution] = search(puzzle, 1).solutions
  const needed = Position.of(puzzle)
    .candidatesIn(range(81))
    .find(([at, digit]) => solution[at] === digit)!
  await open('Naked Triple')
  await practise()
  await expect(app.button('Check')).toBeDisabled()

  await click(needed)
  await expect(cell(needed[0])).toHaveAccessibleName(new RegExp(`marked to remove ${needed[1]}`))
  await app.button('Check').click()
  await expect(feedback).toContainText(`needs the ${needed[1]} in ${cellName(9, needed[0])}`)
  await click(needed)

  for (const candidate of step.eliminate.slice(1)) await click(candidate)
  await app.button('Check').click()
  await expect(feedback).toContainText('removes one more candidate')
  await click(step.eliminate[0])
  await app.button('Check').click()
  await expect(feedback).toHaveText('That is right.')
  await app.button('Another position').click()
  await expect(side).toContainText('position 3 of')
})

test('practice works by keyboard alone', async ({ launch }) => {
  const app = await launch()
  const { feedback, open, practise } = guideOf(app)
  const [[at, digit]] = exampleOf('naked-single', 1).step.place
  await open('Naked Single')
  await practise()
  // The first arrow only selects the corner.
  const rights = range((at % 9) + 1).map(() => 'ArrowRight')
  const downs = range(Math.floor(at / 9)).map(() => 'ArrowDown')
  for (const key of [...rights, ...downs, String(digit), 'Enter'])
    await app.page.keyboard.press(key)
  await expect(feedback).toHaveText('That is right.')
})

test('help comes in two stages', async ({ launch }) => {
  const app = await launch()
  const { side, feedback, open, practise } = guideOf(app)
  await open('Cage Combinations')
  await practise()
  await app.button('Where to look').click()
  await expect(feedback).toContainText('Look at the')
  await expect(app.page.locator('main .eliminated')).toHaveCount(0)
  await app.button('Show answer').click()
  await expect(side).toContainText('The answer')
  await expect(app.button('Another position')).toBeFocused()
  await expect(app.page.locator('main .eliminated').first()).toBeAttached()
})

test('learning leaves the open game as it was', async ({ launch, file }) => {
  const { puzzle, solution } = randomPuzzle([3, 4], 1)
  const app = await launch(file('twelve.jsonl', JSON.stringify(puzzle)))
  const { cell, open, practise } = guideOf(app)
  const at = puzzle.givens.findLastIndex((given, i) => !given && solution[i] < 10)
  const played = app.cell(cellName(12, at))
  await expect(app.page.getByRole('grid', { name: '12x12 board' })).toBeVisible()
  await app.menu('view-play')
  await expect(app.button('Undo')).toBeVisible()
  await played.click()
  await app.page.keyboard.press(String(solution[at]))
  const entered = `${cellName(12, at)}, ${solution[at]}`
  await expect(played).toHaveAccessibleName(entered)

  await open('Hidden Single')
  await practise()
  await cell(40).click()
  for (const key of ['5', 'Delete', 'Control+z']) await app.page.keyboard.press(key)
  await app.menu('view-play')
  await expect(played).toHaveAccessibleName(entered)
  await expect(played).toHaveAttribute('aria-selected', 'true')

  // A puzzle opened from the guide does not inherit that selection.
  await open('Hidden Single')
  await app.page.getByRole('grid').focus()
  await app.paste(randomPuzzle([2, 2], 1).puzzle.givens.join(''))
  const board = app.page.getByRole('grid', { name: '4x4 board' })
  await expect(board).toHaveAttribute('aria-activedescendant', 'cell-0')
})

test('axe finds nothing serious in a lesson or in practice', async ({ launch }) => {
  const app = await launch()
  const { feedback, open, practise } = guideOf(app)
  await open('ALS-XZ')
  await app.page.getByText('The words used here').click()
  await expectAccessibleInBothThemes(app)
  await practise()
  await app.button('Where to look').click()
  await expect(feedback).toContainText('Look at')
  await expectAccessibleInBothThemes(app)
})
