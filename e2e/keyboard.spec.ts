import type { Page } from '@playwright/test'
import { gameCode } from 'gemfall-core/internal/formats'
import { type Deal, Session, newDeal } from 'gemfall-core/internal/game'
import { playedGame, putGame } from '../electron/storage/testing/games.ts'
import { LETTERS, cursorOf, keyboard, pressOnLayout, steer, steerTo } from './support/devices.ts'
import {
  button,
  dialog,
  figure,
  grid,
  openOptions,
  results,
  saveAndLeave,
  selection,
  settled,
  startDeal,
  suggestion,
} from './support/play.ts'
import { openRecords } from './support/records.ts'
import {
  expectPosition,
  expectResults,
  goodMove,
  playOut,
  playPicks,
  playSwaps,
} from './support/rules.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

const SMALL = { cols: 5, rows: 5, seconds: null }

async function tabTo(page: Page, name: string) {
  const scope = (await page.getByRole('dialog').isVisible()) ? page.getByRole('dialog') : page
  const target = scope.getByRole('button', { name, exact: true })
  await expect(target).toBeVisible()
  for (let presses = 0; presses < 30; presses++) {
    if (await target.evaluate((element) => element.matches(':focus'))) break
    await page.keyboard.press('Tab')
  }
  await expect(target).toBeFocused()
}

async function choose(page: Page, name: string) {
  await tabTo(page, name)
  await page.keyboard.press('Enter')
}

async function typeDeal(page: Page, deal: Deal) {
  await choose(page, 'Open')
  await expect(page.getByRole('textbox', { name: 'Game code' })).toBeFocused()
  await page.keyboard.type(`${gameCode(deal)}\n`)
}

async function endByKeys(page: Page) {
  await page.keyboard.press('p')
  await expect(button(page, 'Resume')).toBeFocused()
  await choose(page, 'End game')
  await expect(button(page, 'Keep playing')).toBeFocused()
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Space')
}

test('a game of each mode is played by keyboard alone', async ({ launch, folder }) => {
  test.setTimeout(180_000)
  const { page } = await launch()

  await test.step('the first screen answers to the arrows at once', async () => {
    await expect(suggestion(page)).toBeFocused()
    await page.keyboard.press('ArrowDown')
    await expect(button(page, 'Blitz')).toBeFocused()
    await page.keyboard.press('ArrowRight')
    await expect(button(page, 'Collapse')).toBeFocused()
  })

  await test.step('Collapse, with the arrows and Enter', async () => {
    const deal = newDeal('collapse', 5, { cols: 4, rows: 4, colours: 3 })
    await typeDeal(page, deal)
    await expect(grid(page)).toBeFocused()
    const keys = keyboard(page, undefined, 'Enter')
    const moves = await playPicks(page, deal, (move) => steer(page, keys, move))
    await expectResults(page, folder, deal, moves)
    await expect(button(page, 'Play again')).toBeFocused()
    await page.keyboard.press('Escape')
    await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused()
    // Each of these letters does something outside a text box.
    await page.keyboard.type('wasd mph?\n')
    await expect(button(page, 'Change player: wasd mph?')).toBeVisible()
    await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'false')
  })

  const games = [
    ['Blitz, with the arrows and Space', newDeal('blitz', 5, SMALL), keyboard(page)],
    [
      'Gem Match, with letters and diagonals',
      newDeal('gemmatch', 5, SMALL),
      keyboard(page, LETTERS),
    ],
  ] as const
  for (const [title, deal, keys] of games) {
    await test.step(title, async () => {
      await typeDeal(page, deal)
      await settled(page)
      await keys.confirm()
      await expect(selection(page)).toHaveAccessibleName(/^a1 /)
      await keys.step(-1, 0)
      await page.keyboard.press('Escape')
      await expect(selection(page)).toHaveCount(0)
      const moves = await playSwaps(page, deal, 3, (move) => steer(page, keys, move))
      await endByKeys(page)
      await expectResults(page, folder, deal, moves)
      await expect(page.getByRole('heading', { name: 'wasd mph?' })).toBeVisible()
      await choose(page, 'Menu')
    })
  }
})

