import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { digitsOf } from '../../src-shared/model/mask'
import type { PlayerMarks } from '../../src-shared/play/game'
import { PlayGrid } from '../../src-shared/play/play-grid'
import { scratchFolder } from '../testing/disk'
import { GameFile, wholeGame, withChange } from './game-file'

const KEY = 'df9b9b36d0d46147'

function copyOfGames(version: number) {
  const folder = scratchFolder()
  cpSync(`e2e/fixtures/saved-v${version}/games`, folder, { recursive: true })
  return folder
}

async function open(folder: string) {
  const file = new GameFile(folder, KEY, expect.fail)
  const parsed = await file['parse'](readFileSync(join(folder, `${KEY}.json`), 'utf8'))
  if (typeof parsed === 'string') throw new Error(parsed)
  return { file, kept: parsed.value, puzzle: parsed.value.puzzle, game: wholeGame(parsed.value) }
}

const painted = ({ colours }: PlayerMarks) =>
  colours.flatMap((mask, cell) => (mask ? `${cell}: ${digitsOf(mask)}` : []))

test.each([1, 2, 3])('the game of version %i keeps its colours', async (version) => {
  const { puzzle, game } = await open(copyOfGames(version))
  const last = game.moves.findLastIndex(({ kind }) => kind === 'colour')
  const grid = new PlayGrid(puzzle, game.moves.slice(0, last + 1))
  expect([painted(grid.marks), grid.markColour(1, 4)]).toEqual([['1: 3'], 2])
})

test('colours of version 3 replace one another, in blocks, jumps and bookmarks, and after a save', async () => {
  const folder = copyOfGames(3)
  const edit = (name: string, change: (data: Record<string, never>) => void) => {
    const data = JSON.parse(readFileSync(join(folder, name), 'utf8'))
    change(data)
    writeFileSync(join(folder, name), JSON.stringify(data))
  }
  const blank = Array<number>(81).fill(0)
  const marksWith = (cell: number, colour: number) => ({
    ...{ values: blank, corner: blank, centre: blank, struck: blank, markColours: {} },
    colours: blank.with(cell, colour),
  })
  const colour = (cell: number, colour: number) => ({ kind: 'colour', cells: [cell], colour })
  edit(join(KEY, readdirSync(join(folder, KEY))[0]), ({ moves }) =>
    Object.assign(moves, [{ kind: 'jump', to: marksWith(0, 3) }, colour(0, 5), colour(0, 0)]),
  )
  edit(`${KEY}.json`, ({ game }) =>
    Object.assign(game, {
      moves: [{ kind: 'jump', to: marksWith(7, 6) }, colour(7, 4)],
      cursor: 502,
      bookmarks: [{ name: 'Painted', writing: marksWith(9, 5) }],
    }),
  )

  // A save brings the game's own file to the new version, and leaves its block in the old.
  for (const isSaved of [false, true]) {
    const { file, kept, puzzle, game } = await open(folder)
    const after = (count: number) => new PlayGrid(puzzle, game.moves.slice(0, count)).marks
    const pictures = [...[1, 2, 3, 501, 502].map(after), game.bookmarks[0].writing].map(painted)
    expect(pictures).toEqual([['0: 3'], ['0: 5'], [], ['7: 6'], ['7: 4'], ['9: 5']])
    if (!isSaved) await file['store'](withChange(kept, puzzle, { ...game, from: 502, moves: [] }))
  }
})
