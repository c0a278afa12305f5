import type { Page } from '@playwright/test'
import { cellName, groupAt, groupPoints } from 'gemfall-core/internal/board'
import { Session, newDeal } from 'gemfall-core/internal/game'
import { DEAL_MS, type Pick, type Swap } from 'gemfall-core/internal/rules'
import { axeFaults } from './support/audit.ts'
import { runUntil, runUntilSettled, stopClock } from './support/clock.ts'
import { keyboard, steer, steerTo } from './support/devices.ts'
import { canvas, misplacedGems } from './support/picture.ts'
import {
  answer,
  button,
  click,
  dealt,
  endGame,
  openOptions,
  saveAndLeave,
  settled,
  startDeal,
  typeCode,
} from './support/play.ts'
import { more } from './support/results.ts'
import { expectPosition, goodMove, playOut } from './support/rules.ts'
import { putSettings } from './support/settings.ts'
import { listen } from './support/speech.ts'
import { expect, test } from './support/test.ts'

/** Checks the screen once `shown` is on it. Faults are gathered, so that one run lists them all. */
async function audit(page: Page, shown: string) {
  await page.getByText(shown).first().waitFor()
  expect.soft(await axeFaults(page), shown).toEqual([])
}

test('axe finds nothing in a first game, or where a mistake is shown', async ({
  launch,
  folder,
}) => {
  test.setTimeout(240_000)
  // Text that is fading in has no contrast to measure yet.
  await putSettings(folder, { name: null, reducedMotion: true })
  const { page } = await launch()
  const deal = newDeal('blitz', 40, { cols: 5, rows: 5, seconds: 600 })
  await audit(page, 'No score yet')
  await button(page, 'Open').click()
  await button(page, 'Play').click()
  await audit(page, 'A game code has')
  await answer(page, 'Cancel')
  await typeCode(page, deal)
  await dealt(page)
  await audit(page, 'Swap two neighbours')
  await click(page, goodMove(deal, new Session(deal).state.board))
  await settled(page)
  await endGame(page)
  await audit(page, 'New all-time high score!')
  await button(page, 'Menu').click()

  for (const name of ['Workshop', 'New level', 'Start empty', 'Add a goal'])
    await button(page, name).click()
  await audit(page, 'Pick a goal')
  await answer(page, 'Clear the moss')
  await audit(page, 'There is no moss to clear')
  await button(page, 'Back').click()
  await page.locator('.level-tile').waitFor()
  await button(page, 'Back').click()
  await openOptions(page, 'Collapse')
  await page.getByRole('spinbutton', { name: 'Rows' }).fill('99')
  await audit(page, 'Use a whole number')
})

/** The first deal whose first matching swap starts a chain and makes a special gem. */
function dealWithChain() {
  for (let seed = 0; ; seed++) {
    const rules = new Session(newDeal('blitz', seed, { cols: 6, rows: 6, seconds: 40 }))
    const swap = goodMove(rules.deal, rules.state.board) as Swap
    playOut(rules, swap)
    const specials = rules.state.board.tiles.flatMap((tile) => tile?.special ?? [])
    if (rules.state.combo === 3 && specials.length === 1) return { rules, swap, made: specials[0] }
  }
}

