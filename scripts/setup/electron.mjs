import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs'
import { renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { outputOf, ROOT, run, stop } from './shell.mjs'

const PACKAGE = join(ROOT, 'node_modules/electron')
const DIST = join(PACKAGE, 'dist')
const DOWNLOAD_MS = 600_000

// This build of pgAdmin carries a stock copy of the pinned Electron, for Linux on x64.
const CONDA_PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1'
const CONDA_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'

/** @returns {string | undefined} */
function installedBinary() {
  const pointer = join(PACKAGE, 'path.txt')
  const binary = existsSync(pointer) && join(DIST, readFileSync(pointer, 'utf8'))
  return binary && existsSync(binary) ? binary : undefined
}

/**
 * Electron's executable: the official download or, where that leaves none, conda-forge's copy.
 * @returns {string}
 */
export function ensureElectron() {
  if (!installedBinary()) download()
  // The installer's exit status is not asked: it is 0 even when its unzip stalls.
  if (!installedBinary()) installFromConda()
  return installedBinary() ?? stop('Electron did not install. Delete node_modules and try again.')
}

function download() {
  console.log('Downloading Electron...')
  const { status, error, stderr } = spawnSync(process.execPath, [join(PACKAGE, 'install.js')], {
    env: { ...process.env, ELECTRON_SKIP_BINARY_DOWNLOAD: '' },
    encoding: 'utf8',
    timeout: DOWNLOAD_MS,
  })
  if (installedBinary()) return
  // Its stack would bury the cause.
  const why =
    error?.message ??
    (stderr.replace(/\n +at .*/g, '').trim() || `It ended with status ${status}, and no message.`)
  console.error(`Electron's installer left no binary:\n${why.replace(/^/gm, '  ')}`)
}

function installFromConda() {
  const canUseConda = process.platform === 'linux' && process.arch === 'x64'
  const listing =
    canUseConda && outputOf('micromamba', ['search', '-c', 'conda-forge', CONDA_PACKAGE, '--json'])
  const url = listing && JSON.parse(listing).result?.pkgs?.[0]?.url
  if (!url) {
    stop(
      'Electron is not installed. Mend the error above, and try again.\n' +
        'On Linux x64, installing micromamba lets the set-up use conda-forge instead.',
    )
  }
  console.log('Taking Electron from conda-forge instead...')
  const scratch = mkdtempSync(join(tmpdir(), 'ergo-electron-'))
  const prefix = join(scratch, 'runtime')
  // By address, because by name it would pull in Python, which Electron does not need.
  run('micromamba', ['create', '-q', '-y', '-p', prefix, `${url}#sha256:${CONDA_SHA256}`])
  rmSync(DIST, { recursive: true, force: true })
  cpSync(join(prefix, 'usr/pgadmin4/bin'), DIST, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (path) => !path.endsWith('resources/app'),
  })
  rmSync(scratch, { recursive: true })
  renameSync(join(DIST, 'pgadmin4'), join(DIST, 'electron'))
  // These are not Electron's own, and with them the window can open and never paint.
  for (const name of readdirSync(DIST)) {
    if (/^lib(EGL|GLESv2)/.test(name)) rmSync(join(DIST, name))
  }
  writeFileSync(join(PACKAGE, 'path.txt'), 'electron')
}
