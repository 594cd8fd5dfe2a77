import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ensureAssembly } from './assembly.mjs'
import { digestOf, filesIn, ROOT, run } from './shell.mjs'

const SOURCES = ['src-main', 'src-renderer', 'src-shared']
const SETTINGS = ['electron.vite.config.ts', 'package.json', 'package-lock.json']

/** Holds the digest of what was built. It lies among the results, so that it goes when they do. */
const STAMP = join(ROOT, 'out/.built')

const digestOfInputs = () => digestOf([...SOURCES.flatMap(filesIn), ...SETTINGS])

export function build() {
  ensureAssembly()
  const digest = digestOfInputs()
  rmSync(STAMP, { force: true })
  run(process.execPath, ['node_modules/electron-vite/bin/electron-vite.js', 'build'])
  writeFileSync(STAMP, digest)
}

export function ensureBuild() {
  if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== digestOfInputs()) build()
}
