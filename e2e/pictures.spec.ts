import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { zipOf } from '../src-main/testing/packed'
import { pdfOf, ruledGrid } from '../src-main/testing/pdf'
import { puzzleOf } from '../src-shared/testing/puzzles'
import { expect, test } from './app'
import { lineOf, paneOf } from './library'
import {
  confirmByKeys,
  copyPicture,
  correctAndTakeHint,
  drawPicture,
  LACKING_ONE,
  reviewOf,
} from './pictures'
import { type } from './playing'
import { TRICKY } from './puzzles'

/** The start of a photo from an iPhone. */
const HEIC = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1')

test('a pasted picture is corrected and played, and a player’s mistake is kept @slow', async ({
  launch,
  file,
  userData,
}) => {
  const app = await launch()
  const { page } = app
  const { dialog, cell, findings, untilRead, select } = reviewOf(page)
  const { heading, switcher, openFile } = paneOf(app)
  await expect(heading).toHaveText('Starter #1')

  await test.step('a review that is cancelled leaves nothing behind', async () => {
    await copyPicture(app, await drawPicture(page, LACKING_ONE))
    await app.menu('paste')
    await untilRead()
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme })
      await app.expectAccessible()
    }
    await select('r1c3')
    await app.press('3', 'Escape')
    await expect(dialog.getByRole('alert')).toContainText('discard your corrections?')
    await app.press('Escape')
    await expect(dialog.getByRole('grid')).toBeFocused()
    await expect(cell('r1c3')).toHaveAccessibleName(/given 3/)
    for (const back of ['Escape', 'Enter']) {
      await app.button('Adjust corners').click()
      await app.press(back)
      await expect(cell('r1c3')).toHaveAccessibleName(/given 3/)
    }
    await app.button('Cancel').dblclick()
    await app.button('Discard').click()
    await expect(dialog).toHaveCount(0)
    await expect(heading).toHaveText('Starter #1')
    expect(existsSync(join(userData, 'games'))).toBe(false)
  })

  await test.step('one that is confirmed is a press away from a hint', async () => {
    await app.press('ControlOrMeta+V')
    await correctAndTakeHint(page)
    await expect(switcher).toHaveText('Starter')
    await type(app, { r1c1: '9' })
  })

  await test.step('a player’s digits and marks replace a game, which is kept', async () => {
    await openFile(file('played.png', await drawPicture(page, TRICKY, '6')))
    await untilRead()
    await expect(cell('r1c1')).toHaveAccessibleName(/^r1c1, 6/)
    await expect(findings).toContainText('One solution')
    await select('r1c2')
    await expect(findings).toContainText('The player has 1 wrong digit.')
    await app.press('Shift+4', 'Shift+8')
    await confirmByKeys(page)
    await expect(heading).toHaveText('played.png')
    await app.expectCell('r1c2', 'empty, corner marks 4 8')
    for (const name of ['Hint', 'Show where']) await app.button(name).click()
    await expect(page.getByText('The 6 in r1c1 is wrong.')).toBeVisible()
    await app.press('ControlOrMeta+Z')
    await app.expectCell('r1c1', '9')
  })

  await test.step('Watch says that it cannot go on from a mistake', async () => {
    await app.menu('review-picture')
    await expect(cell('r1c2')).toHaveAccessibleName(/candidates 4 8/)
    await dialog.getByRole('button', { name: 'Watch' }).click()
    await expect(page.getByText('Your position has a mistake')).toBeVisible()
    await expect(page.getByText('Watch starts from the givens.')).toBeVisible()
  })

  await test.step('a launch on a picture keeps the board, and its corners can be moved', async () => {
    const path = file('again.png', await drawPicture(page, TRICKY))
    await app.end()
    const again = await launch(path)
    const review = reviewOf(again.page)
    await review.untilRead()
    await again.button('Adjust corners').click()
    await again.expectAccessible()
    const corner = review.dialog.getByRole('button', { name: /^Top left corner/ })
    const { x, y, width } = (await corner.boundingBox())!
    await corner.hover()
    await again.page.mouse.down()
    await again.page.mouse.move(x + width / 2 + 400, y + width / 2 + 400)
    await again.page.mouse.up()
    await expect(review.dialog).toContainText('cannot be the corners of a grid')
    await expect(again.button('Read the grid')).toBeDisabled()
    for (const key of ['Shift+ArrowLeft', 'Shift+ArrowUp'])
      await again.press(...Array<string>(20).fill(key))
    await again.press('Enter')
    await review.untilRead()
    await expect(review.cell('r1c3')).toHaveAccessibleName(/given 3/)
    await again.press('Escape')
    await expect(paneOf(again).heading).toHaveText('played.png')
  })
})