test('the keys for everything else', async ({ launch }) => {
  const { page } = await launch()
  const deal = newDeal('collapse', 6, { cols: 6, rows: 6, colours: 3 })
  const rules = new Session(deal)
  const keys = keyboard(page)
  await startDeal(page, deal)
  // Only a lit group is picked, and after the mouse none is until a key has steered.
  await keys.step(0, -1)
  for (let played = 0; played < 3; played++) {
    const move = goodMove(deal, rules.state.board)
    await steer(page, keys, move)
    playOut(rules, move)
  }
  const expectStep = async (step: 'undo' | 'redo') => {
    rules[step]()
    await expectPosition(page, rules)
  }

  await test.step('undo and redo', async () => {
    const presses = { u: 'undo', y: 'redo', 'Control+z': 'undo', 'Control+y': 'redo' } as const
    for (const [key, step] of Object.entries(presses)) {
      await page.keyboard.press(key)
      await expectStep(step)
    }
  })

  await test.step('on other layouts steering goes by place, and commands by letter', async () => {
    await steerTo(page, keys, { col: 2, row: 2 })
    await pressOnLayout(page, 'KeyW', 'z')
    await pressOnLayout(page, 'KeyA', 'ф')
    expect(await cursorOf(page)).toEqual({ col: 1, row: 3 })
    const [dvorakU, germanY, russianU] = [
      ['KeyF', 'u'],
      ['KeyZ', 'y'],
      ['KeyU', 'г'],
    ] as const
    await pressOnLayout(page, ...dvorakU)
    await expectStep('undo')
    await pressOnLayout(page, ...germanY)
    await expectStep('redo')
    await pressOnLayout(page, ...russianU)
    await expectStep('undo')
    // Bépo has U in the place of the S that steers.
    await pressOnLayout(page, 'KeyS', 'u')
    await expectStep('undo')
    await page.keyboard.press('y')
    await expectStep('redo')
  })

  await test.step('Enter does nothing once its button is disabled', async () => {
    await tabTo(page, 'Undo')
    while (rules.canUndo) {
      await page.keyboard.press('Enter')
      await expectStep('undo')
    }
    await expect(button(page, 'Undo')).toBeDisabled()
    await settled(page)
    for (const key of ['Enter', 'Space']) await page.keyboard.press(key)
    await expect(grid(page)).not.toBeFocused()
    await page.keyboard.press('y')
    await expectStep('redo')
    await expect(button(page, 'Undo')).toBeFocused()
    await page.keyboard.press('y')
    await expectStep('redo')
    await keys.step(0, 1)
  })

  await test.step('? lists the keys, and Escape leads back to the board', async () => {
    await page.keyboard.press('?')
    await expect(page.getByRole('dialog').getByRole('row', { name: /^Undo/ })).toContainText('U')
    await page.keyboard.press('u')
    await page.keyboard.press('Escape')
    await expect(grid(page)).toBeFocused()
    await expectPosition(page, rules)
  })

  await test.step('a held key repeats, but not past a dialog', async () => {
    await steerTo(page, keys, { col: 0, row: 0 })
    await page.keyboard.down('ArrowUp')
    await page.keyboard.down('ArrowUp')
    expect(await cursorOf(page)).toEqual({ col: 0, row: 2 })
    await page.keyboard.up('ArrowUp')

    await page.keyboard.down('u')
    await expectStep('undo')
    await button(page, 'Pause').click()
    await button(page, 'Resume').click()
    await expect(grid(page)).toBeFocused()
    await page.keyboard.down('u')
    await page.keyboard.up('u')
    await expectPosition(page, rules)
  })

  await test.step('a held Enter neither answers a question nor dismisses the results', async () => {
    await tabTo(page, 'End game')
    await page.keyboard.down('Enter')
    await expect(dialog(page, 'Stop here?')).toBeVisible()
    await page.keyboard.down('Enter')
    await page.keyboard.up('Enter')
    await tabTo(page, 'End game')
    await page.keyboard.down('Enter')
    await results(page)
    await expect(button(page, 'Play again')).toBeFocused()
    await page.keyboard.down('Enter')
    await page.keyboard.up('Enter')
    await choose(page, 'Menu')
  })

  await test.step('the key that is Y in German is a diagonal in Gem Match', async () => {
    await startDeal(page, newDeal('gemmatch', 6, SMALL))
    await steerTo(page, keys, { col: 2, row: 2 })
    await pressOnLayout(page, 'KeyZ', 'y')
    expect(await cursorOf(page)).toEqual({ col: 1, row: 1 })
    await expect(figure(page, 'Score')).toHaveText('0')
    await saveAndLeave(page)
  })

  await test.step('each page opens by keyboard, and Escape leaves it', async () => {
    for (const name of ['Options', 'Records', 'Settings', 'About']) {
      await choose(page, name)
      await expect(button(page, 'Back')).toBeFocused()
      await page.keyboard.press('Escape')
      await expect(button(page, name)).toBeFocused()
    }
  })
})

