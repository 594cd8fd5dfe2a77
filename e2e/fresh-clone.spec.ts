// Set-up as a newcomer meets it: on this Node, and on the newest that conda-forge has.
import { execFileSync, spawn } from 'node:child_process'
import { createHash, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { delimiter, dirname, join } from 'node:path'
import { zipSync } from 'fflate'
import { puzzleOf } from '../src-shared/testing/puzzles'
import { expect, ROOT } from './app'
import { copyProject, test } from './outside'
import { solutionOf, TRICKY } from './puzzles'
import { pageOf, stepToTheEnd } from './remote'

const SET_UP_MS = 900_000
const { version } = JSON.parse(
  readFileSync(join(ROOT, 'node_modules/electron/package.json'), 'utf8'),
)

const NODES = {
  'this Node': () => dirname(process.execPath),
  'the newest Node'(folder: string) {
    const prefix = join(folder, 'node')
    const found = execFileSync('micromamba', ['search', '-c', 'conda-forge', 'nodejs', '--json'], {
      encoding: 'utf8',
      maxBuffer: Infinity,
    })
    const versions: string[] = JSON.parse(found).result.pkgs.map(({ version }) => version)
    const newest = versions.sort(new Intl.Collator('en', { numeric: true }).compare).at(-1)
    execFileSync('micromamba', [
      'create',
      '-qy',
      '-p',
      prefix,
      '-c',
      'conda-forge',
      `nodejs=${newest}`,
    ])
    return join(prefix, 'bin')
  },
}

/** Stands in on loopback for Electron's downloads. It has what is put in `files`, and nothing else. */
async function openMirror() {
  const files = new Map<string, Uint8Array | string>()
  const server = createServer(({ url }, response) => {
    const body = files.get(url!.split('/').at(-1)!)
    response.writeHead(body ? 200 : 404).end(body)
  }).unref()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const offer = (entries: Record<string, Uint8Array>) => {
    const [name, archive] = [`electron-v${version}-linux-x64.zip`, zipSync(entries)]
    files.set(name, archive)
    files.set('SHASUMS256.txt', `${createHash('sha256').update(archive).digest('hex')} *${name}\n`)
  }
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, offer }
}

for (const [node, install] of Object.entries(NODES)) {
  test(`a fresh clone on ${node}`, { tag: '@slow' }, async ({ elsewhere, userData }) => {
    test.skip(
      `${process.platform}-${process.arch}` !== 'linux-x64',
      'It needs conda-forge’s Electron.',
    )
    test.setTimeout(2 * SET_UP_MS)
    const clone = join(elsewhere, 'clone')
    const electron = join(clone, 'node_modules/electron')
    copyProject(clone)
    writeFileSync(join(clone, 'puzzle.txt'), TRICKY)
    const mirror = await openMirror()
    const bin = install(elsewhere)
    // What the outer npm has put in the environment would lead back to this checkout.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config)|npm_config_(local_)?prefix|INIT_CWD)/.test(name),
    )
    const env = {
      ...Object.fromEntries(inherited),
      PATH: `${bin}${delimiter}${process.env.PATH}`,
      npm_config_prefer_offline: 'true',
      ELECTRON_MIRROR: mirror.url,
      electron_config_cache: join(elsewhere, 'downloads'),
      electron_use_remote_checksums: '1',
    }
    /** Not synchronous, as this process is the mirror too. */
    function start(command: string, ...args: string[]) {
      const child = spawn(command, args, { cwd: clone, env, detached: true })
      let output = ''
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (text) => (output += text))
      const ended = once(child, 'close').then(([status]) => ({ status, output }))
      return { ended, stop: () => child.exitCode ?? process.kill(-child.pid!, 'SIGKILL') }
    }
    const setUpElectron = () => {
      for (const path of ['dist', 'path.txt', '../../../downloads'])
        rmSync(join(electron, path), { recursive: true, force: true })
      const code = "import('./scripts/setup/electron.mjs').then((it) => it.ensureElectron())"
      return start('node', '-e', code).ended
    }

    await test.step('npm start, with no download, says why and opens the window', async () => {
      const flags = ['--remote-debugging-port=0', `--user-data-dir=${userData}`]
      const { ended, stop } = start('npm', 'start', '--', 'puzzle.txt', ...flags)
      try {
        const page = await Promise.race([
          pageOf(userData, SET_UP_MS),
          ended.then(({ output }) => Promise.reject(new Error(`npm start ended:\n${output}`))),
        ])
        await expect(page.getByRole('heading', { level: 1 })).toHaveText('puzzle.txt')
        expect(await stepToTheEnd(page)).toEqual(solutionOf(puzzleOf(TRICKY)))
      } finally {
        stop()
      }
      expect((await ended).output).toMatch(/installer left no binary:[^]*404[^]*from conda-forge/)
    })

    await test.step('the command line runs, on threads too', async () => {
      const args = ['out/main/cli.js', 'steps', 'puzzle.txt', '--json', '--timeout', '600']
      const { status, output } = await start('node', ...args).ended
      expect([status, JSON.parse(output).grid]).toEqual([0, solutionOf(puzzleOf(TRICKY))])
    })

    await test.step('the official installer unzips a whole archive', async () => {
      // The stall comes only with entries that are compressed, and longer than a stream's buffer.
      const entries = ['LICENSES.chromium.html', 'electron', 'resources.pak'].map(
        (name) => [name, Buffer.from(randomBytes(2 ** 20).toString('hex'))] as const,
      )
      mirror.offer(Object.fromEntries(entries))
      const { status, output } = await setUpElectron()
      expect([status, output]).toEqual([0, expect.not.stringContaining('no binary')])
      for (const [name, bytes] of entries)
        expect(readFileSync(join(electron, 'dist', name)).equals(bytes), name).toBe(true)
    })

    await test.step('an installer that ends well but leaves no binary is fallen back from', async () => {
      mirror.offer({ LICENSE: Buffer.from('Only this.') })
      const { status, output } = await setUpElectron()
      expect([status, output]).toEqual([0, expect.stringContaining('ended with status 0')])
      expect(existsSync(join(electron, 'dist/electron'))).toBe(true)
    })
  })
}
