import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect, ROOT } from './app'
import { linesOf } from './library'
import { quit, test } from './outside'

const ELECTRON: string = createRequire(import.meta.url)('electron')

/** Every request, look-up and connection begins with one of these. */
const TRAFFIC = /^(REQUEST_ALIVE|HOST_RESOLVER_MANAGER_REQUEST|SOCKET_ALIVE)$/

/** The traffic in Chromium's net log, which has its constants on one line and then an event a line. */
function trafficIn(log: string) {
  const [head, ...lines] = readFileSync(log, 'utf8').split('\n')
  const types: Record<string, number> = JSON.parse(`${head.slice(0, -1)}}`).constants.logEventTypes
  const wanted = Object.keys(types).filter((name) => TRAFFIC.test(name))
  expect(wanted).toHaveLength(3)
  return lines.filter((line) => wanted.some((name) => line.includes(`"type":${types[name]}}`)))
}

test('started plainly, the app makes no network request @slow', async ({
  start,
  file,
  userData,
}) => {
  const log = file('net.json', '')
  const app = start(ELECTRON, [ROOT, file('two.txt', linesOf(1, 2)), `--log-net-log=${log}`])
  // The workspace is saved once the page has loaded and shows the puzzle.
  const workspace = join(userData, 'desk.json')
  await expect
    .poll(() => existsSync(workspace) && readFileSync(workspace, 'utf8'))
    .toContain('two.txt #1')
  // No state marks a request that is never made, so background services get time to start.
  await new Promise((resolve) => setTimeout(resolve, 5000))
  await quit(app)
  expect(trafficIn(log)).toEqual([])
})

test('the net log does show a request, when one is forced', async ({ start, file, server }) => {
  const log = file('net.json', '')
  const app = start(ELECTRON, [ROOT, `--proxy-pac-url=${server.url}/pac`, `--log-net-log=${log}`])
  await expect.poll(() => server.asked).toContain('/pac')
  await quit(app)
  expect(trafficIn(log).join('\n')).toContain(`${server.url}/pac`)
})

test('the main process loads none of Node’s networking, which the log would miss', () => {
  const folder = join(ROOT, 'out/main')
  const code = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('\n')
  expect(code).toContain('from "node:worker_threads"')
  expect(
    code.match(/(from |import\(|require\()"(node:)?(https?|http2|net|tls|dns|dgram)"|\bfetch\(/g),
  ).toBeNull()
})
