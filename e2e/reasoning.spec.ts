import { exampleOf } from '../src-shared/guide/examples'
import { geometryOf } from '../src-shared/model/layout'
import { cellName } from '../src-shared/model/notation'
import { emptyPuzzle } from '../src-shared/model/puzzle'
import type { Step } from '../src-shared/model/step'
import { expect, test, type App } from './app'
import { arrowTo, clickCandidates, FORUM_CHAIN, FORUM_PUZZLE } from './drawing'
import { openTool, partsOf, reachForumPosition } from './drawing'
import { play, type } from './playing'
import { record, TRICKY } from './puzzles'

const hasCandidate = (digit: number) => new RegExp(`candidates[\\d ]* ${digit}\\b`)

async function expectForumChainApplies(app: App, apply: () => Promise<unknown>) {
  const { review, holding, failing, field } = partsOf(app)
  await expect(holding).toHaveCount(11)
  await expect(failing).toHaveCount(0)
  await expect(review).toContainText('Proved')
  await app.expectCell('r5c3', hasCandidate(8))
  await apply()
  await expect(app.page.getByText(/^\d+ candidates? struck out, in one move/)).toBeVisible()
  await expect(field).toHaveValue('')
  await expect(app.cell('r5c3')).not.toHaveAttribute('aria-label', hasCandidate(8))
  await app.press('Control+z')
  await app.expectCell('r5c3', hasCandidate(8))
  await expect(holding).toHaveCount(11)
}

async function expectApplies(app: App, { eliminate }: Step) {
  await partsOf(app).apply.click()
  for (const [cell, digit] of eliminate)
    await expect(app.cell(cellName(9, cell))).not.toHaveAttribute('aria-label', hasCandidate(digit))
}

test.describe('a chain from a forum', () => {
  test('is pasted, and opens no puzzle @slow', async ({ launch, file }) => {
    const app = await launch(file('forum.txt', FORUM_PUZZLE))
    const { pane, field, apply, review } = partsOf(app)
    await reachForumPosition(app)
    await expect(apply).toBeDisabled()
    await expect(pane).toContainText('Your notes and eliminations narrow')
    await app.paste(TRICKY)
    await expect(field).toHaveValue(TRICKY)
    await expect(review).toContainText('Cannot be read')

    await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), FORUM_CHAIN)
    await app.press('Control+v')
    await expect(field).toHaveValue(FORUM_CHAIN)
    await expectForumChainApplies(app, () => apply.click())

    await app.press('Backspace')
    await expect(partsOf(app).links).toHaveCount(10)
    await app.press('Control+z')
    await expect(field).toHaveValue(FORUM_CHAIN)
    await app.button('Learn this technique').click()
    await app.button('Play').click()
    await expect(review).toContainText('Proved')
  })

  test('is drawn by mouse, and its notation reads back @slow', async ({ launch, file }) => {
    const app = await launch(file('forum.txt', FORUM_PUZZLE))
    const { pane, apply, review, field } = partsOf(app)
    await reachForumPosition(app)
    await clickCandidates(app, '8r3c3')
    await expect(pane).toContainText('Next, a strong link')
    await clickCandidates(app, '5r3c3')
    await expect(pane).toContainText('Next, a weak link')
    await clickCandidates(app, '5r2c1')
    await app.button('Group').click()
    await clickCandidates(app, '5r2c2 5r2c9 5r7c9 2r7c9 2r8c7 2r8c5 2r4c5 2r4c8 8r4c8 8r4c1 +8r4c2')
    await expectForumChainApplies(app, () => apply.click())

    await app.button('Copy the notation').click()
    await expect.poll(() => app.clipboard()).toContain('r5c3<>8')
    await app.button('Clear').click()
    await expect(field).toHaveValue('')
    await app.menu('paste')
    await expect(review).toContainText('Proved')
  })

  test('is drawn by keyboard @slow', async ({ launch, file }) => {
    const app = await launch(file('forum.txt', FORUM_PUZZLE))
    await reachForumPosition(app)
    const keys = {
      r3c3: '8 5',
      r2c1: 'Shift+ArrowRight 5',
      r2c9: '5',
      r7c9: '5 2',
      r8c7: '2',
      r8c5: '2',
      r4c5: '2',
      r4c8: '2 8',
      r4c1: '8 ArrowRight Shift+Digit8',
    }
    for (const [cell, pressed] of Object.entries(keys)) {
      await arrowTo(app, cell)
      await app.press(...pressed.split(' '))
    }
    await expectForumChainApplies(app, () => app.press('Enter'))
    await app.press('Escape')
    await expect(app.button('Hint')).toBeVisible()
    await expect(app.cell('r4c2')).toHaveAttribute('aria-selected', 'true')
    await app.press('Control+r')
    await expect(partsOf(app).holding).toHaveCount(11)
  })

  test('has a bad link named and marked, in a drawing and in a text @slow', async ({
    launch,
    file,
  }) => {
    const app = await launch(file('forum.txt', FORUM_PUZZLE))
    const { pane, links, failing, apply, field } = partsOf(app)
    await reachForumPosition(app)
    await clickCandidates(app, '8r3c3 5r3c3 5r2c1 5r2c9')
    await expect(failing).toHaveCount(1)
    await expect(links.last()).toContainText(/row\s2.*r2c2/i)
    await expect(app.page.locator('main .arrows .failed')).toHaveCount(1)
    await expect(apply).toBeDisabled()
    await app.button('Take back the last node').click()
    await expect(links).toHaveCount(2)

    await field.fill(FORUM_CHAIN.replace('r8c5', 'r8c2'))
    await expect(pane.locator('mark')).toContainText('r8c2')
    await expect(apply).toBeDisabled()
  })
})

