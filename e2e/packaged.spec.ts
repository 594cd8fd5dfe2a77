import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { workbookOf } from '../src-main/testing/packed'
import { randomPuzzle } from '../src-shared/testing/puzzles'
import { App, expect, ROOT } from './app'
import { lineOf, linesOf } from './library'
import { quit, test } from './outside'
import { copyPicture, correctAndTakeHint, drawPicture, LACKING_ONE } from './pictures'
import { pageOf, stepToTheEnd } from './remote'

const [PROGRAM, RESOURCES] =
  process.platform === 'darwin'
    ? ['Ergo Sudoku.app/Contents/MacOS/Ergo Sudoku', 'Ergo Sudoku.app/Contents/Resources']
    : [process.platform === 'win32' ? 'Ergo Sudoku.exe' : 'ergo-sudoku-desktop', 'resources']

const FUSES = {
  RunAsNode: false,
  EnableNodeOptionsEnvironmentVariable: false,
  EnableNodeCliInspectArguments: false,
  EnableEmbeddedAsarIntegrityValidation: true,
  OnlyLoadAppFromAsar: true,
  GrantFileProtocolExtraPrivileges: false,
}

/** Packages the app, unpacks its archive in a folder, and gives the app's own folder. */
function install(into: string) {
  execFileSync(process.execPath, ['scripts/package.mjs'], { cwd: ROOT })
  const archive = readdirSync(join(ROOT, 'release')).find((name) => name.endsWith('.tar.gz'))!
  execFileSync('tar', ['-xzf', join(ROOT, 'release', archive)], { cwd: into })
  return join(into, archive.replace('.tar.gz', ''))
}

/**
 * Where user namespaces are restricted, as on Ubuntu 24.04, the sandbox needs a helper that root
 * owns. A plain user cannot unpack one, so the checkout's stands in, which the set-up has checked.
 */
function borrowSandboxHelper(folder: string) {
  const helper = join(folder, 'chrome-sandbox')
  rmSync(helper)
  symlinkSync(join(ROOT, 'node_modules/electron/dist/chrome-sandbox'), helper)
}

test('the packaged app @slow', async ({ elsewhere, start, userData }) => {
  test.slow()
  const folder = install(elsewhere)
  const program = join(folder, PROGRAM)
  const textOf = (...path: string[]) => readFileSync(join(folder, ...path), 'utf8')

  await test.step('has hardened fuses', async () => {
    const wire = await getCurrentFuseWire(program)
    for (const [name, isOn] of Object.entries(FUSES)) {
      const state = wire[FuseV1Options[name as keyof typeof FUSES]]
      expect(String.fromCharCode(state!), name).toBe(isOn ? '1' : '0')
    }
  })

  await test.step('carries its licence and notices', () => {
    expect(textOf(RESOURCES, 'LICENSE.txt')).toContain('The Ergo Sudoku maintainers')
    expect(textOf(RESOURCES, 'NOTICES.txt')).toContain('SIL OPEN FONT LICENSE')
  })

  if (process.platform === 'linux') {
    borrowSandboxHelper(folder)
    await test.step('tells the desktop of its file types', () => {
      const types = textOf('share/mime/packages/ergo-sudoku-desktop.xml')
      expect(types.match(/\*\.\w+/g)).toEqual(['*.sdk', '*.sdm', '*.sdx', '*.ss', '*.opensudoku'])
      const launcher = textOf('share/applications/ergo-sudoku-desktop.desktop')
      expect(launcher).toContain(`Exec=${PROGRAM} %F`)
      expect(launcher.match(/application\/[\w-]+/g)).toEqual(types.match(/application\/[\w-]+/g))
    })
  }

  const { puzzle, solution } = randomPuzzle([3, 3], 3)
  writeFileSync(join(elsewhere, 'two.sdm'), `${linesOf(1)}${lineOf(puzzle)}\n`)
  const app = start(program, ['two.sdm', '--remote-debugging-port=0'], elsewhere)
  // The fuses shut out Playwright's own launcher.
  const page = await pageOf(userData)
  const heading = page.getByRole('heading', { level: 1 })

  await test.step('opens a collection, and steps a puzzle to its end', async () => {
    await expect(heading).toHaveText('two.sdm #1')
    const rows = page.getByRole('listbox', { name: 'Puzzles' }).getByRole('option')
    await expect(rows).toHaveText([/\d\.\d/, /\d\.\d/])
    await rows.nth(1).click()
    await expect(heading).toHaveText('two.sdm #2')
    expect(await stepToTheEnd(page)).toEqual(solution)
  })

  await test.step('takes a workbook that the desktop names by its URL', async () => {
    const path = join(elsewhere, 'one more.xlsx')
    writeFileSync(path, workbookOf({ Two: [[linesOf(4)], [linesOf(5)]] }))
    start(program, [pathToFileURL(path).href])
    await expect(heading).toHaveText('one more.xlsx #1')
  })

  await test.step('reads a pasted picture, which is corrected and gives a hint', async () => {
    // Only an app that Playwright has started can be made to copy.
    const copier = await App.launch(join(elsewhere, 'copier'))
    try {
      await copyPicture(copier, await drawPicture(page, LACKING_ONE))
      await page.keyboard.press('ControlOrMeta+V')
      await correctAndTakeHint(page)
    } finally {
      await copier.end()
    }
  })
  await quit(app)
})
