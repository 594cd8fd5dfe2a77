import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, it } from 'vitest'
import { RatingTable } from '../../src-shared/library/rating-table'
import { range } from '../../src-shared/model/geometry'
import { randomPuzzle } from '../../src-shared/testing/puzzles'
import { Store } from '../saved/store'
import { digestOfBuild } from './digest'
import { canLimitFiles, limitFileSize } from '../testing/disk'
import { Shelf } from './shelf'
import { Sources } from './sources'
import { OwnCollections } from './own-collections'
import { Journal } from './rating/journal'

let folder: string
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'ergo-library-'))))
afterEach(() => rmSync(folder, { recursive: true }))

const { puzzle } = randomPuzzle([2, 2], 1)

describe('a journal of ratings', () => {
  async function visit(key: string, stamp: string, rated: number[] = []) {
    const [journal, ledger] = [new Journal(folder, { key, stamp }), new RatingTable(['x-wing'])]
    await journal.replay(ledger)
    const record = ledger.pack({
      verdict: 'solved',
      rating: 3.2,
      hardest: 'x-wing',
      techniques: [],
    })
    for (const index of rated) journal.note(index, record)
    journal.flush()
    return ledger
  }

  it('gives back what was noted, however long', async () => {
    await visit('a', '1', range(40_000))
    const ledger = await visit('a', '1')
    expect([ledger.count, ledger.gradeOf(39_999)?.rating]).toEqual([40_000, 3.2])
  })

  it('carries on after a note that was cut short', async () => {
    await visit('a', '1', [7])
    appendFileSync(join(folder, 'a-1'), Buffer.of(9, 0, 0))
    await visit('a', '1', [8])
    const ledger = await visit('a', '1')
    expect(range(10).filter((index) => ledger.has(index))).toEqual([7, 8])
  })

  it.runIf(canLimitFiles)('adds nothing after a short write, which would be misread', async () => {
    const [journal, ledger] = [
      new Journal(folder, { key: 'a', stamp: '1' }),
      new RatingTable(['x-wing']),
    ]
    const record = ledger.pack({
      verdict: 'solved',
      rating: 3.2,
      hardest: 'x-wing',
      techniques: [],
    })
    const lift = limitFileSize(record.length + 6)
    for (const index of [1, 2]) journal.note(index, record)
    journal.flush()
    lift()
    for (const index of [3, 4]) journal.note(index, record)
    journal.flush()
    const replayed = await visit('a', '1')
    expect([replayed.count, replayed.gradeOf(1)?.rating]).toEqual([1, 3.2])
  })

  it('is dropped when its stamp changes, and leaves other collections alone', async () => {
    await visit('a', '1', [0])
    await visit('b', '1', [0])
    expect((await visit('a', '2')).count).toBe(0)
    expect(readdirSync(folder).sort()).toEqual(['a-2', 'b-1'])
  })
})

it('the build’s digest follows the code of its chunks', async () => {
  mkdirSync(join(folder, 'chunks'))
  const digestWith = (code: string) => {
    writeFileSync(join(folder, 'chunks', 'worker.js'), code)
    return digestOfBuild(folder)
  }
  const first = await digestWith('1')
  expect(await digestWith('2')).not.toBe(first)
  expect(await digestWith('1')).toBe(first)
})

describe('the recent collections', () => {
  function launch() {
    const store = new Store(folder, expect.unreachable, () => {})
    const sources = new Sources(store, Promise.resolve(), expect.unreachable)
    return { sources, quit: () => sources.history.memory.then(() => store.flush()) }
  }

  it('are the ten latest files, once each, beside the last collection', async () => {
    const { sources, quit } = launch()
    const last = { origin: { bundled: 'Starter' }, picked: 3 }
    for (const name of 'abcdefghijklc') sources.history.mark({ origin: { paths: [name] } })
    sources.history.mark(last)
    await quit()
    const recent = [...'clkjihgfed'].map((name) => ({ paths: [name] }))
    expect(await launch().sources.history.memory).toEqual({ recent, last })
  })

  it('give a long list’s first rows before the rest is read, at a later launch too', async () => {
    const { sources, quit } = launch()
    const text = `${JSON.stringify(puzzle)}\n`.repeat(5000)
    const { origin, shelf } = sources.keep(await Shelf.ofText('Pasted', text), text)
    const counts = [shelf.count]
    await quit()
    const again = (await launch().sources.load(origin)).shelf
    counts.push(again.count)
    for (const count of counts) expect(count > 0 && count < 5000).toBe(true)
    await again.until()
    expect(await again.rows(4999, 9)).toMatchObject([{ entry: { line: 5000, puzzle } }])
  })

  it('keep a list on disk until it is pushed out', async () => {
    const { sources, quit } = launch()
    const text = JSON.stringify(puzzle)
    const { origin } = sources.keep(await Shelf.ofText('Pasted', text), text)
    sources.history.mark({ origin })
    for (const name of 'abcdefghi') sources.history.mark({ origin: { paths: [name] } })
    await quit()
    const { shelf } = await launch().sources.load(origin)
    expect(await shelf.rows(0, 9)).toMatchObject([{ label: 'Pasted', entry: { puzzle } }])
    sources.history.mark({ origin: { paths: ['j'] } })
    await quit()
    await expect.poll(() => readdirSync(join(folder, 'lists'))).toEqual([])
  })
})

describe('one’s own collections', () => {
  const titled = (titles: string) => [...titles].map((title) => ({ ...puzzle, title }))
  const launch = (report: (error: unknown) => void = expect.unreachable) =>
    new OwnCollections(new Store(folder, expect.unreachable, () => {}), report)
  const inFolder = (name = '') => join(folder, 'collections', name)

  it('keep every one of changes made at once', async () => {
    const own = launch()
    const id = await own.create('Mine', titled('a'))
    await Promise.all([
      own.add(id, titled('b')),
      own.rename(id, '../Easy: or not?'),
      own.add(id, titled('cd')),
      own.removePuzzle(id, 2),
    ])
    expect(await launch().read(id)).toEqual({ name: '../Easy: or not?', puzzles: titled('abd') })
    expect(readdirSync(inFolder())).toEqual([`${id}.json`])
    await own.delete(id)
    expect([readdirSync(inFolder()), (await own.names()).size]).toEqual([[], 0])
  })

  it('refuse an empty or taken name, too many puzzles, and an id that is a path', async () => {
    const own = launch()
    const id = await own.create('Mine', [puzzle])
    await expect(own.create(' ', [puzzle])).rejects.toThrow('needs a name')
    await expect(own.create('Mine', [puzzle])).rejects.toThrow('already have')
    await expect(own.add(id, Array(10_000).fill(puzzle))).rejects.toThrow('up to 10,000')
    await expect(own.add('../Mine', [puzzle])).rejects.toThrow('no longer exists')
    expect(await own.read(id)).toEqual({ name: 'Mine', puzzles: [puzzle] })
  })

  it.each([
    ['{"version":99,"sets":[]}', 'newer version'],
    ['{"version":1,"name":"Mi', 'set aside'],
  ])('report the file %s, and never write over it', async (text, words) => {
    const id = await launch().create('Mine', [puzzle])
    writeFileSync(inFolder(`${id}.json`), text)
    const problems: unknown[] = []
    const own = launch((error) => problems.push(error))
    expect((await own.names()).size).toBe(0)
    expect(String(problems)).toContain(words)
    await expect(own.add(id, [puzzle])).rejects.toThrow()
    const files = readdirSync(inFolder()).map((name) => readFileSync(inFolder(name), 'utf8'))
    expect(files).toEqual([text])
  })
})
