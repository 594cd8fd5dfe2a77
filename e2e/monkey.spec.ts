import type { CommandId } from '../src-shared/commands'
import { generate } from '../src-shared/generate/generate'
import { randomPuzzle, seeded } from '../src-shared/testing/puzzles'
import { type App, expect, test } from './app'
import { drawPicture, LACKING_ONE, reviewOf } from './pictures'
import { record, TRICKY } from './puzzles'

const ACTIONS = 3000

const seed = Number(process.env.MONKEY_SEED ?? 1)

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

async function leaveUnattended({ electron, errors }: App) {
  electron.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  // Nobody is there to answer the system's dialogs.
  await electron.evaluate(({ dialog, BrowserWindow }) => {
    dialog.showOpenDialog = async () => ({ canceled: true, filePaths: [] })
    dialog.showSaveDialog = async () => ({ canceled: true, filePath: '' })
    BrowserWindow.getAllWindows()[0].webContents.print = (_, done) => done?.(false, 'cancelled')
  })
}

test('thousands of random clicks and keys leave no error and a consistent board @slow', async ({
  launch,
  file,
}) => {
  test.setTimeout(1_200_000)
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
  const { page } = app
  await expect(page.getByRole('gridcell')).toHaveCount(81)
  await leaveUnattended(app)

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

/** Where the keys above seldom or never lead: the commands that open each place, and what shows it. */
const PLACES: readonly (readonly [commands: readonly CommandId[], selector: string])[] = [
  [['view-play', 'check-reasoning'], 'aside[aria-label="Check my reasoning"]'],
  [['view-play', 'what-if'], 'aside[aria-label="What if"]'],
  [['view-play', 'calculator'], '[aria-label="Sum calculator"]'],
  [['view-steps', 'print-solution'], 'dialog'],
  [['make-worksheet'], 'dialog'],
  [['save-picture'], 'dialog'],
  [['export'], 'dialog'],
  [['save-puzzle'], 'dialog'],
  [['view-steps', 'find'], 'nav[aria-label=Collection]'],
  [['rule-tools'], 'aside:has(#rule-tool)'],
  [['setter-tools'], 'aside:has([aria-label="Setter’s tools"])'],
  [['show-grids'], 'dialog'],
  [['view-learn'], 'aside[aria-label=Technique]'],
  [['generate'], 'dialog'],
  [['new-game'], 'dialog'],
]

const ACTIONS_A_PLACE = 25

const PLAIN_KEYS = KEYS.filter((key) => !/^(Control\+\D*|Alt.*|Escape)$/.test(key)).concat(
  ...'gsrn'.split(''),
  'Control+z',
  'Control+y',
)

/** A key, a gesture on the board, or a use of one of the place's controls, lists and fields. */
async function actIn({ page }: App, place: string, random: (below: number) => number) {
  const dice = random(100)
  if (dice < 30) return page.keyboard.press(PLAIN_KEYS[random(PLAIN_KEYS.length)])
  const { point, text, isField } = await page.evaluate(
    ([place, controls, isOnBoard, choice]) => {
      const dialog = document.querySelector('dialog[open]')
      const within = (scope: Element | null, selector: string) =>
        [...(scope?.querySelectorAll(selector) ?? [])].filter((each) => each.checkVisibility())
      const cells = isOnBoard ? within(dialog ?? document.body, '[role=gridcell]') : []
      const all =
        cells.length > 0 ? cells : within(dialog ?? document.querySelector(place), controls)
      const element = all.at(choice % all.length)
      const text = document.body.innerText
      // A list's own menu is the system's, which the pointer cannot reach.
      if (element instanceof HTMLSelectElement) {
        const options = [...element.options].filter(({ disabled }) => !disabled)
        options[(choice >> 10) % options.length].selected = true
        element.dispatchEvent(new Event('change', { bubbles: true }))
        return { text }
      }
      element?.scrollIntoView({ block: 'nearest' })
      const box = element?.getBoundingClientRect()
      // Anywhere in a cell, so that it meets candidates, edges and corners.
      const [x, y] = cells.length > 0 ? [(choice >> 10) % 9, (choice >> 20) % 9] : [4, 4]
      return {
        text,
        point: box && [box.x + (box.width * (x + 0.5)) / 9, box.y + (box.height * (y + 0.5)) / 9],
        isField: element?.matches('input:not([type=checkbox]), textarea'),
      }
    },
    [
      place,
      `${CONTROLS}, :is(select, input, textarea):enabled, [role=menuitem]`,
      dice < 55,
      random(2 ** 30),
    ] as const,
  )
  expect(text).not.toMatch(DEFECT)
  if (!point) return
  const [x, y] = point
  if (dice < 38) {
    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x + random(300) - 150, y + random(300) - 150, { steps: 3 })
    await page.mouse.up()
  } else if (dice < 41) await page.mouse.click(x, y, { button: 'right' })
  else if (dice < 44) await page.mouse.dblclick(x, y)
  else await page.mouse.click(x, y)
  if (isField) await page.keyboard.press(`Digit${random(10)}`)
}

test('nor do random gestures, choices and typing in each tool and dialog @slow', async ({
  launch,
  file,
}) => {
  test.setTimeout(600_000)
  const variant = generate({ box: [2, 3], seed, variants: ['thermo'] })!
  const puzzles = [randomPuzzle([3, 3], seed).puzzle, variant]
  const app = await launch(file('two.jsonl', puzzles.map(record).join('')))
  const { page } = app
  const dialog = page.getByRole('dialog')
  await expect(page.getByRole('gridcell')).toHaveCount(81)
  await leaveUnattended(app)
  const random = seeded(seed)

  /** An action may close the place, which is then entered again. */
  async function roam(place: string, enter: () => Promise<void>) {
    for (let action = 0; action < ACTIONS_A_PLACE; action++) {
      if (action === 0 || !(await page.locator(place).first().isVisible())) {
        await expect(async () => {
          await app.press('Escape')
          if (await app.button('Discard').isVisible()) await app.button('Discard').click()
          expect(await dialog.count()).toBe(0)
        }).toPass({ intervals: [0] })
        await enter()
      }
      await actIn(app, place, random)
    }
  }

  for (const [index, [commands, place]] of PLACES.entries()) {
    await test.step(commands.join(', '), () =>
      roam(place, async () => {
        const puzzle = { ...puzzles[(index + seed) % 2], title: `Puzzle ${random(2 ** 30)}` }
        await app.paste(record(puzzle))
        await expect(page).toHaveTitle(new RegExp(`^${puzzle.title} `))
        for (const command of commands) {
          await app.menu(command)
          if (command === 'view-play') await expect(page.getByRole('timer')).toBeVisible()
          if (command === 'view-steps') await expect(app.region('Current step')).toBeVisible()
          if (command === 'find' && !(await page.getByLabel('Uses').isVisible()))
            await app.button('Sort and filter').click()
        }
        await expect(page.locator(place).first()).toBeVisible()
      }),
    )
  }

  const picture = file('grid.png', await drawPicture(page, LACKING_ONE))
  await test.step('a picture’s review', () =>
    roam('dialog', async () => {
      await app.choose(picture)
      await app.menu('open-picture')
      await reviewOf(page).untilRead()
    }))
  expect(await page.locator('body').innerText()).not.toMatch(DEFECT)
})