test('pictures that cannot be read say what to do, and a PDF is a collection @slow', async ({
  launch,
  file,
}) => {
  const app = await launch()
  const { page } = app
  const { dialog, findings, untilRead, select } = reviewOf(page)
  const { heading, rows, selected, openFile } = paneOf(app)
  await expect(heading).toHaveText('Starter #1')

  await test.step('no grid, in a picture that is dropped without a file', async () => {
    const bytes = [...(await drawPicture(page))]
    await page.evaluate((bytes) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'a.png', { type: 'image/png' }))
      dispatchEvent(new DragEvent('drop', { dataTransfer }))
    }, bytes)
    await expect(dialog).toContainText('No grid was found', { timeout: 30_000 })
    await expect(dialog.getByRole('button', { name: / corner, / })).toHaveCount(4)
    await app.button('Cancel').click()
  })

  await test.step('a damaged file, and a HEIC', async () => {
    await openFile(file('cut.png', (await drawPicture(page, TRICKY)).subarray(0, 300)))
    await expect(dialog.getByRole('alert')).toContainText(/^cut\.png .*damaged/)
    await app.press('Enter')
    await expect(dialog).toHaveCount(0)
    await openFile(file('photo.heic', HEIC))
    await expect(page.getByRole('alert')).toContainText(/photo\.heic .*HEIC.*JPEG/)
    await expect(heading).toHaveText('Starter #1')
  })

  const sound = puzzleOf(TRICKY)
  const clashing = { ...sound, givens: sound.givens.with(0, 3) }
  const book = pdfOf([sound, clashing].map((puzzle) => ruledGrid(puzzle, 100, 300, 400)))

  await test.step('a doubtful row goes through the review, once', async () => {
    await openFile(file('book.pdf', book))
    await expect(rows).toHaveText([/Puzzle 1/, /Needs checking/], { timeout: 30_000 })
    // The first is picked before it is known that there are more.
    await expect(heading).toContainText('book.pdf')
    await app.menu('export')
    await dialog.getByText('List of 2').click()
    await expect(dialog).toContainText('1 puzzle that may have been misread')
    await app.press('Escape')
    await rows.nth(1).click()
    await untilRead()
    await expect(findings).toContainText('Not valid')
    await select('r1c1')
    await app.press('9')
    await expect(findings).toContainText('to check')
    await confirmByKeys(page)
    await expect(heading).toHaveText('book.pdf #2')
    await expect(selected).toContainText('Checked by you')
    for (const row of [0, 1]) {
      await rows.nth(row).click()
      await expect(heading).toHaveText(`book.pdf #${row + 1}`)
    }
    await app.expectCell('r1c1', 'given 9')
  })

  await test.step('any row can be compared with its picture', async () => {
    await rows.nth(0).click()
    await expect(heading).toHaveText('book.pdf #1')
    await app.menu('review-picture')
    await untilRead()
    await app.press('Enter')
    await expect(dialog).toHaveCount(0)
    expect(lineOf({ ...sound, givens: await app.digits() })).toBe(TRICKY)
  })

  await test.step('inside a zip, a notice tells of the doubt', async () => {
    await openFile(file('books.zip', zipOf({ 'book.pdf': book })))
    await expect(rows).toHaveText([/book\.pdf #1/, /Needs checking/])
    await rows.nth(1).click()
    await expect(page.getByRole('alert')).toContainText('This puzzle was read from a picture')
  })
})
