import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { COURSES, lessonsOf } from '../src-shared/guide/course'
import { INTRODUCTIONS } from '../src-shared/guide/introductions'
import { practiceFor, puzzleFor } from '../src-shared/guide/practice'
import { TEACHING_LADDER } from '../src-shared/logic/ladders/teaching'
import { range } from '../src-shared/model/geometry'
import { cellName } from '../src-shared/model/notation'
import { Position } from '../src-shared/model/position'
import type { Candidate } from '../src-shared/model/vocabulary'
import { search } from '../src-shared/search/search'
import { randomPuzzle } from '../src-shared/testing/puzzles'
import { expect, test, type App } from './app'
import { expectAccessibleInBothThemes } from './themes'

const DIRECT_PAIR =
  '006030002000000010009200604000008030000040725700900000000006000094085000120007006'
const START = randomPuzzle([3, 3], 1).puzzle.givens.join('')

function guideOf(app: App) {
  const { page } = app
  const list = page.getByRole('listbox', { name: 'Lessons' })
  const side = page.getByRole('complementary', { name: 'Technique' })
  const lesson = side.getByRole('region', { name: 'Lesson' })
  const cell = (at: number) => app.cell(cellName(9, at))
  const show = async () => {
    await expect(page.getByRole('grid')).toBeVisible()
    await app.menu('view-learn')
    await expect(lesson).toBeVisible()
    if (!(await list.isVisible())) await app.menu('toggle-collection')
  }
  return {
    show,
    list,
    side,
    lesson,
    cell,
    feedback: side.getByRole('status', { name: 'Feedback' }),
    async open(name: string) {
      await show()
      const find = page.getByRole('searchbox', { name: 'Find a technique' })
      await find.fill(name)
      await find.press('Enter')
      await expect(lesson.getByRole('heading', { level: 2 })).toHaveText(name)
    },
    async practise() {
      await app.button('Practise').press('Enter')
      await expect(side).toContainText('position 1')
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

test('every technique has a lesson and a drawn example @slow', async ({ launch, file }) => {
  test.slow()
  const app = await launch(file('p.txt', START))
  const { show, list, side, lesson } = guideOf(app)
  // A single is written in and framed, and any other conclusion is a disc.
  const conclusions = app.page.locator('main :is(.placed, .eliminated, .frame[style*=placed])')
  await show()
  for (const course of COURSES) {
    const ids = lessonsOf(course)
    await app.page.getByRole('group', { name: 'Course' }).getByText(course.name).click()
    await expect(list.getByRole('option')).toHaveCount(ids.length)
    await expect(lesson).toContainText('page 1 of')
    for (const id of ids.slice(1)) {
      await list.press('ArrowDown')
      const introduction = INTRODUCTIONS.get(id)
      if (introduction) {
        await expect(lesson).toContainText(introduction.pages[0].paragraphs[0])
        await expect(side).toContainText('Select another cell')
        continue
      }
      await expect(lesson).toContainText(TEACHING_LADDER.find((each) => each.id === id)!.lesson)
      await expect(side).toContainText('Example 1 of')
      await expect(conclusions.first()).toBeAttached()
    }
    await expect(side).toContainText(`the last lesson of the ${course.name} course`)
  }
})

test('a beginner starts with the rules, and ticks, place and reviews survive a restart @slow', async ({
  launch,
  file,
}) => {
  let app = await launch(file('p.txt', START))
  let guide = guideOf(app)
  await guide.show()
  await expect(guide.lesson).toContainText('How to play')
  await app.button('Next page').click()
  await guide.cell(80).click()
  await expect(guide.side).toContainText(/r9c9 lies in row.9, column.9 and box.9/)
  await app.expectAccessible()
  await app.button('Next page').click()
  await app.button('Start the course').click()
  await expect(guide.lesson).toContainText('Full House')

  // A single is practised without candidates, and here by mouse alone.
  await guide.practise()
  const [[at, digit]] = practiceFor('full-house', 0).step.place
  const pad = guide.side.getByRole('group', { name: 'Digits' })
  await expect(app.page.locator('main .marks text')).toHaveCount(0)
  await guide.cell(at).click()
  await pad.getByText(String((digit % 9) + 1)).click()
  await app.button('Check').click()
  await expect(guide.feedback).toHaveText(/^Not so: \w+.\d already has an? \d\.\s*$/)
  await expect(app.page.locator('main rect.clash')).toHaveCount(2)
  await pad.getByText(String(digit)).click()
  await app.button('Check').click()
  await expect(guide.feedback).toHaveText('That is right.')
  await expect(app.button(/^Review/)).toBeHidden()
  await expect(guide.lesson).toContainText('1 of 3 solved')
  await app.button(/^Next lesson/).press('Enter')
  await expect(guide.lesson).toContainText('Hidden Single')
  await expect(app.button('Practise')).toBeFocused()
  await app.end()

  app = await launch(file('p.txt', START))
  guide = guideOf(app)
  await app.page.clock.setFixedTime(Date.now() + 11 * 60_000)
  await guide.show()
  await expect(guide.lesson).toContainText('Hidden Single')
  await expect(guide.list.getByRole('option', { name: 'How to play done' })).toBeVisible()
  await expect(guide.list.getByRole('option', { name: /Full House due/ })).toBeVisible()
  await app.button('Review Full House').click()
  for (const turn of [1, 2]) {
    await expect(guide.side).toContainText(`position ${turn + 1}`)
    const [[next, its]] = practiceFor('full-house', turn).step.place
    await guide.cell(next).click()
    await app.press(String(its), 'Enter')
    if (turn === 2) break
    await expect(guide.lesson).toContainText('2 of 3 solved')
    await expect(app.button(/^Review/)).toBeHidden()
    await app.button('Another position').click()
  }
  await expect(guide.list.getByRole('option', { name: /Full House done/ })).toBeVisible()
  await expect(app.button('Next lesson')).toHaveClass(/primary/)
  await app.button('Next lesson').press('Enter')
  await expect(app.button('Practise')).toBeFocused()
})

test('an unanswered position waits, with its marks and clues, in a narrow window @slow', async ({
  launch,
  file,
}) => {
  let app = await launch(file('p.txt', START))
  await app.resize(900, 600)
  let guide = guideOf(app)
  await app.menu('view-learn')
  await expect(guide.lesson).toBeVisible()
  await expect(guide.list).toBeHidden()
  await app.button('Lessons').click()
  const find = app.page.getByRole('searchbox', { name: 'Find a technique' })
  await find.fill('hidden pairs')
  await expect(guide.list.getByRole('option', { name: /^Hidden Pair/ })).toBeVisible()
  await find.fill('intersection')
  await guide.list.getByRole('option', { name: /^Pointing/ }).click()
  await expect(guide.list).toBeHidden()
  await expect(guide.lesson).toContainText('Pointing')
  await guide.practise()
  const [mark] = practiceFor('pointing', 0).step.eliminate
  await guide.click(mark)
  await app.button('Give a clue').click()
  await guide.side.getByText('The lesson').click()
  await expect(guide.side.getByText('Find this pattern')).toBeInViewport()
  await expect(app.button('Place')).toBeHidden()
  const expectWaiting = async () => {
    await expect(guide.side).toContainText('position 1')
    await expect(guide.cell(mark[0])).toHaveAccessibleName(/marked to remove/)
    await expect(guide.feedback).toContainText('You can remove')
  }
  await app.button('Example').click()
  await app.button('Practise').click()
  await expectWaiting()
  await app.end()

  app = await launch(file('p.txt', START))
  guide = guideOf(app)
  await guide.show()
  await expectWaiting()
  await app.button('Another position').click()
  await expect(guide.side).toContainText('position 2')
  await expect(app.button('Check')).toBeDisabled()
})

test('a rating’s technique leads to a lesson, and that to new puzzles, past damaged progress @slow', async ({
  launch,
  file,
  userData,
}) => {
  mkdirSync(userData, { recursive: true })
  writeFileSync(join(userData, 'course.json'), '{"version":4,"lesson":7}')
  const app = await launch(file('p.txt', DIRECT_PAIR))
  const { lesson } = guideOf(app)
  await app.menu('view-steps')
  await app.region('Verdict').getByRole('button', { name: 'Direct Hidden Pair' }).click()
  await expect(lesson.getByRole('heading')).toHaveText('Hidden Pair')
  await expect(lesson.getByText('as one step, worth 2.0')).toBeVisible()
  await expect(app.page.getByText('Your progress in Learn could not be read')).toBeVisible()
  expect(readdirSync(userData).filter((name) => name.startsWith('course.json.dam'))).toHaveLength(1)

  await app.button('Back to my puzzle').click()
  await expect(app.region('Verdict')).toBeVisible()

  const first = puzzleFor('hidden-pair', 0)
  for (const [button, { puzzle }] of [
    ['Play a puzzle that needs this', first],
    [`Go on with puzzle ${first.turn + 1}`, first],
    ['New puzzle', puzzleFor('hidden-pair', first.turn + 1)],
  ] as const) {
    await app.menu('view-learn')
    await expect(lesson).toBeVisible()
    await expect(app.button('Back to my puzzle')).toBeHidden()
    await app.button(button).press('Enter')
    await expect(app.button('Undo')).toBeVisible()
    await expect(app.page.getByText('open Tools and choose Fill in singles')).toBeVisible()
    expect(await app.digits()).toEqual(puzzle.givens)
  }
  await expect.poll(() => existsSync(join(userData, 'course.json'))).toBe(true)
})

test('an example can be walked through, and another shown', async ({ launch, file }) => {
  const app = await launch(file('p.txt', START))
  const { side, open } = guideOf(app)
  await open('XY-Chain')
  await app.button(/Walk through it/).click()
  await app.page.keyboard.press('ArrowDown')
  await expect(side.getByRole('treeitem').nth(1)).toHaveAttribute('aria-selected', 'true')
  await app.button('Another example').click()
  await expect(side).toContainText('Example 2 of')
})

test('practice by pointer says what is wrong, what is missing, and when it is right @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('p.txt', START))
  const { side, feedback, cell, open, practise, click } = guideOf(app)
  const { puzzle, step } = practiceFor('naked-triple', 0)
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
  await expect(feedback).toContainText(`rules out the ${needed[1]} in ${cellName(9, needed[0])}`)
  await click(needed)

  for (const candidate of step.eliminate.slice(1)) await click(candidate)
  await app.button('Check').click()
  await expect(feedback).toContainText('removes one more candidate')
  await click(step.eliminate[0])
  await app.button('Check').click()
  await expect(feedback).toHaveText('That is right.')
  await app.button('Another position').click()
  await expect(side).toContainText('position 2')
})

test('practice works by keyboard alone', async ({ launch, file }) => {
  const app = await launch(file('p.txt', START))
  const { feedback, open, practise } = guideOf(app)
  const [[at, digit]] = practiceFor('naked-single', 0).step.place
  await open('Naked Single')
  await practise()
  // The first arrow only selects the corner.
  const rights = range((at % 9) + 1).map(() => 'ArrowRight')
  const downs = range(Math.floor(at / 9)).map(() => 'ArrowDown')
  for (const key of [...rights, ...downs, String(digit), 'Enter'])
    await app.page.keyboard.press(key)
  await expect(feedback).toHaveText('That is right.')
})

test('help comes in stages', async ({ launch, file }) => {
  const app = await launch(file('p.txt', START))
  const { side, feedback, open, practise } = guideOf(app)
  await open('Cage Combinations')
  await practise()
  await app.button('Give a clue').click()
  await expect(feedback).toContainText('You can remove')
  await expect(feedback).not.toContainText('Look at')
  await app.button('Where to look').click()
  await expect(feedback).toContainText('Look at the')
  await expect(app.page.locator('main .eliminated')).toHaveCount(0)
  await app.button('Show answer').click()
  await expect(side).toContainText('The answer')
  await expect(app.button('Another position')).toBeFocused()
  await expect(app.page.locator('main .eliminated').first()).toBeAttached()
})

test('learning leaves the open game as it was @slow', async ({ launch, file }) => {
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

test('a fish is practised with its digit highlighted, and axe finds nothing serious @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('p.txt', START))
  const { feedback, open, practise } = guideOf(app)
  await open('X-Wing')
  await app.page.getByText('The words used here').click()
  await expectAccessibleInBothThemes(app)
  await practise()
  const { puzzle, step } = practiceFor('x-wing', 0)
  const places = range(81).filter((at) => Position.of(puzzle).has(at, step.eliminate[0][1]))
  await expect(app.page.locator('main .highlighted')).toHaveCount(places.length)
  await app.button('Give a clue').click()
  await app.button('Where to look').click()
  await expect(feedback).toContainText('Look at')
  await expectAccessibleInBothThemes(app)
})

test('a lesson that has no whole puzzle gives a position to play on from @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('p.txt', START))
  await guideOf(app).open('SK Loop')
  await app.button('Play on from such a position').click()
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(/^SK Loop, position \d/)
  await expect(app.page.getByLabel('Auto candidates')).toBeChecked()
  await expect(app.region('Verdict')).toContainText('One solution')
})
