// A date is `YYYY-MM-DD` on the player's calendar, and a month is `YYYY-MM`. Sums are done in UTC,
// where every day has 24 hours.

import { addDays } from 'gemfall-core/internal/progress'

const formatters = new Map<string, Intl.DateTimeFormat>()

const STYLES = {
  day: { weekday: 'long', day: 'numeric', month: 'long' },
  full: { dateStyle: 'full' },
  short: { day: 'numeric', month: 'short' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'short' },
} satisfies Record<string, Intl.DateTimeFormatOptions>

export function monthOf(date: string): string {
  return date.slice(0, 7)
}

export function addMonths(month: string, months: number): string {
  const first = new Date(month)
  first.setUTCMonth(first.getUTCMonth() + months)
  return monthOf(first.toISOString())
}

/** Names a date or a month. */
export function nameDate(date: string, style: keyof typeof STYLES, locale: string): string {
  const key = `${locale} ${style}`
  const formatter =
    formatters.get(key) ?? new Intl.DateTimeFormat(locale, { ...STYLES[style], timeZone: 'UTC' })
  formatters.set(key, formatter)
  return formatter.format(new Date(date))
}

/** From 1, Monday, to 7, Sunday. */
export function firstWeekday(locale: string): number {
  const place: Intl.Locale & { getWeekInfo?: () => { firstDay: number } } = new Intl.Locale(locale)
  return place.getWeekInfo?.().firstDay ?? 1
}

/** The whole weeks that cover a month. */
export function weeksOf(month: string, weekday: number): string[][] {
  const first = `${month}-01`
  const weeks: string[][] = []
  let start = addDays(first, -((new Date(first).getUTCDay() - weekday + 7) % 7))
  for (; monthOf(start) <= month; start = addDays(start, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, day) => addDays(start, day)))
  }
  return weeks
}
