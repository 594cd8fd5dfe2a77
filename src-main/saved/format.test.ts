import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { SettingsSchema } from '../../src-shared/contract/saved'
import { range } from '../../src-shared/model/geometry'
import { puzzleFault } from '../../src-shared/model/puzzle'
import { PlayGrid } from '../../src-shared/play/play-grid'
import { FUZZ, spoiled } from '../../src-shared/testing/fuzz'
import { WORKSPACE } from './workspace'
import { FORMAT_VERSION, parseSaved } from './format'
import { GameFile } from './game-file'

const VERSIONS = range(FORMAT_VERSION).map((i) => i + 1)
const folderOf = (version: number) => `e2e/fixtures/saved-v${version}`
const fixture = (version: number, name: string) =>
  JSON.parse(readFileSync(join(folderOf(version), name), 'utf8'))

test.each(VERSIONS)('version %i has a fixture', (version) => {
  expect(existsSync(folderOf(version))).toBe(true)
  expect(fixture(version, 'desk.json').version).toBe(version)
})

test.each([
  ['', 'damaged'],
  ['{"cageTints":true}', 'damaged'],
  ['{"version":1,"cageTints":"yes"}', 'damaged'],
  ['['.repeat(100_000), 'damaged'],
  [`{"version":${FORMAT_VERSION + 1},"cageTints":"yes"}`, 'newer'],
])('case %# of settings', (text, expected) => {
  expect(parseSaved(text, { schema: SettingsSchema })).toBe(expected)
})

test('a file goes through the migrations after its own version, and no other', () => {
  const shape = {
    schema: v.object({ through: v.array(v.number()) }),
    migrations: Object.fromEntries(
      VERSIONS.map((to) => [to, ({ through }) => ({ through: [...through, to] })]),
    ),
  }
  for (const version of VERSIONS) {
    const parsed = parseSaved(JSON.stringify({ version, through: [] }), shape)
    expect(parsed).toEqual({ value: { through: VERSIONS.slice(version) } })
  }
})

test.each(VERSIONS)(
  'a spoiled workspace of version %i is called damaged or newer, or is sound',
  (version) => {
    const good = fixture(version, 'desk.json')
    expect(parseSaved(JSON.stringify(good), WORKSPACE)).toHaveProperty('value')
    const isSound = (data: unknown) => {
      const parsed = parseSaved(JSON.stringify(data), WORKSPACE)
      if (typeof parsed === 'object') expect(puzzleFault(parsed.value.puzzle)).toBeUndefined()
    }
    fc.assert(fc.property(spoiled(good), isSound), FUZZ)
  },
)

test.each(VERSIONS)(
  'a spoiled game of version %i is called damaged or newer, or is sound',
  async (version) => {
    const folder = join(folderOf(version), 'games')
    const name = readdirSync(folder).find((each) => each.endsWith('.json'))!
    const good = fixture(version, join('games', name))
    const file = new GameFile(folder, name.replace('.json', ''), expect.fail)
    const parse = (data: unknown) => file['parse'](JSON.stringify(data))
    expect(await parse(good)).toHaveProperty('value')
    const isSound = async (data: unknown) => {
      const parsed = await parse(data)
      if (typeof parsed === 'string') return
      const { puzzle, game } = parsed.value
      expect(puzzleFault(new PlayGrid(puzzle, game.moves).position())).toBeUndefined()
    }
    await fc.assert(fc.asyncProperty(spoiled(good), isSound), FUZZ)
  },
)
