import type { Page } from '@playwright/test'
import { type App, expect } from './app'
import { TRICKY } from './puzzles'

/** `TRICKY` without the given 3 in r1c3. */
export const LACKING_ONE = `...${TRICKY.slice(3)}`

/** A PNG of a 9x9, as another app might show it. Without givens it is a blank page. */
export async function drawPicture(page: Page, givens?: string, entered = ''): Promise<Buffer> {
  const url = await page.evaluate(
    async ({ givens, entered }) => {
      const [margin, side] = [90, 60]
      const canvas = Object.assign(document.createElement('canvas'), { width: 720, height: 720 })
      const pen = canvas.getContext('2d')!
      pen.fillStyle = 'white'
      pen.fillRect(0, 0, 720, 720)
      if (!givens) return canvas.toDataURL()
      pen.fillStyle = 'black'
      for (let line = 0; line <= 9; line++) {
        const [at, width] = [margin + line * side, line % 3 ? 2 : 4]
        pen.fillRect(at - width / 2, margin - 2, width, 9 * side + 4)
        pen.fillRect(margin - 2, at - width / 2, 9 * side + 4, width)
      }
      pen.textAlign = 'center'
      for (const [digits, colour, weight] of [
        [givens, 'black', 600],
        [entered, '#2a5bd7', 400],
      ] as const) {
        pen.font = `${weight} 38px "Inter Variable"`
        await document.fonts.load(pen.font)
        pen.fillStyle = colour
        for (const [cell, digit] of [...digits].entries()) {
          const [x, y] = [(cell % 9) + 0.5, Math.floor(cell / 9) + 0.73]
          if (digit !== '.') pen.fillText(digit, margin + x * side, margin + y * side)
        }
      }
      return canvas.toDataURL()
    },
    { givens, entered },
  )
  return Buffer.from(url.split(',')[1], 'base64')
}

/** As a browser copies one, with its address as the text. */
export const copyPicture = (app: App, png: Buffer) =>
  app.electron.evaluate(async ({ clipboard, nativeImage }, base64) => {
    await new Promise((next) => setImmediate(next))
    const image = nativeImage.createFromDataURL(`data:image/png;base64,${base64}`)
    clipboard.write({ image, text: 'https://example.org/sudoku.png' })
  }, png.toString('base64'))

export function reviewOf(page: Page) {
  const dialog = page.getByRole('dialog')
  const cell = (name: string) => dialog.getByRole('gridcell', { name: new RegExp(`^${name},`) })
  return {
    dialog,
    cell,
    findings: dialog.getByRole('region', { name: 'Findings' }),
    /** The first reading loads the networks. */
    untilRead: () => expect(dialog.getByRole('grid')).toBeVisible({ timeout: 30_000 }),
    async select(name: string) {
      // The marks lie over the cells, and take the press.
      await cell(name).click({ force: true })
      await expect(cell(name)).toHaveAttribute('aria-selected', 'true')
    },
  }
}

/** Enter accepts each cell that is in doubt, and then plays. */
export async function confirmByKeys(page: Page) {
  const { findings } = reviewOf(page)
  const doubts = Number(/(\d+) cells? to check/.exec(await findings.innerText())?.[1] ?? 0)
  // The first may only go to a cell in doubt.
  for (let press = 0; press <= doubts && /to check/.test(await findings.innerText()); press++) {
    await page.keyboard.press('Enter')
  }
  await expect(findings).toContainText('No cell in doubt')
  await page.keyboard.press('Enter')
}

/** Takes a picture of `LACKING_ONE` from its review to a hint. */
export async function correctAndTakeHint(page: Page) {
  const { dialog, cell, findings, untilRead, select } = reviewOf(page)
  await untilRead()
  await expect(cell('r1c5')).toHaveAccessibleName(/given 1/)
  await expect(cell('r1c3')).toHaveAccessibleName(/empty/)
  await select('r1c3')
  await page.keyboard.press('3')
  await expect(findings).toContainText('One solution')
  await confirmByKeys(page)
  await expect(dialog).toHaveCount(0)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pasted picture')
  await expect(page.getByRole('gridcell', { name: 'r1c3, given 3' })).toBeVisible()
  for (const name of ['Hint', 'Which technique?', 'Show the step'])
    await page.getByRole('button', { name, exact: true }).click()
  await expect(page.getByRole('complementary', { name: 'Play' })).toContainText('Notation')
}
