import { expect, test } from 'vitest'
import { type Standing, lastPlayed, whatNext } from './what-next.ts'

const at = (day: number) => new Date(2026, 2, day, 12).toISOString()
const savedOn = (day: number) => ({ game: { playedAt: at(day) }, score: 120 })
const wins = (won: number, day = 5) => ({ next: won + 1, won, lastAt: at(day) })
const AT_STAKE = { days: 4, safe: false, mode: 'collapse' }

const NEWCOMER: Standing = {
  today: '2026-03-08',
  isNew: true,
  saves: [],
  streak: { days: 0, safe: false, mode: 'blitz' },
  levels: { next: 1, won: 0, lastAt: '' },
  duels: { next: 1, played: 0, lastAt: '' },
  lesson: 'diagonal',
}
const after = (change) => whatNext({ ...NEWCOMER, isNew: false, ...change })

test('a newcomer gets the first taste, and then level 1', () => {
  expect(whatNext(NEWCOMER)).toEqual({ kind: 'taste' })
  expect(after({})).toEqual({ kind: 'level', number: 1 })
})

test('the game that was left last goes on, until a level or a duel is played instead', () => {
  const saves = [savedOn(6), savedOn(2)]
  expect(after({ saves, isNew: true })).toEqual({ kind: 'continue', saved: saves[0] })
  expect(after({ saves, levels: wins(1, 5) }).kind).toBe('continue')
  expect(after({ saves, levels: wins(1, 7) }).kind).toBe('level')
  expect(after({ saves, duels: { next: 2, played: 1, lastAt: at(7) } }).kind).toBe('duel')
})

test('a streak at stake comes before all but a game that was left today', () => {
  const daily = { kind: 'daily', days: 4, mode: 'collapse', date: '2026-03-08' }
  expect(after({ streak: AT_STAKE, levels: wins(3) })).toEqual(daily)
  expect(after({ streak: AT_STAKE, saves: [savedOn(7)] })).toEqual(daily)
  expect(after({ streak: AT_STAKE, saves: [savedOn(8)] }).kind).toBe('continue')
  expect(after({ streak: { ...AT_STAKE, safe: true } }).kind).toBe('level')
})

test('a lesson or a duel that is passed over makes way with the next win', () => {
  const kinds = [1, 2, 3, 4, 5, 6, 7].map((won) => after({ levels: wins(won) }).kind)
  expect(kinds).toEqual(['level', 'level', 'lesson', 'level', 'duel', 'lesson', 'level'])
})

test('one lesson is enough for its turn, and there may be none to offer', () => {
  expect(after({ levels: wins(3), lesson: 'line' }).kind).toBe('level')
  expect(after({ levels: wins(6), lesson: 'line' })).toEqual({ kind: 'lesson', id: 'line' })
  expect(after({ levels: wins(6), lesson: undefined }).kind).toBe('level')
})

test('after a duel comes the next bot, while there is one', () => {
  const duels = { played: 9, lastAt: at(6) }
  expect(after({ levels: wins(1), duels: { ...duels, next: 3 } })).toEqual({ kind: 'duel', bot: 3 })
  expect(after({ levels: wins(5, 7), duels: { ...duels, next: 3 } }).kind).toBe('level')
  expect(after({ levels: wins(1), duels })).toEqual({ kind: 'level', number: 2 })
})

test('after the clock is set back, what is played now is the last thing played', () => {
  const last = (...days: number[]) =>
    lastPlayed(
      days.map((day) => ({ playedAt: at(day) })),
      at(8),
    )
  const duels = { next: 2, played: 2, lastAt: last(3, 20) }
  const levels = { next: 2, won: 1, lastAt: last(19, 7) }
  expect(after({ levels, duels }).kind).toBe('level')
  expect(after({ levels, duels, saves: [savedOn(8)] }).kind).toBe('continue')
})