test('a link that holds only after basics offers them @slow', async ({ launch, file }) => {
  const app = await launch(file('forum.txt', FORUM_PUZZLE))
  const { review, pane } = partsOf(app)
  await play(app)
  await openTool(app)
  await expect(pane).not.toContainText('Your notes')
  await app.paste(FORUM_CHAIN.replace(/ - r8c7.*/, ''))
  await expect(review).toContainText('Not proved')
  await app.button('Apply basics').click()
  await expect(partsOf(app).holding).toHaveCount(5)
})

test('two almost locked sets are drawn, by mouse and by keyboard @slow', async ({
  launch,
  file,
}) => {
  const { puzzle, step } = exampleOf('als-xz', 0)
  if (step.pattern.kind !== 'als-chain') throw new Error('not a chain of sets')
  const { sets, links, digits } = step.pattern
  const [first, second] = sets.map(({ cells }) => cells.map((cell) => cellName(9, cell)))
  const app = await launch(file('als.jsonl', record(puzzle)))
  await play(app)
  await openTool(app)

  await app.button('Almost locked set').click()
  for (const cell of first) await app.cell(cell).click()
  for (const digit of [digits[0], links[0]]) await app.button(String(digit)).click()
  await app.press('s')
  for (const cell of second) {
    await arrowTo(app, cell)
    await app.press('Space')
  }
  await app.press(String(digits[0]))
  await expect(partsOf(app).holding).toHaveCount(3)
  await expect(partsOf(app).review).toContainText('ALS-XZ')
  await expectApplies(app, {
    ...step,
    eliminate: step.eliminate.filter(([, d]) => d === digits[0]),
  })
})

test('a subset is confirmed from its cells @slow', async ({ launch, file }) => {
  const { puzzle, step } = exampleOf('naked-triple', 0)
  if (step.pattern.kind !== 'naked-subset') throw new Error('not a subset')
  const app = await launch(file('triple.jsonl', record(puzzle)))
  await play(app)
  await openTool(app)
  await app.button('Pattern').click()
  for (const cell of step.pattern.cells) await app.cell(cellName(9, cell)).click()
  await expect(partsOf(app).review).toContainText('Naked Triple')
  await expectApplies(app, step)
})

test('Enter applies a drawing whatever was clicked last, and colours stay in view @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('forum.txt', FORUM_PUZZLE))
  await reachForumPosition(app)
  await app.press('Escape')
  await type(app, { r9c9: 'b 9' })
  await app.paste(FORUM_CHAIN)
  await expect(app.page.getByRole('alert')).toContainText('first open Check my reasoning')
  await app.button('Dismiss').last().click()
  const coloured = app.page.locator('main svg text', { hasText: '9' })
  const count = await coloured.count()
  await openTool(app)
  await expect(coloured).toHaveCount(count)
  await app.paste(FORUM_CHAIN)
  await app.button('Keep this drawing').click()
  await app.button(/^(?!Remove).*\(8=5\)r3c3/).click()
  await expectForumChainApplies(app, () => app.press('Enter'))
  await expect(app.page.getByText(/in one move/)).toHaveCount(0)
})

test('a fish is confirmed from its lines, by mouse and by keyboard', async ({ launch, file }) => {
  const { puzzle, step } = exampleOf('x-wing', 0)
  if (step.pattern.kind !== 'fish') throw new Error('not a fish')
  const [first, second] = step.pattern.bases.map((id) => geometryOf(puzzle).houses[id])
  const app = await launch(file('fish.jsonl', record(puzzle)))
  await play(app)
  await openTool(app)
  await app.button('Pattern').click()
  await app.button(first.kind === 'row' ? 'Row' : 'Column').click()
  await app.cell(cellName(9, first.cells[0])).click()
  await arrowTo(app, cellName(9, second.cells[0]))
  await app.press(second.kind[0], String(step.pattern.digit))
  await expect(partsOf(app).review).toContainText('X-Wing')
  await expectApplies(app, step)
})

test('a number of two figures is one node @slow', async ({ launch, file }) => {
  const app = await launch(
    file('large.jsonl', record({ ...emptyPuzzle([4, 4]), symbols: 'numbers' })),
  )
  const { field, links } = partsOf(app)
  await play(app)
  await type(app, { r1c1: 'Control+Digit1 Control+Digit2 Control+Digit3' })
  await openTool(app)
  await app.press('1', '2', '3')
  await expect(links).toHaveCount(1)
  await expect(field).toHaveValue('(12=3)r1c1')
})

test('drawings outlive a restart, and are judged on the position as it now is @slow', async ({
  launch,
  file,
}) => {
  const first = await launch(file('forum.txt', FORUM_PUZZLE))
  await reachForumPosition(first)
  await first.paste(FORUM_CHAIN)
  await expect(partsOf(first).review).toContainText('Proved')
  await first.button('Keep this drawing').click()
  await first.button('Clear').click()
  await clickCandidates(first, '8r3c3 5r3c3')
  await first.button('Pattern').click()
  await first.cell('r7c9').click()
  await first.expectCell('r7c9', /in the pattern/)
  await first.electron.close()

  const app = await launch()
  const { links, review } = partsOf(app)
  await expect(app.button('Hint')).toBeVisible()
  await openTool(app)
  await app.expectCell('r7c9', /in the pattern/)
  await app.button('Chain').click()
  await expect(links).toHaveCount(1)
  await app.button(/^(?!Remove).*\(8=5\)r3c3/).click()
  await expect(review).toContainText('Proved')

  await app.button('Done').click()
  await app.press('Control+z', 'Control+z', 'Control+z')
  await openTool(app)
  await expect(review).toContainText('Not proved')
  await app.button(/^Remove the drawing/).click()
  await expect(app.button('Keep this drawing')).toBeEnabled()
})