test('a screen reader hears each move once, the lessons and the time', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const app = await launch()
  const { page } = app
  await app.resize(560, 420)
  await stopClock(page)
  const said = await listen(page)
  const keys = keyboard(page)
  let heard = 0
  const news = async () => {
    const all = await said()
    return all.slice(heard, (heard = all.length))
  }

  await test.step('Collapse: the group under the cursor, and what a pick brought', async () => {
    const rules = new Session(newDeal('collapse', 41, { cols: 5, rows: 5, colours: 3 }))
    const { cell } = goodMove(rules.deal, rules.state.board) as Pick
    const size = groupAt(rules.state.board, cell).length
    const worth = groupPoints(size)
    await typeCode(page, rules.deal)
    await runUntilSettled(page)
    expect(await news()).toEqual([expect.stringContaining('two or more of a colour')])
    await keys.step(1, 1)
    await steerTo(page, keys, cell)
    expect((await news()).at(-1)).toBe(`Group of ${size}, ${worth} points.`)
    await keys.confirm()
    await runUntilSettled(page)
    rules.play({ kind: 'pick', cell })
    const next = groupAt(rules.state.board, cell).length
    expect(await news()).toEqual([
      `${size} tiles, ${worth} points. Score ${worth}. Group of ${next}, ${groupPoints(next)} points.`,
    ])
    await saveAndLeave(page)
  })

  const { rules, swap, made } = dealWithChain()
  const lesson = new RegExp(`^A ${made}!`)
  await test.step('a chain of three waves is one message, and a new gem is explained', async () => {
    const { score } = rules.state
    await typeCode(page, rules.deal)
    await runUntilSettled(page)
    await news()
    await steer(page, keys, swap)
    await runUntilSettled(page)
    expect(await news()).toEqual([
      `${cellName(swap.from)} selected.`,
      expect.stringMatching(lesson),
      expect.stringMatching(`^${score} points, combo 3. Score ${score}. Made .* ${made}.$`),
    ])
    await expect(page.getByRole('paragraph').filter({ hasText: lesson })).toBeVisible()
  })

  await test.step('the warnings, and time up', async () => {
    await runUntil(page, button(page, 'More').and(page.locator(':enabled')), 2000)
    expect((await news()).slice(0, 4)).toEqual([
      '30 seconds left.',
      '10 seconds left.',
      '5 seconds left.',
      'Time up!',
    ])
  })

  await test.step('no lesson is given twice', async () => {
    await more(page, 'Same board')
    await runUntilSettled(page)
    await click(page, swap)
    await runUntilSettled(page)
    expect(await news()).toEqual([expect.stringContaining('combo 3')])
  })
})

test('reduced motion is honoured, from the system or from the setting', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const app = await launch()
  const { page } = app
  await app.resize(640, 480)
  await stopClock(page)
  const started = await page.evaluateHandle(() => {
    const names: string[] = []
    for (const type of ['animationstart', 'transitionrun'])
      addEventListener(type, () => names.push(type))
    return names
  })
  const motion = async () => {
    await expect(button(page, 'Blitz')).toBeVisible()
    await started.evaluate((names) => names.splice(0))
    await typeCode(page, newDeal('blitz', 42))
    await canvas(page).waitFor()
    // A calm deal has faded in by half way.
    await page.clock.runFor(DEAL_MS * 0.55)
    const board = (await misplacedGems(page)).length > 0
    await saveAndLeave(page)
    return { board, page: await started.evaluate((names) => names.length > 0) }
  }
  const set = async (choice: string) => {
    await button(page, 'Settings').click()
    await page.getByRole('group', { name: 'Reduced motion' }).getByText(choice).click()
    await button(page, 'Back').click()
  }

  await page.emulateMedia({ reducedMotion: 'reduce' })
  await set('System')
  expect(await motion()).toEqual({ board: false, page: false })
  await set('Off')
  expect(await motion()).toEqual({ board: true, page: true })
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await set('On')
  expect(await motion()).toEqual({ board: false, page: false })
})

test('sound is muted by key or button, and play goes on with no audio device', async ({
  launch,
  folder,
}) => {
  await putSettings(folder, { musicVolume: 0 })
  const app = await launch()
  let { page } = app
  const rules = new Session(newDeal('blitz', 43, { cols: 6, rows: 6, seconds: null }))
  const playOne = async () => {
    const move = goodMove(rules.deal, rules.state.board)
    await click(page, move)
    playOut(rules, move)
    await settled(page)
    await expectPosition(page, rules)
  }
  const notes = await page.evaluateHandle(() => {
    const played: unknown[] = []
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
      prototype.start = new Proxy(prototype.start, {
        apply: (start, source, args) => (played.push(source), Reflect.apply(start, source, args)),
      })
    }
    return played
  })
  const sounds = async () => {
    await notes.evaluate((played) => played.splice(0))
    await playOne()
    return notes.evaluate((played) => played.length > 0)
  }
  await startDeal(page, rules.deal)
  await page.keyboard.press('m')
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true')
  expect(await sounds()).toBe(false)
  await button(page, 'Mute').click()
  expect(await sounds()).toBe(true)
  await saveAndLeave(page)
  await app.close()

  ;({ page } = await launch())
  const attempts = await page.evaluateHandle(() => {
    const made: string[] = []
    window.AudioContext = function () {
      made.push('refused')
      throw new DOMException('There is no audio device.', 'NotSupportedError')
    } as never
    return made
  })
  await button(page, 'Continue').click()
  await settled(page)
  await playOne()
  expect(await attempts.jsonValue()).not.toEqual([])
})
