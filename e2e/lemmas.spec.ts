import { join } from 'node:path'
import { expect, ROOT, test, type App } from './app'
import { expectAccessibleInBothThemes } from './themes'
import { stepsPaneOf, techniqueBox } from './watching'

/** With only singles and its Senior Exocet, this needs a lemma and then a step that cites it. */
const EXOCET = join(ROOT, 'e2e/fixtures/exocet.jsonl')

async function goToExocet(app: App) {
  await app.resize(1280, 800)
  await app.button('Techniques in use').click()
  await app.button('Use none').click()
  await app.page.getByRole('checkbox', { name: 'Singles', exact: true }).check()
  await (await techniqueBox(app, 'Patterns of the hardest puzzles', 'Senior Exocet')).check()
  await app.button('Done').click()
  await stepsPaneOf(app).keySteps.filter({ hasText: 'Senior Exocet' }).first().click()
}

test('a lemma is listed from the step that proves it, drawn, cited, and gone once met @slow', async ({
  launch,
}) => {
  const app = await launch(EXOCET)
  const { selected, current } = stepsPaneOf(app)
  const lemmas = app.region('Lemmas')
  const first = lemmas.getByRole('listitem').first()
  await goToExocet(app)
  await expect(selected).toContainText('proves L1')
  await expect(first).toHaveText(/^\s*L1\s*If the Exocet’s .* new\s*$/s)

  const drawn = app.page.locator('main svg.whole path.cover')
  await expect(drawn).not.toHaveCount(0)
  await first.hover()
  await expect(drawn).toHaveCount(0)
  await expect(app.page.locator('main svg.whole g.fin')).not.toHaveCount(0)
  await current.hover()
  await expect(drawn).not.toHaveCount(0)
  await first.focus()
  await expect(drawn).toHaveCount(0)

  await app.button('Skip to the next key step').click()
  await expect(lemmas.locator('summary')).toContainText('cited: L1')
  await expect(first).toContainText('cited')
  await expectAccessibleInBothThemes(app)
  await app.button('Learn this technique').click()
  await expect(app.page.getByRole('heading', { name: 'Senior Exocet', exact: true })).toBeVisible()

  await app.menu('view-steps')
  await app.menu('last-step')
  await expect(current).toContainText('Solved by logic')
  await expect(lemmas).toBeHidden()
  await app.menu('copy-solution')
  await expect.poll(() => app.clipboard()).toMatch(/^1\. Senior Exocet: .*\nL1: If the Exocet’s /m)
})

test('all steps here, and the path that goes on from one, know the lemmas in force @slow', async ({
  launch,
}) => {
  const app = await launch(EXOCET)
  const { current } = stepsPaneOf(app)
  await goToExocet(app)
  await app.menu('next-key-step')
  await expect(current).toContainText('(L1)')
  await app.button('Notation').click()
  await app.button('All steps here').click()
  const all = app.region('All steps here')
  await all.getByLabel('Sort').selectOption('By what it leads to')
  await all.locator('button[title^="L1"]').first().click()
  await app.button('Take it').click()
  await app.menu('last-step')
  await expect(current).toContainText('Solved by logic')
})
