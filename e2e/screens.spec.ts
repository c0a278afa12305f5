import type { Page } from '@playwright/test'
import { botGame, medalAbove, medalFor, readyTargets, review } from 'gemfall-core/internal/engine'
import { Session, Timeline, bestMove, newDeal } from 'gemfall-core/internal/game'
import { dailyDeal, localDate } from 'gemfall-core/internal/progress'
import { playedGame, putGame, scoreOf } from '../electron/storage/testing/games.ts'
import { runUntil, runUntilSettled, stopClock } from './support/clock.ts'
import { chooseInMenu } from './support/main-process.ts'
import { expectGemsInPlace } from './support/picture.ts'
import {
  answer,
  button,
  click,
  continueMode,
  dialog,
  endGame,
  figure,
  grid,
  openOptions,
  readBoard,
  readFigure,
  results,
  saveAndLeave,
  settled,
  startDeal,
  suggestion,
  typeCode,
  whoPlays,
} from './support/play.ts'
import { openRecords } from './support/records.ts'
import { more } from './support/results.ts'
import { expectPosition, goodMove, playOut, playPicks, storedGames } from './support/rules.ts'
import { addPlayer, putSettings } from './support/settings.ts'
import { openStorage } from './support/storage.ts'
import { expect, test } from './support/test.ts'

const nameBox = (page: Page) => page.getByRole('textbox', { name: 'Name' })
const title = (page: Page) => page.getByRole('heading', { level: 1 })
/** The screen's own: notices of awards come beside it at any moment. */
const alert = (page: Page) => page.getByRole('main').getByRole('alert')
const waiting = (page: Page) => page.getByText(/^Saved at /)
const amount = (page: Page, name: string) => page.getByRole('spinbutton', { name })
const clickBackground = (page: Page) => page.mouse.click(4, 200)

test('the menu starts the last mode, and a name is asked for once', async ({ launch }) => {
  const app = await launch()
  const { page } = app

  await test.step('a click on the background starts Blitz at first', async () => {
    await clickBackground(page)
    await expect(title(page)).toHaveText('Blitz')
    await settled(page)
    await saveAndLeave(page)
  })

  await test.step('the name may be nothing, and the Enter that gives it starts nothing', async () => {
    await expect(nameBox(page)).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(suggestion(page)).toBeFocused()
  })

  await test.step('the background starts the mode last played', async () => {
    await button(page, 'Collapse').click()
    await saveAndLeave(page)
    await expect(suggestion(page)).toBeFocused()
    await clickBackground(page)
    await expect(title(page)).toHaveText('Collapse')
    await saveAndLeave(page)
  })

  await test.step('a game with no moves leaves nothing to continue', async () => {
    await expect(page.getByText('No score yet')).toHaveCount(3)
    await expect(button(page, 'Continue')).toHaveCount(0)
    await expect(waiting(page)).toHaveCount(0)
  })

  await test.step('with no name there is no goodbye', async () => {
    const greetings: string[] = []
    await page.exposeFunction('greeted', (text: string) => greetings.push(text))
    await page.evaluate(`new MutationObserver(() => {
      if (document.body.textContent.includes('Goodbye')) greeted(document.body.textContent)
    }).observe(document.body, { childList: true, subtree: true })`)
    await button(page, 'Exit')
      .click()
      .catch(() => {})
    await app.exited
    expect(greetings).toEqual([])
  })
})

