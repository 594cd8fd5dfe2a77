import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { isRoot, ROOT, test as base, type App } from './app'
import { launchAsPlainUser } from './plain-user'

interface Fixtures {
  /** An empty folder outside the checkout, where nothing of the project can be found by accident. */
  elsewhere: string
  /** A web server on loopback, and the paths that it has been asked for. */
  server: { url: string; asked: string[] }
  /** Starts the app as a desktop would, without the switches that Playwright adds. */
  start: (program: string, args: string[], cwd?: string) => ChildProcess
  /** Starts the app under its real sandbox, as a user whom permissions bind. */
  launchPlainly: (userData: string, ...args: string[]) => Promise<App>
}

/** The project's files as they stand, committed or not, as a fresh clone would have them. */
export function copyProject(to: string) {
  const leftOut = ['.git', ...readFileSync(join(ROOT, '.gitignore'), 'utf8').trim().split('\n')]
  cpSync(ROOT, to, { recursive: true, filter: (path) => !leftOut.includes(relative(ROOT, path)) })
}

export async function quit(app: ChildProcess) {
  if (app.exitCode !== null || app.signalCode !== null) return
  app.kill()
  await once(app, 'exit')
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern. */
export const test = base.extend<Fixtures>({
  elsewhere: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'ergo-test-'))
    await use(folder)
    rmSync(folder, { recursive: true, maxRetries: 10 })
  },
  server: async ({}, use) => {
    const asked: string[] = []
    const server = createServer(({ url }, response) => {
      asked.push(url!)
      response.writeHead(200, { 'access-control-allow-origin': '*' }).end()
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    await use({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, asked })
    server.close().closeAllConnections()
  },
  start: async ({ userData }, use) => {
    const apps: ChildProcess[] = []
    const sandbox = isRoot ? ['--no-sandbox'] : []
    await use((program, args, cwd) => {
      const all = [...args, ...sandbox, `--user-data-dir=${userData}`]
      const app = spawn(program, all, { cwd, stdio: 'ignore' })
      apps.push(app)
      return app
    })
    for (const app of apps) await quit(app)
  },
  launchPlainly: async ({ elsewhere }, use) => {
    const apps: App[] = []
    await use(async (userData, ...args) => {
      apps.push(await launchAsPlainUser(elsewhere, [`--user-data-dir=${userData}`, ...args]))
      return apps[apps.length - 1]
    })
    for (const app of apps) await app.end()
  },
})
