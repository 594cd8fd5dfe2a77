import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Page } from '@playwright/test'
import type { Bridge } from '../src-shared/ipc'
import { expect, ROOT, type App } from './app'
import { classic, linesOf, paneOf } from './library'
import { test } from './outside'

declare const ergo: Bridge

const PAGE_URL = 'ergo://app/index.html'

const ask = (page: Page, name: unknown, request?: unknown) =>
  page.evaluate(([name, request]) => ergo.call(name as never, request), [name, request])

async function ready(launching: Promise<App>) {
  const app = await launching
  await expect(paneOf(app).selected).toBeVisible()
  return app
}

/** The page logs each refusal as an error. Any other error is left to fail the test. */
function excuseRefusals({ errors }: App) {
  const isRefusal = /Content Security Policy|load local resource|ERR_BLOCKED_BY_CLIENT/
  errors.splice(0, Infinity, ...errors.filter((error) => !isRefusal.test(error)))
}

test('the page is sandboxed and isolated, and has only the bridge @slow', async ({
  launchPlainly,
  elsewhere,
}) => {
  const { electron, page } = await ready(launchPlainly(join(elsewhere, 'data')))
  const preferences = await electron.evaluate(({ webContents }) =>
    webContents
      .getAllWebContents()
      .map((each) => Reflect.get(each, 'getLastWebPreferences').call(each)),
  )
  expect(preferences).toMatchObject([
    { sandbox: true, contextIsolation: true, nodeIntegration: false, webSecurity: true },
  ])
  if (process.platform === 'linux') {
    const pid = await electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0].getOSProcessId(),
    )
    const status = readFileSync(`/proc/${pid}/status`, 'utf8')
    expect(status, 'its user is not root').toMatch(/^Uid:\s[1-9]/m)
    expect(status, 'its system calls are filtered').toMatch(/^Seccomp:\s2$/m)
    const depthOf = (status: string) => /^NSpid:(.*)/m.exec(status)![1].trim().split(/\s/).length
    const outside = depthOf(readFileSync('/proc/self/status', 'utf8'))
    expect(depthOf(status), 'it sees no other process').toBeGreaterThan(outside)
  }
  const names = ['require', 'process', 'Buffer', 'ergo']
  expect(await page.evaluate((all) => all.filter((name) => name in window), names)).toEqual([
    'ergo',
  ])
  expect(await page.evaluate(() => Object.keys(ergo))).toEqual(['call', 'listen', 'drop'])
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')
})

test('inline script and eval are blocked', async ({ launch }) => {
  const app = await ready(launch())
  const outcome = await app.page.evaluate(async () => {
    // The debugger's own turn is exempt from the policy.
    await new Promise((resolve) => setTimeout(resolve))
    const script = document.createElement('script')
    script.text = 'document.body.dataset.ran = "script"'
    const button = document.createElement('button')
    button.setAttribute('onclick', 'document.body.dataset.ran = "handler"')
    document.body.append(script, button)
    button.click()
    try {
      return { evaluated: eval('1 + 1') }
    } catch (error) {
      return { ran: document.body.dataset.ran, refusal: (error as Error).name }
    }
  })
  expect(outcome).toEqual({ ran: undefined, refusal: 'EvalError' })
  excuseRefusals(app)
})

test('the page can neither navigate nor open a window', async ({ launch, server }) => {
  const { electron, page } = await ready(launch())
  const watch = await electron.evaluateHandle(({ webContents }) => {
    const refused: string[] = []
    webContents.getAllWebContents()[0].on('will-frame-navigate', (event) => {
      if (event.defaultPrevented) refused.push(event.url)
    })
    return refused
  })
  for (const url of [`${server.url}/away`, `${PAGE_URL}?again`]) {
    expect(await page.evaluate((url) => window.open(url) === null, url)).toBe(true)
    await page.evaluate((url) => location.assign(url), url)
    await expect.poll(() => watch.jsonValue()).toContain(url)
  }
  expect(await page.evaluate(() => location.href)).toBe(PAGE_URL)
  expect(electron.windows()).toHaveLength(1)
  expect(server.asked).toEqual([])
})

