import type { Page } from '@playwright/test'
import { pathOf } from '../../src-shared/analysis/path'
import type { Bridge } from '../../src-shared/ipc'
import { range } from '../../src-shared/model/geometry'
import { NEW_GAME, type Move } from '../../src-shared/play/game'
import { rowsOf, sampleLines } from '../../src-shared/testing/texts'
import { sample } from '../corpus/check'
import { corpusPuzzles } from '../corpus/puzzles'
import { inApp, type Running } from './app'
import { LARGE_TEST_5, TAREK, TOP } from './files'
import { figure, line, median, type Settings } from './measure'

declare const ergo: Bridge

const EASY = 'codingame/sudoku-solver/01-very-easy.in.txt'
const KEYSTROKES = 60
const FRAME_MS = 17
const HINTED_PUZZLES = 40
const LONG_GAME = 20_000
const PASTED_GRIDS = 30_000

const settled = (page: Page): Promise<unknown> =>
  page.waitForFunction(() => !document.querySelector('aside [role=progressbar]'), null, {
    timeout: 0,
  })

/** From a key going down until the frame is painted in which the text of `selector` has changed. */
async function keyToPaint(page: Page, key: string, selector: string): Promise<number> {
  const timing = await page.evaluateHandle((selector) => {
    const read = (): string | undefined =>
      document.querySelector(selector)?.textContent ?? undefined
    let pressed = 0
    addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), { capture: true })
    const done = new Promise<number>((finish, fail) => {
      setTimeout(() => fail(new Error(`Nothing changed in ${selector}.`)), 10_000)
      const before = read()
      const observer = new MutationObserver(() => {
        if ((read() ?? before) === before) return
        observer.disconnect()
        requestAnimationFrame(() => setTimeout(() => finish(performance.now() - pressed)))
      })
      observer.observe(document.body, { subtree: true, childList: true, characterData: true })
    })
    return { done }
  }, selector)
  await page.keyboard.press(key)
  return timing.evaluate(({ done }) => done)
}

async function medianOfKeys(
  page: Page,
  keys: readonly string[],
  selector: string,
): Promise<number> {
  const times: number[] = []
  for (let i = 0; i < KEYSTROKES; i++) {
    times.push(await keyToPaint(page, keys[i % keys.length], selector))
    // A steady rhythm would meet the display's frames at the same moment every time.
    await page.waitForTimeout(100 + (i % FRAME_MS))
  }
  return median(times)
}

async function stepping({ page }: Running): Promise<number> {
  await settled(page)
  const keys = [...Array<string>(30).fill('ArrowRight'), ...Array<string>(30).fill('ArrowLeft')]
  return medianOfKeys(page, keys, '[aria-label="Current step"]')
}

/** Types a digit that clashes and deletes it again, so that the verdict changes at every key. */
async function typing({ page }: Running): Promise<number> {
  await settled(page)
  await page.keyboard.press('Control+e')
  await page.locator('#cell-0').click()
  return medianOfKeys(page, ['3', 'Delete'], '[aria-label="Verdict"] h2')
}

/** Types in a game that already has so many moves. */
async function playing({ page }: Running, length: number): Promise<number> {
  await settled(page)
  const [puzzle] = corpusPuzzles(EASY)
  const cell = puzzle.givens.indexOf(0)
  const moves = range(length).map((i): Move => ({ kind: 'digit', cells: [cell], digit: i % 10 }))
  const change = { ...NEW_GAME, from: 0, moves, cursor: length }
  await page.evaluate((saved) => ergo.call('saveGame', saved), { puzzle, change })
  await page.keyboard.press('Control+k')
  await page.getByRole('timer').waitFor()
  await page.locator(`#cell-${cell}`).click()
  return medianOfKeys(page, ['1', 'Delete'], 'main svg.whole')
}

/** Pastes nine-row grids, nearly as many as the limit allows. */
async function pasting(running: Running): Promise<{ firstRows: number; stall: number }> {
  const { app, page } = running
  await settled(page)
  const grids = range(100).map((seed) =>
    rowsOf(sampleLines([3, 3], seed)[0]).map((row) => `${[...row].join(' ')}\n`),
  )
  const text = grids
    .map((rows) => `${rows.join('')}\n`)
    .join('')
    .repeat(PASTED_GRIDS / grids.length)
  await app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
  const stall = longestStall(running)
  const started = performance.now()
  await page.keyboard.press('Control+v')
  await page.waitForFunction(() => document.title.startsWith('Pasted #1'))
  return { firstRows: performance.now() - started, stall: await stall }
}

