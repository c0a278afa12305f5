import { expect, test } from 'vitest'
import { boardFromRows } from '../board/rows.ts'
import { replayToJson } from '../formats/replay-file.ts'
import { dailyDeal, givesWay } from '../progress/daily-deal.ts'
import { needsAnalysis } from '../progress/achievements.ts'
import { levelOn } from '../testing/levels.ts'
import { summary } from '../testing/summaries.ts'
import { activityFor, activityRules } from './activity.ts'
import { type Deal, boardDeal, newDeal } from './deal.ts'
import { type SharedGame, isUnspoiltOn, withAssists } from './game.ts'
import { withGentleMoves } from './gentle.ts'
import { categoryOf, kindIdOf, kindRules, sameSlot, tableOf } from './kinds.ts'

const ROWS = Array.from({ length: 6 }, () => '. . . . . .')
const blitz = newDeal('blitz', 1, { cols: 6 })
const level = levelOn(ROWS)
const fromFile = boardDeal(boardFromRows(['112', '122']))
const numbered = (deal: Deal, number: number): Deal => ({
  ...deal,
  level: deal.level && { ...deal.level, number },
})
const saved = (deal: Deal, date: string | null = null): SharedGame => ({
  name: '',
  assists: [],
  daily: date,
  replay: { deal, moves: [], end: 0 },
})

test('a level borrows Blitz’s rules, but none of its lists, tables or activities', () => {
  expect([blitz, fromFile, level].map(kindIdOf)).toEqual(['arcade', 'arcade', 'level'])
  expect([blitz, fromFile, level].map(categoryOf)).toEqual(['blitz', 'collapse', 'level'])
  expect([blitz, fromFile, level].map((deal) => tableOf(deal) !== null)).toEqual([
    true,
    false,
    false,
  ])
  expect([blitz, level].map((deal) => activityFor(deal, null, true))).toEqual(['arcade', 'level'])
})

test('dealing anew keeps the options, drops Gentle’s moves, and leaves a file’s board alone', () => {
  const anew = (deal: Deal): Deal => kindRules(deal).dealAnew(deal, 77)
  expect(anew(blitz)).toEqual({ ...blitz, seed: 77 })
  expect(anew(withGentleMoves(level, true))).toEqual({ ...level, seed: 77 })
  expect(anew(fromFile)).toBe(fromFile)
})

test('each mode has one slot for an unfinished game, and so has each level', () => {
  const other = levelOn(ROWS.slice(1))
  expect(sameSlot(blitz, newDeal('blitz', 2))).toBe(true)
  expect(sameSlot(level, { ...level, seed: 2 })).toBe(true)
  expect(sameSlot(numbered(level, 3), numbered(other, 3))).toBe(true)
  for (const deal of [blitz, other, numbered(level, 3)]) expect(sameSlot(level, deal)).toBe(false)
  expect(sameSlot(level, { ...level, level: { ...level.level, name: 'Another' } })).toBe(true)
  expect(sameSlot(level, withGentleMoves(level, true))).toBe(true)
  expect(sameSlot(level, { ...level, options: { ...level.options, moves: 99 } })).toBe(false)
  const placed = (deal, place) => ({ ...deal, level: { ...deal.level, ...place } })
  for (const place of [{ day: '2026-03-08' }, { endless: 61 }]) {
    expect(sameSlot(placed(level, place), placed(other, place))).toBe(true)
    expect(sameSlot(placed(level, place), level)).toBe(false)
  }
})

test('a daily neither gives way to another game nor takes its place', () => {
  const now = new Date(2026, 2, 8, 12)
  const daily = dailyDeal('blitz', '2026-03-08')
  expect(givesWay(saved(blitz, null), newDeal('blitz', 2), now)).toBe(true)
  expect(givesWay(saved(blitz, null), daily, now)).toBe(false)
  expect(givesWay(saved(daily, '2026-03-08'), blitz, now)).toBe(false)
})

test('help marks a game once, and never one of Zen, which no board spoils and no engine reviews', () => {
  const zen = newDeal('zen', 1)
  const marked = withAssists(saved(blitz), ['hint', false, 'seen'])
  expect(marked.assists).toEqual(['hint', 'seen'])
  expect(withAssists(marked, ['hint'])).toBe(marked)
  expect(withAssists(saved(zen), ['hint', 'gentle']).assists).toEqual([])
  expect([blitz, zen].map((deal) => isUnspoiltOn(saved(deal), deal))).toEqual([true, false])
  const finished = [blitz, zen].map(({ mode }) => summary(1, { mode, moves: 30 }))
  expect(finished.map(needsAnalysis)).toEqual([true, false])
})

test('a try from the editor does not wait, and is stored as any other try at its level', () => {
  const trial = { ...saved(level), activity: { kind: 'trial' } }
  expect(activityRules(saved(level))).toMatchObject({ back: 'workshop', waits: true })
  expect(activityRules(trial)).toMatchObject({ back: 'editor', waits: false, counts: true })
  expect(replayToJson(trial, 0)).toEqual(replayToJson(saved(level), 0))
})
