import { Metrics } from '../src-renderer/board/metrics'
import { expect, type App } from './app'
import { play } from './playing'

/** A puzzle from a forum, and a chain that holds after one rectangle and the basics on both sides of it. */
export const FORUM_PUZZLE =
  '...658.....4......12............96.7...3..5....2.8...3..19..8..3.6.....4....473..'
export const FORUM_CHAIN =
  '(8=5)r3c3 - r2c12 = r2c9 - (5=2)r7c9 - r8c7 = r8c5 - r4c5 = (2-8)r4c8 = (8)r4c12 => r5c3<>8'

export function partsOf(app: App) {
  const links = app.page.getByRole('list', { name: 'Links' }).getByRole('listitem')
  return {
    pane: app.page.getByRole('complementary', { name: 'Check my reasoning' }),
    review: app.region('Review'),
    field: app.page.getByRole('textbox', { name: 'The chain in Eureka notation' }),
    links,
    holding: links.getByRole('img', { name: 'Holds' }),
    failing: links.getByRole('img', { name: 'Fails' }),
    apply: app.button('Apply it'),
  }
}

export async function openTool(app: App) {
  await app.menu('check-reasoning')
  await expect(partsOf(app).pane).toBeVisible()
}

/** The position that `FORUM_CHAIN` starts from, reached as a player would reach it. */
export async function reachForumPosition(app: App) {
  await play(app)
  await app.menu('auto-candidates')
  await app.menu('apply-basics')
  await expect(app.button('Undo')).toBeEnabled()
  await app.cell('r3c5').click()
  await app.press('Shift+Digit7', 'Shift+Digit9')
  await app.menu('apply-basics')
  await app.expectCell('r3c5', /^r3c5, 3/)
  await openTool(app)
}

/** Clicks candidates, written as `5r2c1`. A leading `+` holds Shift down. */
export async function clickCandidates(
  app: App,
  candidates: string,
  metrics = new Metrics(9, false),
) {
  for (const [, plus, digit, cell] of candidates.matchAll(/(\+?)(\d+)(r\d+c\d+)/g)) {
    const { width } = (await app.cell(cell).boundingBox())!
    const { x, y } = metrics.spot([0, Number(digit)])
    const position = { x: (x * width) / 100, y: (y * width) / 100 }
    await app.cell(cell).click({ position, modifiers: plus ? ['Shift'] : [] })
  }
}

/** Goes to a cell by the arrows alone, with a modifier such as `Control+` if one is given. */
export async function arrowTo(app: App, name: string, modifier = '') {
  const grid = app.page.getByRole('grid')
  const size = Math.sqrt(await app.page.getByRole('gridcell').count())
  const [row, column] = name.match(/\d+/g)!.map((number) => Number(number) - 1)
  for (;;) {
    const at = Number((await grid.getAttribute('aria-activedescendant'))!.slice('cell-'.length))
    const [down, right] = [row - Math.floor(at / size), column - (at % size)]
    if (!down && !right) return
    const arrow = down ? (down > 0 ? 'Down' : 'Up') : right > 0 ? 'Right' : 'Left'
    await app.press(`${modifier}Arrow${arrow}`)
  }
}
