import { expect, test } from 'vitest'
import { gameCode } from '../formats/game-code.ts'
import { MODES, MODE_IDS } from '../rules/modes/registry.ts'
import { dailyDeal, todayIfDaily } from './daily-deal.ts'

test.each([
  ['gemmatch', '2026-01-01', '04JED-547Z2'],
  ['gemmatch', '2028-02-29', '06JRZ-92EKA'],
  ['blitz', '2026-01-01', '46V2Y-JSNDX'],
  ['blitz', '2028-02-29', '44J5X-JHK5F'],
  ['collapse', '2026-01-01', '85B33-SRSG9'],
  ['collapse', '2028-02-29', '85TYB-M7TFG'],
] as const)('the %s deal of %s is %s everywhere', (mode, date, code) => {
  expect(gameCode(dailyDeal(mode, date))).toBe(code)
})

test.each(MODE_IDS)('%s has the usual options, and no deal twice in ten years', (mode) => {
  const deals = Array.from({ length: 3653 }, (_, day) =>
    dailyDeal(mode, new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10)),
  )
  expect(new Set(deals.map(({ seed }) => seed)).size).toBe(deals.length)
  expect(deals[0]?.options).toEqual(MODES[mode].defaults)
})

test('a deal is the daily on its own local date alone, and with its own options', () => {
  const deal = dailyDeal('blitz', '2026-03-09')
  expect(todayIfDaily(deal, new Date(2026, 2, 9, 23, 59))).toBe('2026-03-09')
  expect(todayIfDaily(deal, new Date(2026, 2, 10, 0, 1))).toBeNull()
  const untimed = { ...deal, options: { ...deal.options, seconds: null } }
  expect(todayIfDaily(untimed, new Date(2026, 2, 9))).toBeNull()
})
