import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, it } from 'vitest'
import { randomPuzzle } from '../../src-shared/testing/puzzles'
import { PRIME_JIGSAW } from '../../src-shared/testing/texts'
import { Store } from '../saved/store'
import { scratchFolder } from '../testing/disk'
import { OwnCollections } from './own-collections'

let folder: string
beforeEach(() => void (folder = scratchFolder()))

const { puzzle } = randomPuzzle([2, 2], 1)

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

  it('put a new version in the place of the old, or at the end if that has gone', async () => {
    const own = launch()
    const id = await own.create('Mine', titled('abc'))
    await own.add(id, titled('x'), titled('b')[0])
    await own.add(id, titled('y'), titled('b')[0])
    await own.add(id, titled('z'), { ...randomPuzzle([2, 2], 2).puzzle, title: 'a' })
    expect((await own.read(id)).puzzles).toEqual(titled('axcyz'))
  })

  it('keep regions and rules', async () => {
    const puzzles = [{ ...PRIME_JIGSAW, rules: [{ kind: 'extra-region', cells: [1, 7] }] }] as const
    expect(await launch().read(await launch().create('Mine', puzzles))).toEqual({
      name: 'Mine',
      puzzles,
    })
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