test('fields and the viewer take the keys as listed, and keep only what was meant', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  putGame(folder, playedGame(1, { moves: 20 }))
  const { page } = await launch()
  const amount = (name: string) => page.getByRole('spinbutton', { name })
  const untimed = page.getByRole('checkbox', { name: 'Untimed' })
  const card = button(page, 'Blitz')
  const type = async (name: string, text: string) => {
    await amount(name).selectText()
    await page.keyboard.type(text)
  }

  await test.step('a number out of range leaves the old one, and none of its own digits', async () => {
    await openOptions(page, 'Blitz')
    await type('Seconds', '45')
    await type('Columns', '120')
    await type('Seconds', '900')
    await expect(amount('Seconds')).toHaveValue('900')
    await page.keyboard.press('Escape')
    await expect(card).toHaveAccessibleDescription(/^8×8 · 0:45/)
  })

  await test.step('left and right change a number, and up and down move on', async () => {
    await openOptions(page, 'Blitz')
    await amount('Rows').press('ArrowRight')
    await page.keyboard.press('ArrowUp')
    await expect(amount('Columns')).toBeFocused()
    await page.keyboard.type('12')
    await page.keyboard.press('ArrowLeft')
    await expect(amount('Columns')).toHaveValue('11')
    await expect(amount('Rows')).toHaveValue('9')
  })

  await test.step('Enter flips a switch, and each limit keeps its amount', async () => {
    await untimed.press('Enter')
    await expect(amount('Seconds')).toBeDisabled()
    await untimed.press('Enter')
    await expect(untimed).not.toBeChecked()
    await expect(amount('Seconds')).toHaveValue('45')
    await button(page, 'Move limit').click()
    await expect(amount('Moves')).toHaveValue('30')
    await type('Moves', '25')
    await untimed.check()
    await page.keyboard.press('Escape')
    await expect(card).toHaveAccessibleDescription(/^11×9 · Untimed/)
    await openOptions(page, 'Blitz')
    await button(page, 'Move limit').click()
    await expect(amount('Moves')).toHaveValue('25')
    await button(page, 'Clock').click()
    await expect(amount('Seconds')).toHaveValue('45')
    await button(page, 'Move limit').click()
    await button(page, 'Reset').click()
    await page.keyboard.press('Escape')
    await expect(card).toHaveAccessibleDescription(/against the clock/)
  })

  await test.step('a chart’s games open by key; there, Space plays and pauses after a click', async () => {
    await openRecords(page, 'Statistics')
    await page.getByRole('slider', { name: /^Scores over time/ }).press('Enter')
    await button(page, '½×').click()
    await page.keyboard.press('Home')
    const playing = await button(page, 'Pause').isVisible()
    for (const name of playing ? ['Play', 'Pause'] : ['Pause', 'Play']) {
      await page.keyboard.press('Space')
      await expect(button(page, name)).toBeVisible()
    }
  })
})