test('any name stays text, and is bid goodbye', async ({ launch, folder }) => {
  const family = '👨‍👩‍👧‍👦'
  const names = ['<b>x</b>', '__proto__', 'ليلى 7', family.repeat(24)]
  const deal = newDeal('collapse', 8, { cols: 4, rows: 4, colours: 2 })
  for (const [index, name] of names.entries()) {
    await putSettings(folder, { name })
    putGame(folder, playedGame(index, { name, deal: { ...deal, seed: index } }))
  }
  const app = await launch()
  const { page } = app
  await app.resize(480, 400)

  await test.step('24 characters fit, as a person counts them', async () => {
    await whoPlays(page).click()
    await answer(page, 'New player')
    await nameBox(page).fill(family.repeat(25))
    await nameBox(page).press('Enter')
    await expect(app.notice('too long')).toHaveText('That is too long: 24 characters at most.')
    await answer(page, 'Cancel')
    await answer(page, 'Close')
    for (const name of names.toReversed()) {
      await addPlayer(page, name)
      await expect(whoPlays(page)).toHaveText(`Change player: ${name}`)
      await expect(button(page, 'Mute')).toBeInViewport({ ratio: 1 })
    }
  })

  await test.step('in the game, the results and the table', async () => {
    await typeCode(page, deal)
    await expect(grid(page)).toBeVisible()
    await expect(page.getByText(names[0], { exact: true })).toBeAttached()
    await playPicks(page, deal, (move) => click(page, move))
    await results(page)
    await expect(title(page)).toHaveText(names[0])
    await button(page, 'Menu').click()
    await openRecords(page, 'High scores')
    const cells = page.getByRole('row').locator('td:nth-child(2)')
    await expect(cells).toHaveCount(names.length + 1)
    const shown = (await cells.allTextContents()).map((text) => text.trim())
    expect(shown.toSorted()).toEqual([...names, names[0]].toSorted())
    for (const watch of await page.getByRole('button', { name: /^Watch/ }).all()) {
      const { x, width } = (await watch.boundingBox())!
      expect(x + width).toBeLessThan(480)
    }
    await button(page, 'Back').click()
  })

  await test.step('on the way out', async () => {
    await stopClock(page)
    await button(page, 'Exit').click()
    await expect(app.notice('Goodbye')).toHaveText(`Goodbye, ${names[0]}!`)
    await page.clock.resume()
    await app.exited
  })
})

test('the results tell both kinds of high score, and an assisted game sets neither', async ({
  launch,
  folder,
}) => {
  const size = { cols: 5, rows: 5, colours: 2 }
  const deals = [11, 12, 13, 14, 15, 16, 17, 18].map((seed) => newDeal('collapse', seed, size))
  const firstPick = (deal: (typeof deals)[number]) => {
    const session = new Session(deal)
    const move = goodMove(deal, session.state.board)
    playOut(session, move)
    return { deal, move, score: session.state.score }
  }
  const byScore = new Map(deals.map(firstPick).map((game) => [game.score, game]))
  const [lowest, low, high, highest] = [...byScore.values()].toSorted((a, b) => a.score - b.score)
  const record = playedGame(1)
  const earlier = {
    ...record,
    replay: { deal: low.deal, moves: [{ at: 0, move: low.move }], end: 1 },
  }
  putGame(folder, earlier)
  await putSettings(folder)
  const { page } = await launch()
  const expectBests = async (session: number, allTime: number) => {
    expect(await readFigure(page, 'This session’s best')).toBe(session)
    expect(await readFigure(page, 'All-time best')).toBe(allTime)
  }

  await test.step('the best of this session', async () => {
    await startDeal(page, lowest.deal)
    expect(await readFigure(page, 'Best')).toBe(scoreOf(earlier))
    await click(page, lowest.move)
    await endGame(page)
    await expect(alert(page)).toHaveText('Your best score this session!')
    await expectBests(lowest.score, low.score)
    await button(page, 'Menu').click()
  })

  await test.step('a higher score that used undo', async () => {
    await startDeal(page, highest.deal)
    await click(page, highest.move)
    await button(page, 'Undo').click()
    await button(page, 'Redo').click()
    await endGame(page)
    expect(await readFigure(page)).toBe(highest.score)
    await expect(page.getByText('Assisted (undo)')).toBeVisible()
    await expect(alert(page)).toHaveCount(0)
    await expectBests(lowest.score, low.score)
    await button(page, 'Menu').click()
  })

  await test.step('the best of all time, which a last frantic click does not dismiss', async () => {
    await stopClock(page)
    await typeCode(page, high.deal)
    await runUntilSettled(page)
    await click(page, high.move)
    await button(page, 'End game').click()
    await answer(page, 'End game')
    await runUntil(page, button(page, 'Play again'), 20)
    await page.clock.runFor(800)
    await clickBackground(page)
    for (const key of ['Enter', 'Space', 'Escape']) await page.keyboard.press(key)
    await page.clock.resume()
    await results(page)
    await expect(alert(page)).toHaveText('New all-time high score!')
    await expectBests(high.score, high.score)
  })

  await test.step('later, the background and Enter play again, with the same options', async () => {
    await clickBackground(page)
    await settled(page)
    expect(await readFigure(page, 'Tiles left')).toBe(25)
    expect(await readFigure(page, 'Best')).toBe(high.score)
    await button(page, 'End game').click()
    await expect(button(page, 'Play again')).toBeFocused()
    await page.keyboard.press('Enter')
    await saveAndLeave(page)
  })

  await test.step('the table ranks all but the assisted game', async () => {
    await openRecords(page, 'High scores')
    await expect(page.getByRole('row').locator('td.points')).toContainText(
      [high.score, low.score, lowest.score, highest.score].map(String),
    )
    await expect(page.getByRole('row').last()).toContainText('Assisted')
  })
})

