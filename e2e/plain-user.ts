import { chmodSync, copyFileSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { App, isRoot, ROOT } from './app'

const NOBODY = 65534

/** Root has no sandbox and is refused nothing, so it runs the app as `nobody`, from a copy in `folder`. */
export async function launchAsPlainUser(folder: string, args: string[]) {
  const copy = join(folder, 'app')
  const electron = await _electron.launch({
    chromiumSandbox: true,
    args: [isRoot ? copy : ROOT, ...args],
    executablePath: isRoot ? launcherIn(folder, copy) : undefined,
  })
  return new App(electron, await electron.firstWindow())
}

/** `nobody` may be unable to read the checkout, or root's key to the display. */
function launcherIn(folder: string, copy: string) {
  const launcher = join(folder, 'launch.sh')
  if (existsSync(launcher)) return launcher
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'))
  const needed = Object.keys(packages).filter((path) => path && !packages[path].dev)
  const runtime = 'node_modules/electron/dist'
  for (const path of ['package.json', 'out', runtime, ...needed]) {
    if (existsSync(join(ROOT, path)))
      cpSync(join(ROOT, path), join(copy, path), { recursive: true })
  }
  chmodSync(join(copy, runtime, 'chrome-sandbox'), 0o4755)
  chmodSync(folder, 0o777)
  const key = join(folder, 'xauthority')
  if (process.env.XAUTHORITY) {
    copyFileSync(process.env.XAUTHORITY, key)
    chmodSync(key, 0o644)
  }
  const become = `setpriv --reuid=${NOBODY} --regid=${NOBODY} --clear-groups`
  const program = join(copy, runtime, 'electron')
  const script = `#!/bin/sh\nHOME="${folder}" XAUTHORITY="${key}" exec ${become} "${program}" "$@"\n`
  writeFileSync(launcher, script, { mode: 0o755 })
  return launcher
}
