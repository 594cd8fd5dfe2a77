// For an app that Playwright has not started itself.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, expect, type Page } from '@playwright/test'

/** The page of an app that was given `--remote-debugging-port=0`. */
export async function pageOf(userData: string, timeout?: number) {
  const portFile = join(userData, 'DevToolsActivePort')
  const port = () => existsSync(portFile) && parseInt(readFileSync(portFile, 'utf8'))
  await expect.poll(port, { timeout }).toBeTruthy()
  const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port()}`)).contexts()
  await expect.poll(() => context.pages()).toHaveLength(1)
  return context.pages()[0]
}

/** Takes every step of a 9x9, and gives the digits that the board then has. */
export async function stepToTheEnd(page: Page) {
  const current = page.getByRole('region', { name: 'Current step', exact: true })
  for (let step = 1; !(await current.textContent())!.includes('Solved by logic'); step++) {
    await page.getByRole('button', { name: 'Next step' }).click()
    await expect(current).toContainText(new RegExp(`Step ${step} .*Checked|Solved by logic`))
  }
  const labels = await page.getByRole('gridcell').evaluateAll((all) => all.map((c) => c.ariaLabel))
  return labels.map((label) => Number(/, (?:given )?(\d)/.exec(label!)?.[1]))
}
