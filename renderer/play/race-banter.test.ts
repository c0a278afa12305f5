import { signal } from '@preact/signals'
import { expect, test, vi } from 'vitest'
import { MEDALS, type Medal, botGame } from 'gemfall-core/internal/engine'
import { type Deal, Session, newDeal } from 'gemfall-core/internal/game'
import { LANGUAGES } from '../../electron/shared/settings.ts'
import type { Listener, Round } from './round.ts'

vi.stubGlobal('document', { documentElement: {} })
const { loadLanguage } = await import('../text/text.ts')
const { raceLines } = await import('../medals/lines.ts')
const { Ghost } = await import('./ghost.ts')
const { RaceBanter } = await import('./race-banter.ts')

const MOMENTS = [
  'greeting',
  'leads',
  'trails',
  'yourFeat',
  'ownFeat',
  'closing',
  'win',
  'loss',
  'draw',
] as const
/** What fits in two lines in the smallest window. */
const LONGEST = 40

test.each(LANGUAGES)(
  'in %s every line is short, and is one bot’s for one moment',
  async (language) => {
    await loadLanguage(language)
    const said = MEDALS.flatMap((bot) => MOMENTS.flatMap((moment) => raceLines(bot, moment)))
    expect(said.filter((line) => line.length > LONGEST)).toEqual([])
    expect(new Set(said).size).toBe(said.length)
  },
)

/** What `bot` says, and when, to a player who moves as `player` does, or one move every `pace`. */
function race(deal: Deal, bot: Medal, player: Medal, great: number, pace?: number) {
  const { moves } = botGame(deal, player).replay
  const session = new Session(deal)
  const listeners: Listener[] = []
  const { seconds } = deal.options
  const secondsLeft = signal(seconds)
  const stage = { session, time: 0, secondsLeft, listen: (each: Listener) => listeners.push(each) }
  const round = stage as unknown as Round
  const banter = new RaceBanter(bot, round, new Ghost(botGame(deal, bot).replay, round), great)
  const said: { at: number; line: string; moment?: string }[] = []
  banter.shown.subscribe((shown) => {
    const moment = MOMENTS.find((each) => raceLines(bot, each).includes(shown?.line ?? ''))
    if (shown?.line) said.push({ at: stage.time, line: shown.line, moment })
  })
  for (; !session.state.over; stage.time += 100) {
    const next = moves[session.moveCount]
    const due = pace ? (session.moveCount + 1) * pace : next?.at
    if (next && due <= stage.time) {
      session.advance(due)
      session.play(next.move)
    }
    session.advance(stage.time)
    if (seconds) secondsLeft.value = Math.max(0, Math.ceil(seconds - stage.time / 1000))
    for (const each of listeners) each.frame?.(stage.time)
  }
  return { said, last: banter.shown.value }
}

test('in Blitz a bot greets, speaks seldom and never twice the same, and leaves the last seconds alone', () => {
  const heard = new Set<string | undefined>()
  for (let seed = 1; seed <= 12; seed++) {
    const { said, last } = race(newDeal('blitz', seed, { seconds: 60 }), 'silver', 'gold', 4)
    expect(said[0]).toMatchObject({ at: 0, moment: 'greeting' })
    expect(said.filter(({ at }, i) => at >= 55_000 || at < said[i - 1]?.at + 13_000)).toEqual([])
    expect(new Set(said.map(({ line }) => line)).size).toBe(said.length)
    expect(said.filter(({ moment }) => moment === 'closing')).toHaveLength(1)
    expect(last).toBeNull()
    for (const { moment } of said) heard.add(moment)
  }
  expect(heard).toEqual(new Set(MOMENTS.slice(0, 6)))
})

test('with no clock it claims no lead from a final score that the player has yet to reach', () => {
  const deal = newDeal('collapse', 2, { cols: 8, rows: 8, colours: 3 })
  const moments = (bot: Medal, player: Medal) =>
    race(deal, bot, player, Infinity, 20_000).said.map(({ moment }) => moment)
  expect(moments('diamond', 'bronze')).toEqual(['greeting', 'closing'])
  expect(moments('bronze', 'diamond').filter((moment) => moment !== 'closing')).toEqual([
    'greeting',
    'trails',
  ])
})
