import { expect, test, type App } from './app'
import { linesOf, paneOf } from './library'
import { TRICKY } from './puzzles'
import { expectAccessibleInBothThemes } from './themes'

async function saveListAs(app: App, name: string) {
  await app.menu('save-puzzle')
  await app.button(/^List of/).click()
  await app.page.getByLabel('Name of the new collection').fill(name)
  await app.button('Save').click()
  await expect(app.page.getByRole('dialog')).toBeHidden()
}

test('saves puzzles into a collection of one’s own, and a title stays text @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('two.txt', linesOf(1, 2)))
  const { heading, rows, choose } = paneOf(app)
  const dialog = app.page.getByRole('dialog')
  await expect(heading).toHaveText('two.txt #1')
  await app.menu('save-puzzle')
  await expect(dialog.getByLabel('Title')).toBeFocused()
  await dialog.getByLabel('Title').fill('<b>Bold</b> & co')
  await dialog.getByLabel('Name of the new collection').fill(' ')
  await app.button('Save').click()
  await expect(dialog.getByRole('alert')).toContainText('needs a name')
  await dialog.getByLabel('Name of the new collection').fill('Easy/hard?')
  await app.button('Save').click()
  await expect(dialog).toBeHidden()

  await choose('Easy/hard?')
  await expect(heading).toHaveText('<b>Bold</b> & co')
  await app.paste(linesOf(3))
  await expect(heading).toHaveText('Pasted puzzle')
  await app.menu('save-puzzle')
  await expect(dialog.getByRole('option', { selected: true })).toHaveText('Easy/hard?')
  await app.button('Save').click()
  await expect(rows).toHaveText([/<b>Bold<\/b> & co/, /Puzzle 2/])
})

test('a grid that is changed and saved again takes the place of its last version @slow', async ({
  launch,
  file,
}) => {
  const app = await launch(file('one.txt', TRICKY))
  const { rows, choose } = paneOf(app)
  const dialog = app.page.getByRole('dialog')
  const replaces = dialog.getByLabel('Replace the version')
  async function changeAndSave(digit: string, inDialog: () => Promise<void>) {
    await app.cell('r1c1').click()
    await app.press(digit)
    await app.expectCell('r1c1', new RegExp(`given ${digit}`))
    await app.menu('save-puzzle')
    await inDialog()
    await app.button('Save').click()
    await expect(dialog).toBeHidden()
  }
  await app.button('Edit').click()
  await changeAndSave('4', () => dialog.getByLabel('Title').fill('Mine'))
  await changeAndSave('6', () => expect(replaces).toBeChecked())
  await changeAndSave('9', () => replaces.uncheck())
  await choose('My puzzles')
  await expect(rows).toHaveText([/Mine/, /Mine/])
  await rows.first().click()
  await app.expectCell('r1c1', /given 6/)
})

test('saves a filtered list, then prunes, renames and deletes it @slow', async ({
  launch,
  file,
}) => {
  const titles = ['Red one', 'Blue one', 'Red two', 'Red three']
  const lines = titles.map((title, seed) => `${linesOf(seed).trim()} # ${title}`)
  const first = await launch(file('four.txt', lines.join('\n')))
  const { choose, heading, pane, rows, selected, switcher } = paneOf(first)
  await pane.getByRole('searchbox').fill('red')
  await expect(rows).toHaveCount(3)
  await saveListAs(first, 'Reds')
  await choose('Reds')
  await expect(switcher).toHaveText('Reds')

  // The puzzle's place in the filtered list is not its place in the collection.
  await pane.getByRole('searchbox').fill('red t')
  await expect(rows).toHaveText([/Red two/, /Red three/])
  await rows.first().click()
  await expect(heading).toHaveText('Red two')
  await choose('Remove the open puzzle')
  await expect(rows).toHaveText([/Red three/])
  await expect(heading).toHaveText('Red two')

  await rows.first().click()
  await choose('Rename the collection…')
  await expectAccessibleInBothThemes(first)
  await first.page.getByLabel('Name', { exact: true }).fill('Keepers')
  await first.press('Enter')
  await expect(switcher).toHaveText('Keepers')
  await expect(selected).toContainText('Red three')
  await first.electron.close()

  const second = await launch()
  const after = paneOf(second)
  await expect(after.rows).toHaveText([/Red one/, /Red three/])
  await after.choose('Delete the collection…')
  await expect(second.page.getByRole('dialog')).toContainText('Keepers, with its 2 puzzles')
  await second.button('Delete').click()
  await expect(after.switcher).toHaveText('Starter')
  await expect(after.heading).toHaveText('Red three')
  await after.switcher.click()
  await expect(second.page.getByRole('menuitem', { name: 'four.txt' })).toBeVisible()
  await expect(second.page.getByRole('menuitem', { name: 'Keepers' })).toBeHidden()
})
