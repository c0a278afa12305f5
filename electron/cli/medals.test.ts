import { describe, expect, test } from 'vitest'
import { botGame, medalFor, readyTargets } from 'gemfall-core/internal/engine'
import { gameCode } from 'gemfall-core/internal/formats'
import { Session, newDeal } from 'gemfall-core/internal/game'
import { dailyDeal } from 'gemfall-core/internal/progress'
import { moveName } from 'gemfall-core/internal/rules'
import { playedGame, putGame } from '../storage/testing/games.ts'
import { builtCommand, jsonLines } from './testing/command.ts'

const { run, file, dataFlag } = builtCommand()
const lines = (...typed: string[]) => ({ input: `${typed.join('\n')}\n` })

/** Taking the ones first scores 1,002; taking the twos first, 1,016. */
const ROW = file('row.txt', 'board\n11122111\n')

describe.concurrent('medals in the terminal', () => {
  test('a bot’s game verifies with the medal that its score reaches', async () => {
    const bot = (name: string) =>
      run(['autoplay', '--mode', 'collapse', '--size', '6x5', '--seed', '1', '--bot', name])
    const [{ out }, refused] = await Promise.all([bot('diamond'), bot('tin')])
    const verified = await run(['verify', '-', '--json'], { input: out })
    expect(JSON.parse(out).name).toBe('Prismbot (bot)')
    expect(jsonLines(verified.out)).toMatchObject([{ medal: 'diamond' }])
    expect(refused).toMatchObject({ status: 2, err: expect.stringContaining('bronze, silver') })
  })

  test('a game shows its targets, par and medal, and is reviewed on request', async () => {
    const { out } = await run(['play', ROW], lines('1', 'Ann', 'a1', 'a1', 'a1', 'r'))
    expect(out).toMatch(/Medals: Bronze \d+, Silver \d+, Gold \d+, Diamond 1010\. Par: 1016/)
    expect(out).toMatch(/Gold medal![^]*Medal +Gold, 8 to Diamond\n +Par +1016[^]*Review: \d+%/)
  })

  test('a bot is raced move for move, and the results say who won', async () => {
    const { out } = await run(
      ['play', ROW],
      lines('1', 'Ann', 'race', 'race diamond', 'a1', 'a1', 'a1'),
    )
    expect(out).toMatch(
      /race and a medal[^]*Prismbot \(bot\): 0 of 1016, you trail by 1016[^]*: 0 of 1016, you trail by 1015\n/,
    )
    expect(out).not.toContain('you lead')
    expect(out).toMatch(/Race +Prismbot \(bot\): 1016, you lose by 14/)
  })

  test('a stored game is given its medal by scores', async () => {
    const data = dataFlag()
    const deal = newDeal('blitz', 1)
    const { replay } = botGame(deal, 'diamond')
    putGame(data.replace('--user-data-dir=', ''), playedGame(1, { replay }))
    const [{ score, medal }] = jsonLines((await run(['scores', '--json', data])).out)
    expect(medal).not.toBeNull()
    expect(medal).toBe(medalFor(score, readyTargets(deal)))
  })

  test('--daily plays today’s deal, warns before help, and starts a streak', async () => {
    const env = { TZ: zoneAtMidday() }
    const today = new Date().toLocaleDateString('sv', { timeZone: env.TZ })
    const deal = dailyDeal('blitz', today)
    const move = moveName(new Session(deal).moves()[0])
    const typed = lines('1', 'Ann', 'hint', move, 'exit', 'd', '', '', '3')
    const { out } = await run(['play', '--daily', '--mode', 'blitz'], { ...typed, env })
    expect(out).toContain(gameCode(deal))
    expect(out).toMatch(/this try counts[^]*type hint again[^]*streak: 1 day[^]*Blitz +\d+\n/)
    expect(out).not.toMatch(/Hint:|\(assisted\)/)
    expect(await run(['play', '--daily', '--seed', '1'])).toMatchObject({ status: 2 })
  })

  test('a warning before a hint is none before an undo', async () => {
    const env = { TZ: zoneAtMidday() }
    const today = new Date().toLocaleDateString('sv', { timeZone: env.TZ })
    const move = moveName(new Session(dailyDeal('collapse', today)).moves()[0])
    const typed = lines('1', 'Ann', move, 'hint', 'undo')
    const { out } = await run(['play', '--daily', '--mode', 'collapse'], { ...typed, env })
    expect(out).toMatch(/type hint again[^]*type undo again/)
  })
})

/** So that the date cannot change during a test. */
function zoneAtMidday(): string {
  const behind = new Date().getUTCHours() - 12
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`
}
