import { pathToFileURL } from 'node:url'
import { expect, test } from './app'
import { linesOf, paneOf } from './library'
import { replaceJob, stepsPaneOf } from './watching'

for (const [fate, code, message] of [
  [
    'runs out of memory',
    'for (const hoard = []; ; ) hoard.push(new Array(500_000).fill(0.5))',
    'The solver ran out of memory on this puzzle.',
  ],
  ['ends without a word', 'process.exit(1)', 'The solver stopped unexpectedly.'],
  [
    'dies of an uncaught error',
    'return new Promise(() => setTimeout(() => { throw new Error("The thread broke.") }))',
    'The thread broke.',
  ],
]) {
  test(`a worker that ${fate} costs one job @slow`, async ({ launch, file }) => {
    const app = await launch(file('two.txt', linesOf(1, 2)))
    const steps = stepsPaneOf(app).lines
    const { heading, rows } = paneOf(app)
    await expect(heading).toHaveText('two.txt #1')
    await expect(steps.first()).toBeVisible()

    const module = file('fate.mjs', `export default () => { ${code} }`)
    await replaceJob(app, 'path', pathToFileURL(module).href)
    await rows.nth(1).click()
    await expect(app.page.getByText(message)).toBeVisible({ timeout: 120_000 })
    await expect(steps).toHaveCount(0)

    await app.button('Carry on').click()
    await expect(steps.first()).toBeVisible()
    await expect(app.page.getByText(message)).toBeHidden()
    await expect(heading).toHaveText('two.txt #2')
  })
}