for (const guard of ['the page’s policy', 'the session alone']) {
  test(`${guard} keeps the page from files and servers`, async ({ launch, server, file }) => {
    const app = await ready(launch())
    const { page } = app
    const hasPolicy = guard !== 'the session alone'
    if (!hasPolicy) {
      const devTools = await page.context().newCDPSession(page)
      await devTools.send('Page.enable')
      await devTools.send('Page.setBypassCSP', { enabled: true })
      await page.reload()
    }
    const statusOf = (url: string) =>
      page.evaluate(
        (url) =>
          fetch(url).then(
            ({ status }) => status,
            () => 'refused',
          ),
        url,
      )
    expect(await statusOf(`${server.url}/page`)).toBe('refused')
    expect(await statusOf(pathToFileURL(file('private.txt', 'private')).href)).toBe('refused')
    const reason = hasPolicy ? 'Content Security Policy' : 'ERR_BLOCKED_BY_CLIENT'
    await expect.poll(() => app.errors.join()).toContain(reason)
    await fetch(`${server.url}/control`)
    expect(server.asked).toEqual(['/control'])
    excuseRefusals(app)
  })
}

test('the page’s own scheme serves the page, and nothing beside it', async ({ launch }) => {
  const { electron } = await ready(launch())
  const statusOf = (url: string) =>
    electron.evaluate(async ({ net }, url) => (await net.fetch(url)).status, url)
  expect(await statusOf(PAGE_URL)).toBe(200)
  for (const way of ['../main/', '..%2Fmain%2F', 'assets/..%5C..%5Cmain/']) {
    expect(await statusOf(`ergo://app/${way}index.js`), way).toBe(404)
  }
})

test('malformed messages are refused, and the app carries on @slow', async ({ launch }) => {
  const { page } = await ready(launch())
  const puzzle = classic(1)
  for (const [name, request, words] of [
    ['readFile', 'notes.txt', 'something unknown'],
    ['constructor', undefined, 'something unknown'],
    [['validate'], puzzle, 'something unknown'],
    ['validate', null, 'was refused'],
    ['validate', { ...puzzle, givens: [1] }, 'was refused'],
    ['validate', { ...puzzle, size: 1e9 }, 'refused at size'],
    ['startJob', { id: 1, name: '__proto__', request: puzzle }, 'something unknown'],
    ['startJob', { id: 1, name: 'path', request: { puzzle: 'x' } }, 'refused at puzzle'],
  ] as const) {
    expect(await ask(page, name, request)).toEqual({ error: expect.stringContaining(words) })
  }
  expect(await ask(page, 'validate', puzzle)).toEqual({ value: [] })
})

test('a second window is refused, though it has the same page and bridge @slow', async ({
  launch,
}) => {
  const { electron } = await ready(launch())
  const replies = await electron.evaluate(
    async ({ BrowserWindow }, [url, preload]) => {
      const second = new BrowserWindow({ show: false, webPreferences: { preload } })
      await second.loadURL(url)
      const asking = `Promise.all([ergo.call('techniques'), ergo.drop([])])`
      return second.webContents.executeJavaScript(asking).finally(() => second.destroy())
    },
    [PAGE_URL, join(ROOT, 'out/preload/index.cjs')],
  )
  expect(replies).toEqual(Array(2).fill({ error: 'Only the app’s own page may ask.' }))
})

test('the page reaches a file only once the user chooses it', async ({
  launch,
  file,
  userData,
}) => {
  const app = await ready(launch(file('chosen.txt', linesOf(1, 2))))
  const { page } = app
  const path = file('private.txt', linesOf(3, 4))
  await ask(page, 'openLink', path)
  expect(await ask(page, 'chooseFiles', path)).toHaveProperty('error')
  await page.evaluate(async (path) => {
    for (const forged of [new File([], path), { path }, path]) {
      await Promise.try(() => ergo.drop([forged as object])).catch(() => {})
    }
  }, path)
  for (const collection of ['../escaped', '..\\escaped', join(userData, 'escaped')]) {
    const reply = await ask(page, 'saveToCollection', { collection, puzzle: classic(1) })
    expect(reply).toHaveProperty('error')
  }
  expect(readdirSync(userData)).not.toContain('escaped.jsonl')
  expect(existsSync(join(userData, 'collections'))).toBe(false)

  const listed = () => ask(page, 'listedPuzzles', { from: 0, count: 1 })
  expect(await listed()).toMatchObject({ value: [classic(1)] })
  await paneOf(app).openFile(path)
  await expect.poll(listed).toMatchObject({ value: [classic(3)] })
})