/** A hint from every position on the paths of some puzzles, from the request to the answer. */
async function hinting({ page }: Running): Promise<number[]> {
  await settled(page)
  const games = sample(corpusPuzzles(TOP), HINTED_PUZZLES).map((puzzle) => ({
    puzzle,
    moves: [...pathOf(puzzle)].map(({ place, eliminate }): Move => ({
      kind: 'step',
      place,
      eliminate,
    })),
  }))
  return page.evaluate(async (games) => {
    const times: number[] = []
    let ended = (): void => {}
    ergo.listen((name) => name === 'jobEnded' && ended())
    for (const { puzzle, moves } of games) {
      for (let played = 0; played < moves.length; played++) {
        const started = performance.now()
        const request = { puzzle, moves: moves.slice(0, played) }
        await new Promise<void>((finish) => {
          ended = finish
          void ergo.call('startJob', { id: 1e6 + times.length, name: 'hint', request })
        })
        times.push(performance.now() - started)
      }
    }
    return times.sort((a, b) => a - b)
  }, games)
}

async function cancelling({ page }: Running): Promise<number> {
  await page.getByRole('button', { name: 'Next step' }).focus()
  await page.keyboard.press('End')
  return keyToPaint(page, 'Control+.', '[aria-label="Current step"]')
}

/** The longest gap between ticks of the main process, over ten seconds. */
const longestStall = ({ app }: Running): Promise<number> =>
  app.evaluate(async () => {
    let longest = 0
    for (const end = performance.now() + 10_000; performance.now() < end;) {
      const before = performance.now()
      await new Promise((tick) => setTimeout(tick, 1))
      longest = Math.max(longest, performance.now() - before)
    }
    return longest
  })

async function memory({ app, page }: Running): Promise<string> {
  const session = await page.context().newCDPSession(page)
  const readings: string[] = []
  await page.getByRole('navigation').getByRole('option').first().click()
  for (let opened = 1; opened <= 600; opened++) {
    await page.keyboard.press('ArrowDown')
    await page.waitForFunction((name) => document.title.includes(name), `#${opened + 1} `)
    if (opened !== 100 && opened !== 600) continue
    await settled(page)
    await session.send('HeapProfiler.collectGarbage')
    const { usedSize } = await session.send('Runtime.getHeapUsage')
    const all = await app.evaluate(({ app }) =>
      app.getAppMetrics().map(({ memory }) => memory.workingSetSize),
    )
    const total = all.reduce((sum, size) => sum + size) / 1024
    readings.push(
      `${figure(usedSize / 2 ** 20)} MB of page heap and ${figure(total)} MB in all after ${opened}`,
    )
  }
  return readings.join('; ')
}

function report(label: string, ms: number, target: number): void {
  console.log(
    line(label, `${figure(ms)} ms`, `target ${target} ms: ${ms <= target ? 'met' : 'MISSED'}`),
  )
}

/** The real window, which needs `npm run build` and a display. */
export async function windowSpeed({ repeats }: Settings): Promise<void> {
  const repeated = async (
    file: string,
    work: (running: Running) => Promise<number>,
  ): Promise<number> => {
    const times: number[] = []
    while (times.length < repeats) times.push(await inApp(file, work))
    return median(times)
  }
  report('launch to a usable board', await repeated(EASY, async ({ launchMs }) => launchMs), 1000)
  report('keystroke to painted verdict', await inApp('formats/euler/p096_sudoku.txt', typing), 16)
  report('next step, 9x9', await inApp(EASY, stepping), 16)
  report('next step, 25x25', await inApp(LARGE_TEST_5, stepping), 25)
  const hints = await inApp(EASY, hinting)
  report(`hint, 99th percentile of ${hints.length}`, hints[Math.floor(hints.length * 0.99)], 100)
  report('cancel', await repeated(TAREK, cancelling), 100)
  report('longest main-process stall while rating', await inApp(TOP, longestStall), 50)
}

/** What must not grow with the work in hand: a key in a long game, and the wait after a long paste. */
export async function windowScale(): Promise<void> {
  for (const length of [0, LONG_GAME]) {
    const ms = await inApp(EASY, (running) => playing(running, length))
    report(`a key after ${figure(length)} moves`, ms, 16)
  }
  const { firstRows, stall } = await inApp(EASY, pasting)
  report(`first rows of ${figure(PASTED_GRIDS)} pasted grids`, firstRows, 1000)
  console.log(line('longest main-process stall meanwhile', `${figure(stall)} ms`))
}

export async function windowMemory(): Promise<void> {
  console.log(line('memory over opened puzzles', await inApp('classic/17clue-49158.txt', memory)))
}
