import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { digestOf, filesIn, ROOT, run } from './shell.mjs'

const SOURCE = 'src-shared/search/assembly'
const TRANSFORM = 'scripts/setup/inline.mjs'
const BINARY = '.cache/search.wasm'
/** Plain JavaScript, so that every bundler and test runner loads it with no plugin. */
const MODULE = join(ROOT, 'src-shared/search/compiled.js')

/** AssemblyScript warns of vectors that one file exports to another, which never reach JavaScript. */
const OPTIONS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--disableWarning', '112']

/** Compiles the 9x9 search to WebAssembly, unless that has been done for this source. */
export function ensureAssembly() {
  const inputs = [...filesIn(SOURCE), 'scripts/setup/assembly.mjs', TRANSFORM, 'package-lock.json']
  const head = `// Made from ${SOURCE}, whose digest was ${digestOf(inputs)}.\n`
  if (existsSync(MODULE) && readFileSync(MODULE, 'utf8').startsWith(head)) return

  const asc = 'node_modules/assemblyscript/bin/asc.js'
  run(process.execPath, [
    asc,
    `${SOURCE}/index.ts`,
    ...OPTIONS,
    '--transform',
    `./${TRANSFORM}`,
    '--outFile',
    BINARY,
  ])
  const bytes = `new Uint8Array([${readFileSync(join(ROOT, BINARY)).join()}])`
  const code = [
    `const module = new WebAssembly.Module(${bytes})`,
    'export const instantiate = () => new WebAssembly.Instance(module).exports',
  ]
  writeFileSync(MODULE, `${head}${code.join('\n')}\n`)
}
