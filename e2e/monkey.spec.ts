import { generate } from '../src-shared/generate/generate'
import { randomPuzzle, seeded } from '../src-shared/testing/puzzles'
import { expect, test } from './app'
import { record, TRICKY } from './puzzles'

const ACTIONS = 3000

const KEYS = [
  ...'1234567890zxcvbmk?=-'.split(''),
  ...['Shift', 'Control'].flatMap((held) =>
    [1, 2, 3, 6, 9].map((digit) => `${held}+Digit${digit}`),
  ),
  ...['Left', 'Right', 'Up', 'Down'].flatMap((way) => [
    `Arrow${way}`,
    `Arrow${way}`,
    `Shift+Arrow${way}`,
  ]),
  ...'zzyijkelbu[].tn/,afd'.split('').map((key) => `Control+${key}`),
  ...'nbwhygait'.split('').map((key) => `Control+Shift+${key}`),
  'Shift+F3',
  'Alt+p',
  'Control+Enter',
  'Control+Shift+Enter',
  ...'Enter Space Tab Delete Backspace Home End PageDown PageUp F2 F10 Escape Escape Escape'.split(
    ' ',
  ),
]

const CONTROLS = 'button:enabled, summary, label, [role=option], [role=treeitem], [role=slider]'

/** Messages that only a defect would put on the screen. */
const DEFECT = /was refused|checker|undefined|NaN|\[object|Error\b|Cannot read/

test('thousands of random clicks and keys leave no error and a consistent board @slow', async ({
  launch,
  file,
}) => {
  test.setTimeout(1_200_000)
  const seed = Number(process.env.MONKEY_SEED ?? 1)
  const puzzles = [
    ...(
      [
        [3, 3],
        [2, 2],
        [2, 3],
        [3, 4],
      ] as const
    ).map((box) => randomPuzzle(box, seed).puzzle),
    generate({ box: [2, 3], seed, killer: true })!,
  ]
  const app = await launch(file('mixed.jsonl', puzzles.map(record).join('')))
  const { page, electron } = app
  await expect(page.getByRole('gridcell')).toHaveCount(81)
  electron.on('console', (message) => message.type() === 'error' && app.errors.push(message.text()))
  // Nobody is there to answer the system's dialogs.
  await electron.evaluate(({ dialog, BrowserWindow }) => {
    dialog.showOpenDialog = async () => ({ canceled: true, filePaths: [] })
    dialog.showSaveDialog = async () => ({ canceled: true, filePath: '' })
    BrowserWindow.getAllWindows()[0].webContents.print = (_, done) => done?.(false, 'cancelled')
  })

  const random = seeded(seed)
  for (let action = 0; action < ACTIONS; action++) {
    const dice = random(100)
    if (dice < 55) {
      await page.keyboard.press(KEYS[random(KEYS.length)])
      continue
    }
    const { point, text } = await page.evaluate(
      ([selector, choice]) => {
        const scope = document.querySelector('dialog[open]') ?? document.body
        const boxes = [...scope.querySelectorAll(selector)]
          .map((element) => element.getBoundingClientRect())
          .filter(({ width, top, bottom }) => width > 0 && top >= 0 && bottom <= innerHeight)
        const box = boxes[choice % boxes.length]
        return {
          point: box && [box.x + box.width / 2, box.y + box.height / 2],
          text: document.body.innerText,
        }
      },
      [dice < 72 ? '[role=gridcell]' : CONTROLS, random(2 ** 30)] as const,
    )
    expect(text, `after action ${action}`).not.toMatch(DEFECT)
    if (point) await page.mouse.click(point[0], point[1])
  }

  await page.keyboard.press('Escape')
  await app.menu('view-steps')
  await expect(page.getByRole('grid')).toBeVisible()
  const spoken = await app.digits()
  const drawn = await page.locator('main svg.whole .digits text').count()
  expect(drawn).toBe(spoken.filter(Boolean).length)
  expect(Math.sqrt(spoken.length) % 1).toBe(0)

  await app.paste(TRICKY)
  await app.expectCell('r1c3', 'given 3')
  await app.menu('view-play')
  await app.cell('r1c3').click()
  await expect(app.cell('r1c3')).toHaveAttribute('aria-selected', 'true')
})
