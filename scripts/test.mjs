// npm test, or with --slow what that leaves out: Vitest's project `slow`, and the tests tagged @slow
import { availableParallelism } from 'node:os'
import { ensureBuild } from './setup/build.mjs'
import { ensureDependencies } from './setup/dependencies.mjs'
import { ensureElectron } from './setup/electron.mjs'
import { ensureSandbox, ensureSystemPackages, lacksDisplay } from './setup/linux.mjs'
import { run } from './setup/shell.mjs'

ensureDependencies()
const electron = ensureElectron()
ensureSystemPackages(electron, { xvfb: lacksDisplay })
ensureSandbox(electron)
ensureBuild()

const isSlow = process.argv.includes('--slow')
run(process.execPath, [
  'node_modules/vitest/vitest.mjs',
  'run',
  `--project=${isSlow ? '' : '!'}slow`,
])
const choice = [isSlow ? '--grep' : '--grep-invert', '@slow']
const playwright = ['node_modules/@playwright/test/cli.js', 'test', ...choice]
const xvfb = ['-a', '-s', '-screen 0 1920x1200x24']
// One xvfb-run inside another gives two displays, and `playwright.config.ts` a worker for each.
const another = 'SECOND_DISPLAY=$DISPLAY exec xvfb-run -f "$XAUTHORITY" "$@"'
const second = availableParallelism() < 2 ? [] : ['sh', '-c', another, 'sh', ...xvfb]
if (lacksDisplay) run('xvfb-run', [...xvfb, ...second, process.execPath, ...playwright])
else run(process.execPath, playwright)
