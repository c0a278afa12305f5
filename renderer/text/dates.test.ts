import { afterEach, describe, expect, test, vi } from 'vitest'
import { addDays, localDate } from 'gemfall-core/internal/progress'
import { summary } from 'gemfall-core/internal/testing'
import { byDay } from '../screens/records/by-day.ts'
import { monthStarts } from '../ui/pager.tsx'
import { addMonths, nameDate, weeksOf } from './dates.ts'

// The pager is not drawn here, and these need a window.
vi.mock('./text.ts', () => ({}))
vi.mock('../ui/buttons.tsx', () => ({}))

afterEach(() => vi.unstubAllEnvs())

describe.each([
  ['Pacific/Kiritimati', '2026-04-01'],
  ['America/New_York', '2026-03-31'],
  ['Pacific/Pago_Pago', '2026-03-31'],
])('in %s', (zone, date) => {
  test('a date is the local one, and keeps its name', () => {
    vi.stubEnv('TZ', zone)
    expect(localDate(new Date('2026-03-31T12:00Z'))).toBe(date)
    expect(nameDate('2026-03-01', 'full', 'en-US')).toBe('Sunday, March 1, 2026')
    expect([addDays('2026-03-08', 1), addDays('2026-11-02', -1)]).toEqual([
      '2026-03-09',
      '2026-11-01',
    ])
    expect([addMonths('2026-01', -1), addMonths('2026-01', 1)]).toEqual(['2025-12', '2026-02'])
  })

  test('the history is parted at local midnight', () => {
    vi.stubEnv('TZ', zone)
    const games = ['04-01T00:30', '04-01T00:00', '03-31T23:59', '03-01T00:00', '01-09T12:00'].map(
      (time, number) => summary(number, { playedAt: new Date(`2026-${time}`).toISOString() }),
    )
    expect(byDay(games).map(([day, ofDay]) => `${day} ${ofDay.length}`)).toEqual([
      '2026-04-01 2',
      '2026-03-31 1',
      '2026-03-01 1',
      '2026-01-09 1',
    ])
    expect(monthStarts(games)).toEqual([
      ['2026-04', 0],
      ['2026-03', 2],
      ['2026-01', 4],
    ])
  })
})

test.each([
  ['2026-02', 7, 4, '2026-02-01'],
  ['2026-02', 1, 5, '2026-01-26'],
  ['2026-08', 1, 6, '2026-07-27'],
  ['2026-08', 6, 5, '2026-08-01'],
])('%s from weekday %i has %i weeks from %s', (month, weekday, count, first) => {
  const weeks = weeksOf(month, weekday)
  expect([weeks.length, weeks[0]?.[0]]).toEqual([count, first])
})
