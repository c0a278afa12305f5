import type { Page } from '@playwright/test'
import { parseCell } from 'gemfall-core/internal/board'
import { renamed } from 'gemfall-core/internal/workshop'
import { keyboard, plugInGamepad, steerTo, touch } from './support/devices.ts'
import { kill } from './support/main-process.ts'
import { answer, button, centreOf, grid, settled } from './support/play.ts'
import { putSettings } from './support/settings.ts'
import { openStorage } from './support/storage.ts'
import { expect, test } from './support/test.ts'

/** What each kind of input builds, on a blank level made five cells wide. */
const BUILT = {
  level: {
    rows: ['- . . . -', ...Array(5).fill('. . . . .'), 'f f f f f', '. . . . .'],
  },
  goals: [{ kind: 'collect' }, { kind: 'remove', obstacle: 'frost', count: 5 }],
}

const at = (name: string) => parseCell(name)!
const cell = (page: Page, name: string) => page.getByRole('gridcell', { name, exact: true })
const amount = (page: Page, name: string) => page.getByRole('spinbutton', { name, exact: true })
const drafts = async (folder: string) =>
  (await openStorage(folder).calls.levels()).map(({ draft }) => draft)

async function startEmpty(page: Page) {
  await button(page, 'New level').click()
  await answer(page, 'Start empty')
  await expect(grid(page)).toBeFocused()
}

/** In one leap from each cell to the next. */
async function drag(page: Page, names: string[], by: 'left' | 'right' = 'left') {
  for (const [index, name] of names.entries()) {
    await page.mouse.move(...(await centreOf(page, at(name))))
    if (index === 0) await page.mouse.down({ button: by })
  }
  await page.mouse.up({ button: by })
}

async function pressUntilOn(press: () => Promise<unknown>, page: Page, name: string) {
  const focused = () => page.evaluate(() => document.activeElement?.ariaLabel)
  for (let presses = 0; presses < 20 && (await focused()) !== name; presses++) await press()
  expect(await focused()).toBe(name)
}

test.beforeEach(({ folder }) => putSettings(folder, { reducedMotion: true, muted: true }))

test('a level is built by pointer, touch, keys and pad, and outlives a kill', async ({
  launch,
  folder,
}) => {
  const app = await launch()
  const { page } = app
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name)
  }
  await button(page, 'Workshop').click()

  await test.step('an untouched level is not kept', async () => {
    await startEmpty(page)
    await button(page, 'Back').click()
  })

  await test.step('by pointer', async () => {
    await startEmpty(page)
    await amount(page, 'Columns').fill('5')
    await drag(page, ['a2', 'e2'])
    await drag(page, ['a5', 'e5', 'e7'])
    await button(page, 'Undo').click()
    await drag(page, ['c6'])
    await drag(page, ['a6', 'e6'], 'right')
    await button(page, 'Mirror left and right').click()
    await button(page, 'Hole').click()
    await drag(page, ['a8'])
    await button(page, 'Back').click()
  })

  await test.step('by touch', async () => {
    await startEmpty(page)
    await amount(page, 'Columns').fill('5')
    await touch(page, [at('a2'), at('e2')])
    await button(page, 'Hole').click()
    for (const name of ['a8', 'e8']) await touch(page, [at(name)])
    await expect(cell(page, 'e8 hole')).toBeVisible()
    await button(page, 'Back').click()
  })

  await test.step('by keys, where a mistake stands in the way of Play', async () => {
    await startEmpty(page)
    await pressUntilOn(() => keys('Tab'), page, 'Columns')
    await keys('5')
    await pressUntilOn(() => keys('Shift+Tab'), page, 'Board')
    await steerTo(page, keyboard(page), at('a2'))
    await page.keyboard.down('Space')
    await steerTo(page, keyboard(page), at('e2'))
    await page.keyboard.up('Space')
    await keys('ArrowUp', '3', 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'ArrowUp')
    await expect(page.getByRole('status')).toContainText('These gems match before the first move.')
    await expect(page.locator('.mistake-mark')).toHaveCount(3)
    await keys('p')
    await expect(grid(page)).toHaveAttribute('aria-activedescendant', 'cell-c3')
    await keys('Control+z', 'Control+z', 'Control+Shift+Z', 'h', 'i')
    await steerTo(page, keyboard(page), at('a8'))
    await keys('Enter', 'Escape')
  })

  await test.step('by pad, with the name too', async () => {
    await startEmpty(page)
    const { press, dpad, sweep } = await plugInGamepad(page)
    await pressUntilOn(() => press('RT'), page, 'Columns')
    for (let steps = 0; steps < 3; steps++) await dpad.step(-1, 0)
    await pressUntilOn(() => press('LT'), page, 'Board')
    await steerTo(page, dpad, at('a2'))
    await sweep(4)
    await press('X')
    await expect(cell(page, 'e2 any gem')).toBeVisible()
    await press('Y')
    await press('LB')
    for (const name of ['e8', 'a8']) {
      await steerTo(page, dpad, at(name))
      await press('A')
    }
    await dpad.step(0, 1)
    await expect(grid(page)).not.toBeFocused()
    await button(page, 'Rename').focus()
    await press('A')
    await dpad.step(0, -1)
    await press('A')
    await dpad.step(0, 1)
    await press('A')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^My level 4\d$/)
  })

  await expect(page.locator('[data-state="saved"]')).toBeVisible()
  await kill(app)
  expect(await drafts(folder)).toMatchObject([BUILT, BUILT, BUILT, BUILT])
})

test('a level is measured, fitted and played, and no change elsewhere takes it away', async ({
  launch,
  folder,
}) => {
  const { page } = await launch()
  await button(page, 'Workshop').click()
  await startEmpty(page)
  for (const side of ['Columns', 'Rows']) await amount(page, side).fill('5')
  await amount(page, 'Collect ruby gems').fill('9')
  await amount(page, 'Moves').fill('1')

  await test.step('an offer is taken, and its word lasts until the level changes', async () => {
    await button(page, 'Measure').click()
    const offer = page.locator('.level-offer', { hasText: 'Easy' })
    await offer.waitFor({ timeout: 60_000 })
    const [moves] = /\d+/.exec((await offer.textContent())!)!
    await offer.click()
    await expect(button(page, 'Measure')).toBeFocused()
    await expect(amount(page, 'Moves')).toHaveValue(moves)
    await expect(amount(page, 'Moves to spare for 3 stars')).toBeVisible()
    await expect(button(page, 'Measure')).toHaveAccessibleDescription('Easy')
    await drag(page, ['c3'])
    await expect(button(page, 'Measure')).toHaveAccessibleDescription('')
  })

  await test.step('a try leads back to the editor, with its undo', async () => {
    await button(page, 'Play').click()
    await button(page, 'Pause').waitFor()
    await settled(page)
    await button(page, 'Pause').click()
    await answer(page, 'Back to the editor')
    await button(page, 'Undo').click()
    await expect(cell(page, 'c3 any gem')).toBeVisible()
    await expect(page.locator('[data-state="saved"]')).toBeVisible()
  })

  await test.step('what another program makes of it is kept beside it', async () => {
    const other = openStorage(folder)
    const [{ id, draft, version }] = await other.calls.levels()
    await other.calls.keepLevel(id, renamed(draft, 'Elsewhere'), 'made', version)
    await other.flush()
    await amount(page, 'Moves').fill('99')
    await expect
      .poll(async () =>
        (await drafts(folder)).map(({ level, moves }) => [level.name, moves]).sort(),
      )
      .toEqual([
        ['Elsewhere', draft.moves],
        ['My level', 99],
      ])
  })
})
