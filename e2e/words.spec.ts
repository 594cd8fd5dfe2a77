import { exampleOf } from '../src-shared/guide/examples'
import { expect, test, type App } from './app'
import { record } from './puzzles'
import { expectAccessibleInBothThemes } from './themes'
import { stepsPaneOf, techniqueBox } from './watching'

/** A position whose first step has this technique. */
const positionFor = (technique: string) => record(exampleOf(technique, 0).puzzle)

const lesson = (app: App, name: string) =>
  app.region('Lesson').getByRole('heading', { name, exact: true })

test('terms and signs explain themselves, and notation stays as it was left @slow', async ({
  launch,
  file,
}) => {
  const puzzle = file('fish.jsonl', positionFor('finned-x-wing'))
  const app = await launch(puzzle)
  const { current, selected } = stepsPaneOf(app)
  const tip = app.page.getByRole('tooltip')
  await app.menu('view-steps')
  await app.button('Next step').click()
  await expect(current).toContainText('Finned X-Wing')
  await expect(current).not.toContainText('=>')
  await expect(selected).toContainText(/r\dc\d is not \d|removes \w+ \ds/)

  await app.button('sees').hover()
  await expect(tip).toContainText('cannot hold the same digit')
  await expect(tip).toBeInViewport({ ratio: 1 })
  await current.getByRole('heading').hover()
  await expect(tip).toHaveCount(0)

  // The sentence is one stop for Tab, and its arrows do not move the steps.
  await app.button('Learn this technique').focus()
  await app.press('Tab')
  await expect(tip).toContainText('A spare place for the digit')
  await app.press('ArrowRight')
  await expect(tip).toContainText(/^Row \d, column \d/)
  await expect(app.page.locator('.lit')).toHaveCount(1)
  await expectAccessibleInBothThemes(app)
  await app.press('Tab')
  await expect(app.button('Notation')).toBeFocused()
  await expect(tip).toHaveCount(0)
  await app.press('Enter')
  await expect(selected).toContainText('<>')
  await app.button('<>').click()
  await expect(tip).toContainText('Is not')

  // After a click they do, and the tip goes with its step.
  await app.press('ArrowRight')
  await expect(current).toContainText('Step 2 ')
  await expect(tip).toHaveCount(0)

  await app.end()
  const again = await launch(puzzle)
  await again.menu('view-steps')
  await again.button('Next step').click()
  await expect(stepsPaneOf(again).current).toContainText('=>')
})

test('a hint explains its box, keeps its technique back, and outlives the Esc of a tip @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('single.jsonl', positionFor('hidden-single')))
  const [hint, tip] = [app.region('Hint'), app.page.getByRole('tooltip')]
  await app.menu('view-play')
  await app.button('Hint').click()
  await app.button(/^box\s\d$/).click()
  await expect(tip).toContainText('Boxes are counted as you read, three across')
  await expect(app.page.locator('[role=gridcell].lit')).toHaveCount(9)
  await expect(app.button('Learn this technique')).toHaveCount(0)
  await app.press('Escape')
  await expect(tip).toHaveCount(0)
  await expect(hint).toContainText('Look at box')

  await app.button('Which technique?').click()
  await app.button('Learn this technique').click()
  await expect(lesson(app, 'Hidden Single')).toBeVisible()
})

test('a technique leads to its lesson from each list, and from inside a net @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('fish.jsonl', positionFor('finned-x-wing')))
  const { keySteps, inferences } = stepsPaneOf(app)
  const learn = async (name: string) => {
    await app.button(`Learn ${name}`).click()
    await expect(lesson(app, name)).toBeVisible()
    await app.menu('view-steps')
  }
  await app.menu('view-steps')
  await keySteps.first().hover()
  await learn('Finned X-Wing')

  await app.button('Techniques in use').click()
  await (await techniqueBox(app, 'Fish', 'Swordfish')).press('Enter')
  await expect(lesson(app, 'Swordfish')).toBeVisible()
  await app.menu('view-steps')

  await app.button('All steps here').click()
  await learn('Hidden Rectangle')

  await app.button('All steps here').click()
  const nets = app.region('All steps here').getByRole('group').filter({ hasText: 'Nishio' })
  await nets.getByText('Nishio').click()
  await nets.getByRole('button').first().click()
  await app.button('Walk through it').click()
  await inferences.nth(1).click()
  await learn('Hidden Single')
})
