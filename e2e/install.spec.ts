import { execFileSync, execSync } from 'node:child_process'
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { pngOf } from '../src-main/testing/encoders'
import { pdfOf, ruledGrid } from '../src-main/testing/pdf'
import { screenshot } from '../src-main/testing/pictures'
import { randomPuzzle } from '../src-shared/testing/puzzles'
import { expect, ROOT } from './app'
import { lineOf } from './library'
import { copyProject, test } from './outside'

// The cache holds all that is needed, and Electron's binary is no part of the command line.
const env = {
  ...process.env,
  npm_config_prefer_offline: 'true',
  ELECTRON_SKIP_BINARY_DOWNLOAD: '1',
}

/** Through a shell, as on Windows npm and what it installs are batch files. */
const shell = (command: string, cwd: string) =>
  execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' })

async function expectToInstallAndSolve(source: string, elsewhere: string) {
  const home = join(elsewhere, 'home')
  mkdirSync(home)
  writeFileSync(join(home, 'package.json'), '{}')
  // This steers npm to the versions in its cache. It drops whatever the package does not ask for.
  copyFileSync(join(ROOT, 'package-lock.json'), join(home, 'package-lock.json'))
  shell(`npm install --no-audit --no-fund "${source}"`, home)
  expect(readdirSync(join(home, 'node_modules'))).not.toContain('electron')
  expect(readdirSync(join(home, 'node_modules'))).not.toContain('onnxruntime-web')
  expect(readdirSync(join(home, 'node_modules/ergo-sudoku/out'))).toContain('NOTICES.txt')

  // Enough puzzles to start the worker threads.
  const made = Array.from({ length: 300 }, (_, seed) => randomPuzzle([2, 3], seed))
  writeFileSync(join(home, 'book.txt'), made.map(({ puzzle }) => lineOf(puzzle)).join('\n'))
  const program = join('node_modules', '.bin', 'ergo-sudoku')
  const lines = shell(`${program} solve book.txt --json --jobs 2`, home).trim().split('\n')
  expect(lines.map((line) => JSON.parse(line).solution)).toEqual(made.map((m) => m.solution))

  const { puzzle, solution } = randomPuzzle([3, 3], 1)
  writeFileSync(join(home, 'shot.png'), pngOf(await screenshot(puzzle)))
  writeFileSync(join(home, 'book.pdf'), pdfOf([ruledGrid(puzzle, 50, 150, 500)]))
  const solved = (file: string) => JSON.parse(shell(`${program} solve ${file} --json`, home))
  expect(solved('shot.png')).toMatchObject({ ...puzzle, solution, doubtful: expect.any(Array) })
  expect(solved('book.pdf')).toMatchObject({ ...puzzle, solution, page: 1 })
}

test('the command line installs from npm pack, and solves a file and a picture @slow', async ({
  elsewhere,
}) => {
  shell(`npm pack --pack-destination "${elsewhere}"`, ROOT)
  await expectToInstallAndSolve(join(elsewhere, readdirSync(elsewhere)[0]), elsewhere)
})

// npm installs every tool in its own clone, and builds there.
test('the command line installs from a git URL', { tag: '@slow' }, async ({ elsewhere }) => {
  test.slow()
  const repository = join(elsewhere, 'repository')
  copyProject(repository)
  const settings = ['-c', 'user.name=Test', '-c', 'user.email=', '-c', 'commit.gpgsign=false']
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Test']]) {
    execFileSync('git', [...settings, ...args], { cwd: repository, stdio: 'pipe' })
  }
  await expectToInstallAndSolve(`git+${pathToFileURL(repository)}`, elsewhere)
})
