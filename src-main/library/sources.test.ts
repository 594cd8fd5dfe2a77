import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, it } from 'vitest'
import { randomPuzzle } from '../../src-shared/testing/puzzles'
import { Store } from '../saved/store'
import { scratchFolder } from '../testing/disk'
import { Collection } from './collection'
import { Sources } from './sources'

let folder: string
beforeEach(() => void (folder = scratchFolder()))

const { puzzle } = randomPuzzle([2, 2], 1)

describe('the recent collections', () => {
  function launch() {
    const store = new Store(folder, expect.unreachable, () => {})
    const sources = new Sources(store, Promise.resolve(), expect.unreachable)
    return { sources, quit: () => sources.history.state.then(() => store.flush()) }
  }

  it('are the ten latest files, once each, beside the last collection', async () => {
    const { sources, quit } = launch()
    const last = { origin: { bundled: 'Starter' }, picked: 3 }
    for (const name of 'abcdefghijklc') sources.history.mark({ origin: { paths: [name] } })
    sources.history.mark(last)
    await quit()
    const recent = [...'clkjihgfed'].map((name) => ({ paths: [name] }))
    expect(await launch().sources.history.state).toEqual({ recent, last })
  })

  it('give a long list’s first rows before the rest is read, at a later launch too', async () => {
    const { sources, quit } = launch()
    const text = `${JSON.stringify(puzzle)}\n`.repeat(5000)
    const { origin, collection } = sources.keep(await Collection.ofText('Pasted', text), text)
    const counts = [collection.count]
    await quit()
    const again = (await launch().sources.load(origin)).collection
    counts.push(again.count)
    for (const count of counts) expect(count > 0 && count < 5000).toBe(true)
    await again.until()
    expect(await again.rows(4999, 9)).toMatchObject([{ entry: { line: 5000, puzzle } }])
  })

  it('keep a list on disk until it is pushed out', async () => {
    const { sources, quit } = launch()
    const text = JSON.stringify(puzzle)
    const { origin } = sources.keep(await Collection.ofText('Pasted', text), text)
    sources.history.mark({ origin })
    for (const name of 'abcdefghi') sources.history.mark({ origin: { paths: [name] } })
    await quit()
    const { collection } = await launch().sources.load(origin)
    expect(await collection.rows(0, 9)).toMatchObject([{ label: 'Pasted', entry: { puzzle } }])
    sources.history.mark({ origin: { paths: ['j'] } })
    await quit()
    await expect.poll(() => readdirSync(join(folder, 'lists'))).toEqual([])
  })
})
