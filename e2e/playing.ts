import { existsSync, readFileSync } from 'node:fs'
import { puzzleKey } from '../src-shared/model/identity'
import { puzzleOf } from '../src-shared/testing/puzzles'
import { expect, type App } from './app'
import { TRICKY } from './puzzles'

/** Where the game of `TRICKY` lies in the data folder. */
export const GAME = `games/${puzzleKey(puzzleOf(TRICKY))}.json`

export const textOf = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : '')

/** Takes up the game, once a puzzle is on the board. */
export async function play(app: App) {
  await expect(app.page.getByRole('grid')).toBeVisible()
  await app.button('Play').click()
  await expect(app.page.getByRole('timer')).toBeVisible()
}

/** Selects each cell in turn, and presses its keys, which spaces part. */
export async function type(app: App, keys: Record<string, string>) {
  for (const [cell, pressed] of Object.entries(keys)) {
    await app.cell(cell).click()
    await app.press(...pressed.split(' '))
  }
}