test('options are explained where they are typed, and they and the tips are remembered', async ({
  launch,
  folder,
}) => {
  await putSettings(folder)
  const app = await launch()
  let { page } = app
  const tip = () => page.getByRole('paragraph').filter({ hasText: 'Swap two neighbours' })

  await test.step('a value out of range is explained, and starts no game', async () => {
    await openOptions(page, 'Blitz')
    for (const wrong of ['4', '17', '7.5', '']) {
      await amount(page, 'Columns').fill(wrong)
      await expect(amount(page, 'Columns')).toHaveAccessibleDescription(
        'Use a whole number from 5 to 16.',
      )
    }
    await button(page, 'Play').click()
    await expect(amount(page, 'Columns')).toBeFocused()
    await page.keyboard.type('10')
    await expect(alert(page)).toHaveCount(0)
    await amount(page, 'Rows').fill('5')
    await amount(page, 'Seconds').fill('601')
    await expect(alert(page)).toHaveText('Use a whole number from 15 to 600.')
    await amount(page, 'Seconds').fill('600')
    await page.getByRole('checkbox', { name: 'Special gems' }).uncheck()
    await button(page, 'Play').click()
    await settled(page)
    expect(await readBoard(page)).toMatchObject({ cols: 10, rows: 5 })
  })

  await test.step('the first game of a mode has a tip, until the first match', async () => {
    await expect(tip()).toBeVisible()
    await click(page, goodMove(newDeal('blitz', 0), await readBoard(page)))
    await expect(tip()).toBeHidden()
    await saveAndLeave(page)
  })

  await test.step('Collapse has presets', async () => {
    await openOptions(page, 'Collapse')
    await button(page, '15×15 · 5').click()
    await expect(amount(page, 'Colours')).toHaveValue('5')
    await button(page, 'Back').click()
  })

  await app.close()
  ;({ page } = await launch())
  await expect(button(page, 'Gem Match')).toHaveAccessibleDescription(/^Swap in any direction/)
  await expect(button(page, 'Collapse')).toHaveAccessibleDescription(/^15×15 · 5 colours/)
  await button(page, 'Blitz').click()
  await answer(page, 'New game')
  await settled(page)
  await expect(tip()).toBeHidden()
  await button(page, 'Pause').click()
  await expect(dialog(page, 'Paused')).toContainText('10×5 · 10:00 · no specials')
})

