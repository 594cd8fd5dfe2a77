import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { filesIn, ROOT } from './setup/shell.mjs'

const IMPORTED_PACKAGE = /(?:\bfrom|\bimport)\s+'(@[\w.-]+\/[\w.-]+|\w[\w.-]*)[/']/g
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i
const CREDITS = 'src-main/picture/cells/CREDITS.txt'

/**
 * The licences of what is compiled into a package's WebAssembly, where none is at its top.
 * @type {Partial<Record<string, string>>}
 */
const COMPILED_IN = {
  '@embedpdf/pdfium': 'scripts/licences/pdfium.txt',
  '@jsquash/jpeg': 'node_modules/@jsquash/jpeg/codec/LICENSE.codec.md',
  '@jsquash/png': 'scripts/licences/png.txt',
  '@jsquash/webp': 'node_modules/@jsquash/webp/codec/LICENSE.codec.md',
  '@techstark/opencv-js': 'scripts/licences/opencv.txt',
  'onnxruntime-web': 'scripts/licences/onnxruntime.txt',
}

/** @param {string[]} parts */
const read = (...parts) => readFileSync(join(...parts), 'utf8')

/** @param {string} folder */
const manifestOf = (folder) => JSON.parse(read(folder, 'package.json'))

/** @param {string} folder */
function needsOf(folder) {
  const { name, dependencies = {} } = manifestOf(folder)
  // What it needs serves its WebGL backend, which is not built in.
  return name === 'onnxruntime-web' ? [] : Object.keys(dependencies)
}

/**
 * The packages that the app uses directly. The window's and the picture reader's are built into it,
 * so that package.json lists them among the tools, and only their imports tell them apart.
 * @returns {string[]}
 */
export function directlyUsed() {
  const imported = ['src-renderer', 'src-main/picture']
    .flatMap(filesIn)
    .filter((file) => /(?<!\.test)\.(ts|svelte|css)$/.test(file))
    .flatMap((file) => [...read(ROOT, file).matchAll(IMPORTED_PACKAGE)].map(([, name]) => name))
  return [...new Set([...needsOf(ROOT), ...imported])]
}

/**
 * Where Node would find a package from a folder.
 * @param {string} name
 * @param {string} from
 * @returns {string}
 */
function locate(name, from) {
  const folder = join(from, 'node_modules', name)
  if (existsSync(folder)) return folder
  if (from === ROOT) throw new Error(`The package ${name} is not installed.`)
  return locate(name, dirname(from))
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license, author } = manifestOf(folder)
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => read(folder, file).trim())
  const compiledIn = COMPILED_IN[name]
  if (compiledIn) texts.push(read(ROOT, compiledIn).trim())
  if (texts.length === 0 && license !== 'MIT') throw new Error(`${name} has no licence text.`)
  // A few packages only name the MIT licence. Its terms are those of our own.
  const holder = `Copyright (c) ${author?.name ?? author ?? `the authors of ${name}`}`
  const body =
    texts.join('\n\n') ||
    read(ROOT, 'LICENSE')
      .replace(/^Copyright.*/m, holder)
      .trim()
  return `${name} ${version}${license ? ` (${license})` : ''}\n\n${body}`
}

/**
 * The licences of Electron, of the packages that the app uses, and of all that those need; and the
 * credits for what the picture reader was trained on.
 * @returns {string}
 */
export function noticesText() {
  const folders = new Set(directlyUsed().map((name) => locate(name, ROOT)))
  for (const folder of folders)
    for (const name of needsOf(folder)) folders.add(locate(name, folder))
  // What Electron's package needs only serves to download it.
  folders.add(locate('electron', ROOT))
  const preface =
    'Ergo Sudoku is built with the software below.\n' +
    'The notices for Chromium and the other parts of Electron are in LICENSES.chromium.html.'
  const notices = new Set([...folders].map(noticeOf).sort())
  return `${[preface, ...notices, read(ROOT, CREDITS).trim()].join(`\n\n${'='.repeat(80)}\n`)}\n`
}
