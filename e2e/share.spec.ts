import type { Page } from '@playwright/test'
import { gameCode } from 'gemfall-core/internal/formats'
import { type Deal, type Game, Session, newDeal } from 'gemfall-core/internal/game'
import { playedGame, putGame, replayText, scoreOf } from '../electron/storage/testing/games.ts'
import { runUntil, runUntilSettled, stopClock } from './support/clock.ts'
import {
  answer,
  button,
  click,
  dealt,
  endGame,
  figure,
  readFigure,
  results,
  settled,
  typeCode,
} from './support/play.ts'
import { more } from './support/results.ts'
import { expectPosition, goodMove, playOut, storedGames } from './support/rules.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'

/** A game with one move at each of these times, and its score after each. */
function gameAt(deal: Deal, times: number[], name: string): [Game, number[]] {
  const session = new Session(deal)
  const scores = times.map((time) => {
    session.advance(time)
    playOut(session, goodMove(deal, session.state.board))
    return session.state.score
  })
  return [{ ...playedGame(deal.seed), name, replay: session.replay() }, scores]
}

async function dropReplay(page: Page, game: Game) {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer()
    transfer.items.add(new File([text], 'friend.gemfall'))
    return transfer
  }, replayText(game))
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer })
}

test('a code is typed with slips forgiven or noticed, and a result is shared', async ({
  launch,
}) => {
  const { page, electron } = await launch()
  const clipboard = () => electron.evaluate((main) => main.clipboard.readText())
  const rules = new Session(newDeal('collapse', 30, { cols: 6, rows: 6, colours: 3 }))
  const code = gameCode(rules.deal)!
  const box = page.getByRole('textbox', { name: 'Game code' })
  const enter = async (text: string) => {
    await box.fill(text)
    await box.press('Enter')
  }

  await test.step('a slip is explained, and what was typed stays', async () => {
    const slip = code.slice(0, -1) + (code.endsWith('7') ? '8' : '7')
    await button(page, 'Open').click()
    await enter(slip)
    await expect(box).toHaveAccessibleDescription('That code has a typo in it.')
    await expect(box).toHaveValue(slip)
    await enter(code.slice(0, -1))
    await expect(box).toHaveAccessibleDescription('A game code has 10 or 16 letters and digits.')
  })

  await test.step('case, spaces and dashes do not matter', async () => {
    await enter(` ${code.toLowerCase().replaceAll('-', ' ')} `)
    await dealt(page)
    await expectPosition(page, rules)
  })

  const move = goodMove(rules.deal, rules.state.board)
  await click(page, move)
  playOut(rules, move)
  await endGame(page)

  await test.step('the code and the result go to the clipboard', async () => {
    await more(page, 'Share')
    await answer(page, 'Copy code')
    await expect.poll(clipboard).toBe(code)
    await more(page, 'Share')
    await answer(page, 'Copy result')
    await expect.poll(clipboard).toContain(`Collapse: ${rules.state.score} points`)
  })

  await test.step('the pasted result gives the same deal, which is now one already seen', async () => {
    await button(page, 'Menu').click()
    await button(page, 'Open').click()
    await box.press('ControlOrMeta+v')
    await expect(box).toHaveValue(new RegExp(code))
    await box.press('Enter')
    await settled(page)
    await expectPosition(page, new Session(rules.deal))
    await expect(page.getByText('Assisted')).toBeVisible()
  })
})

test('a timed game is measured against the best one, or against a friend’s', async ({
  launch,
  folder,
}) => {
  const options = { cols: 6, rows: 6, seconds: 30, specials: false }
  const [best, bestScores] = gameAt(newDeal('blitz', 31, options), [2000, 7000], 'Ada')
  const [friend, friendScores] = gameAt(newDeal('blitz', 32, options), [2000], '<i>Bo</i>')
  putGame(folder, best)
  await putSettings(folder)
  const app = await launch()
  const { page } = app
  await app.resize(800, 560)
  await stopClock(page)
  const runTo = (time: string) =>
    runUntil(page, figure(page, 'Time').filter({ hasText: time }), 500)
  const expectLead = (lead: number, over: string) =>
    expect(page.getByText(` on ${over}`)).toHaveText(
      new RegExp(`^${lead < 0 ? '[-−]' : '\\+'}${Math.abs(lead)} `),
    )

  await test.step('the lead over the best game is that of this second', async () => {
    const rules = new Session(newDeal('blitz', 33, options))
    await typeCode(page, rules.deal)
    await runUntilSettled(page)
    await expect(page.getByText('Tied with your best game')).toBeVisible()
    await runTo('0:24')
    await expectLead(-bestScores[0], 'your best game')
    const move = goodMove(rules.deal, rules.state.board)
    await click(page, move)
    playOut(rules, move)
    await runTo('0:19')
    await expectLead(rules.state.score - bestScores[1], 'your best game')
  })

  await test.step('a friend’s game plays beside it on a small board', async () => {
    await dropReplay(page, friend)
    await answer(page, 'Race')
    await answer(page, 'New game')
    await runUntilSettled(page)
    await expectPosition(page, new Session(friend.replay.deal))
    const rival = page.locator('.rival')
    const picture = () =>
      rival.locator('canvas').evaluate((small: HTMLCanvasElement) => small.toDataURL())
    await expect(rival).toHaveText(`${friend.name}0`)
    await expect(rival.locator('canvas')).toBeVisible()
    await runTo('0:29')
    const before = await picture()
    await runTo('0:24')
    await expect(rival).toHaveText(`${friend.name}${friendScores[0]}`)
    await expectLead(-friendScores[0], friend.name)
    expect(await picture()).not.toBe(before)
  })

  await test.step('the results name the friend’s score, which enters no table', async () => {
    await page.clock.resume()
    await button(page, 'End game').click()
    await results(page)
    await expect(page.getByText(`${friend.name} scored ${scoreOf(friend)}.`)).toBeVisible()
    expect(await readFigure(page, 'All-time best')).toBe(scoreOf(best))
    expect((await storedGames(folder)).map(({ name }) => name)).toEqual(['Ada'])
  })
})
