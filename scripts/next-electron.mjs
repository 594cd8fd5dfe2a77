// Type-checks the main process against the newest Electron, which cannot be run in the tests.
// As a dependency, its `electron` command would replace the pinned one's, so only its types are fetched.
import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, run } from './setup/shell.mjs'

const VERSION = '45.8.2'

const folder = join(ROOT, '.cache/next-electron')
const archive = `electron-${VERSION}.tgz`

mkdirSync(folder, { recursive: true })
if (!existsSync(join(folder, archive)))
  run('npm', ['pack', '--silent', `electron@${VERSION}`], { cwd: folder })
run('tar', ['-xzf', archive, 'package/electron.d.ts'], { cwd: folder })
run(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'src-main/tsconfig.next.json'])
