import { readFileSync } from 'node:fs'
import { expect, type App } from './app'

/** Presses a dialog's button that saves a file, and gives what was saved. */
export async function save(app: App, button: string, path: string) {
  await app.choose(path)
  await app.button(button).click()
  await expect(app.page.getByRole('dialog')).toBeHidden()
  return readFileSync(path)
}

/** The width and height of each page, in points. */
export const pagesOf = (pdf: Buffer) =>
  [...pdf.toString('latin1').matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map((match) =>
    match.slice(1).map(Number),
  )

/** Presses Print, and holds the system's dialog open. Gives the pages, and a way to answer it. */
export async function holdPrint(app: App) {
  const { page, electron } = app
  await electron.evaluate(({ BrowserWindow }) => {
    Reflect.deleteProperty(globalThis, 'done')
    BrowserWindow.getAllWindows()[0].webContents.print = (_, done) =>
      Object.assign(globalThis, { done })
  })
  await app.button('Print…').click()
  await expect.poll(() => electron.evaluate(() => 'done' in globalThis)).toBe(true)
  return {
    printout: page.locator('.printout'),
    refuse: (reason: string) =>
      electron.evaluate((_, reason) => Reflect.get(globalThis, 'done')(false, reason), reason),
  }
}