test('each mode keeps its own unfinished game, and nothing throws one away unasked', async ({
  launch,
  folder,
}) => {
  const app = await launch()
  const blitz = new Session(newDeal('blitz', 9, { cols: 6, rows: 6, seconds: 600 }))
  const collapse = new Session(newDeal('collapse', 9, { cols: 6, rows: 6 }))
  for (const session of [blitz, collapse]) {
    const move = goodMove(session.deal, session.state.board)
    await startDeal(app.page, session.deal)
    await click(app.page, move)
    playOut(session, move)
    await settled(app.page)
    for (const name of ['Restart', 'End game']) {
      await button(app.page, name).click()
      await expect(button(app.page, 'Keep playing')).toBeFocused()
      await app.page.keyboard.press('Enter')
      await expect(grid(app.page)).toBeFocused()
    }
    await saveAndLeave(app.page)
  }
  await app.close()

  const again = await launch()
  const { page } = again
  await expect(waiting(page)).toHaveCount(2)

  await test.step('a timed game comes back paused', async () => {
    await continueMode(page, 'Blitz')
    await expect(dialog(page, 'Paused')).toBeVisible()
    await expect(figure(page, 'Time')).toHaveText(/^9:/)
    await answer(page, 'Resume')
    await expectPosition(page, blitz)
    await expectGemsInPlace(page)
    await expect(page.getByText('Assisted')).toBeHidden()
  })

  await test.step('a new game from the window’s menu asks first', async () => {
    await chooseInMenu(again, 'Blitz')
    await expect(dialog(page, 'You have an unfinished game')).toContainText(
      `${blitz.state.score} points`,
    )
    await answer(page, 'Cancel')
    await expect(waiting(page)).toHaveCount(2)
  })

  await test.step('so does one from the menu, which can continue instead', async () => {
    await continueMode(page, 'Collapse')
    await expectPosition(page, collapse)
    await settled(page)
    await button(page, 'Undo').click()
    await expectPosition(page, new Session(collapse.deal))
    expect(await storedGames(folder)).toEqual([])
  })
})

test('a game that was closed in its last moment goes on to its results, and changes the menu', async ({
  launch,
  folder,
}) => {
  const now = new Date()
  const today = localDate(now)
  const yesterday = localDate(new Date(now.getFullYear(), now.getMonth(), now.getDate() - 1))
  const deal = dailyDeal('blitz', today)
  const { replay } = botGame(deal, 'silver')
  const game = { ...playedGame(1, { name: 'Ada', daily: today }), replay }
  const score = scoreOf(game)
  const targets = readyTargets(deal)!
  const medal = medalFor(score, targets)
  const next = medalAbove(medal)!
  await putSettings(folder)
  putGame(
    folder,
    playedGame(2, { name: 'Ada', daily: yesterday, deal: dailyDeal('collapse', yesterday) }),
  )
  const storage = openStorage(folder)
  await storage.calls.saveGame({ ...game, replay: { ...replay, end: replay.moves.at(-1)!.at } })
  await storage.flush()
  const { page } = await launch()

  await test.step('the menu dates a saved daily, and names the first medal', async () => {
    await expect(button(page, 'Continue')).toHaveAccessibleDescription(/^Blitz · Daily · .*\d/)
    await expect(button(page, 'Blitz')).toHaveAccessibleDescription(
      /Next: Bronze at \d.* Daily · .*\d/,
    )
    await expect(button(page, 'Daily')).toHaveAccessibleDescription(/0 of 5 played today/)
    await button(page, 'Daily').click()
    await expect(page.getByRole('table').getByRole('button', { name: /Unfinished/ })).toBeVisible()
    await button(page, 'Back').click()
  })

  await test.step('the results', async () => {
    await button(page, 'Continue').click()
    await button(page, 'Resume').click()
    await results(page)
    expect(await readFigure(page)).toBe(score)
    await expect(page.getByRole('img', { name: / medal$/ })).toHaveCount(medal ? 1 : 0)
    await expect(page.getByRole('meter', { name: 'Medals' })).toHaveAttribute(
      'aria-valuetext',
      new RegExp(`${(targets[next] - score).toLocaleString('en')} to ${next}$`, 'i'),
    )
    const best = bestMove(Timeline.of(replay))!
    await expect(page.getByTitle(/^Show the best move/)).toContainText(
      `+${best.points.toLocaleString('en')}`,
    )
    await expect(grid(page)).toHaveCount(0)
    await expect(figure(page, 'Accuracy')).toHaveText(`${review(replay).accuracy}%`)
  })

  await test.step('the lesson that fits is offered once', async () => {
    await button(page, 'Lesson: Carry a chain').click()
    await expect(title(page)).toHaveText('Carry a chain')
    await button(page, 'Back').click()
    await results(page)
    await expect(button(page, 'Lesson: Carry a chain')).toBeHidden()
  })

  await test.step('the menu has moved on', async () => {
    await more(page, 'Menu')
    await expect(button(page, 'Daily')).toHaveAccessibleDescription(
      /2 days in a row · 1 of 5 played/,
    )
    await expect(button(page, 'Blitz')).toHaveAccessibleDescription(
      new RegExp(`Next: ${next} at`, 'i'),
    )
  })
})
