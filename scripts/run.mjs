// Runs a TypeScript file on plain Node: node scripts/run.mjs FILE [ARGUMENTS]
// It is bundled as the app is, so that what a benchmark measures is what ships.
import { rmSync } from 'node:fs'
import { isAbsolute, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'rolldown'
import { assetPaths } from './asset-paths.mjs'
import { ensureAssembly } from './setup/assembly.mjs'

/**
 * Whether Node is left to load it. A package's WebAssembly is an asset, for the plugin to find.
 * @param {string} id
 */
const isPackage = (id) => !/^[.\0]|\.wasm(\?asset)?$/.test(id) && !isAbsolute(id)

ensureAssembly()
const [input] = process.argv.splice(2, 1)
const file = resolve(import.meta.dirname, `../.cache/run-${process.pid}.mjs`)
await build({
  input: resolve(input),
  platform: 'node',
  // Only the app's own build makes workers, so a script that started one would fail there.
  external: (id, importer) => id.endsWith('?modulePath') || (Boolean(importer) && isPackage(id)),
  plugins: [assetPaths],
  output: { file, codeSplitting: false },
})
process.on('exit', () => rmSync(file, { force: true }))
await import(pathToFileURL(file).href)
