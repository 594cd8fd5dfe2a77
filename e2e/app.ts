import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import {
  _electron,
  type ElectronApplication,
  expect,
  type Locator,
  type Page,
  test as base,
} from '@playwright/test'
import type { CommandId } from '../src-shared/commands'

export const ROOT = resolve(import.meta.dirname, '..')

export const isRoot = process.getuid?.() === 0

/** The real app, driven as a user drives it. */
export class App {
  /** Everything that the page has logged as an error or thrown. */
  readonly errors: string[] = []

  constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
  ) {
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
  }

  static args(userData: string) {
    return [ROOT, ...(isRoot ? ['--no-sandbox'] : []), `--user-data-dir=${userData}`]
  }

  static async launch(userData: string, files: string[] = []) {
    const args = [...App.args(userData), ...files]
    // Unless told otherwise, Playwright turns the sandbox off for every user.
    const electron = await _electron.launch({ args, chromiumSandbox: !isRoot })
    return new App(electron, await electron.firstWindow())
  }

  /** Clicks an item of the native menu. */
  async menu(id: CommandId) {
    await this.page
      .getByRole('navigation', { includeHidden: true })
      .first()
      .waitFor({ state: 'attached' })
    await this.electron.evaluate(async ({ Menu }, id) => {
      // The inspector can interrupt a busy main process, which may then collect the call's promise
      // before it is reported. One that a timer holds is safe, so each call here waits for one.
      await new Promise((next) => setImmediate(next))
      Menu.getApplicationMenu()!.getMenuItemById(id)!.click()
    }, id)
  }

  /** Makes the system's Open and Save dialogs answer with a path, and agrees to replace what is there. */
  async choose(path: string) {
    await this.answer('Replace')
    await this.electron.evaluate(async ({ dialog }, path) => {
      await new Promise((next) => setImmediate(next))
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
    }, path)
  }

  /** Makes the system's message boxes answer with a button. Gives a way to read what they have asked. */
  async answer(button: string) {
    const asked = await this.electron.evaluateHandle(async ({ dialog }, button) => {
      await new Promise((next) => setImmediate(next))
      const asked: string[] = []
      dialog.showMessageBox = async (...args: unknown[]) => {
        const { message, detail, buttons } = args.at(-1) as Electron.MessageBoxOptions
        asked.push(`${message} ${detail}`)
        return { response: buttons!.indexOf(button), checkboxChecked: false }
      }
      return asked
    }, button)
    return () => asked.jsonValue()
  }

  /** Ends the app, whatever is unsaved. A test may have ended it already. */
  async end() {
    await this.answer('Quit Without Saving').catch(() => {})
    await this.electron.close().catch(() => {})
  }

  async paste(text: string) {
    await this.electron.evaluate(
      ({ clipboard }, text) =>
        new Promise((next) => setImmediate(next)).then(() => clipboard.writeText(text)),
      text,
    )
    await this.menu('paste')
  }

  clipboard() {
    return this.electron.evaluate(({ clipboard }) =>
      new Promise((next) => setImmediate(next)).then(() => clipboard.readText()),
    )
  }

  async resize(width: number, height: number) {
    await this.electron.evaluate(
      ({ BrowserWindow }, [w, h]) =>
        new Promise((next) => setImmediate(next)).then(() =>
          BrowserWindow.getAllWindows()[0].setContentSize(w, h),
        ),
      [width, height],
    )
    await this.page.waitForFunction((w) => innerWidth === w, width)
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true })
  }

  /** The text that a screen reader speaks for a cell. */
  expectCell(name: string, label: string | RegExp) {
    return expect(this.cell(name)).toHaveAttribute(
      'aria-label',
      typeof label === 'string' ? `${name}, ${label}` : label,
    )
  }

  region(name: string): Locator {
    return this.page.getByRole('region', { name, exact: true })
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key)
  }

  /** The board's digits as it speaks them, with 0 for an empty cell. */
  async digits() {
    const labels = await this.page
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel!))
    return labels.map((label) => Number(/^\w+, (?:given )?(\d+)/.exec(label)?.[1] ?? 0))
  }

  async expectAccessible() {
    // Electron cannot open the extra page that axe otherwise works in.
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze()
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
    expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
      [],
    )
  }

  /** Ends the app as a power cut would. */
  async kill() {
    // On Windows, Playwright's own process is only the shell that started the app.
    const pid = await this.electron.evaluate(() =>
      new Promise((next) => setImmediate(next)).then(() => process.pid),
    )
    const closed = this.electron.waitForEvent('close')
    process.kill(pid, 'SIGKILL')
    await closed
  }

  /** A cell by its name, such as `r3c4`. */
  cell(name: string): Locator {
    return this.page.locator(`[role=gridcell][aria-label^="${name},"]`)
  }
}

interface Fixtures {
  /** Writes a file in the test's own folder, and gives its path. */
  file: (name: string, content: string | Uint8Array) => string
  userData: string
  /** Starts the app, with these files on its command line. Launches share their saved data. */
  launch: (...files: string[]) => Promise<App>
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern. */
export const test = base.extend<Fixtures>({
  file: ({}, use, { outputDir }) =>
    use((name, content) => {
      const path = join(outputDir, name)
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, content)
      return path
    }),
  userData: ({}, use, { outputDir }) => use(join(outputDir, 'user-data')),
  launch: async ({ userData }, use) => {
    const apps: App[] = []
    await use(async (...files) => {
      const app = await App.launch(userData, files)
      apps.push(app)
      return app
    })
    for (const app of apps) await app.end()
    expect(apps.flatMap(({ errors }) => errors)).toEqual([])
  },
})

export { expect }
