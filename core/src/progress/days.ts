/** Counts days on the calendar alone, with no zone or clock. It reads the `YYYY-MM-DD` at the start. */
export function dayNumber(date: string): number {
  const [year = 0, month = 0, day = 0] = date.slice(0, 10).split('-').map(Number)
  // In a year that starts in March, the leap day comes last.
  const years = month > 2 ? year : year - 1
  const months = (month + 9) % 12
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400)
  return years * 365 + leapDays + Math.floor((153 * months + 2) / 5) + day
}

/** Between two ISO 8601 times in UTC, to the minute. */
export function hoursBetween(from: string, to: string): number {
  const hours = (time: string): number =>
    dayNumber(time) * 24 + Number(time.slice(11, 13)) + Number(time.slice(14, 16)) / 60
  return hours(to) - hours(from)
}

/** Of a `YYYY-MM-DD` date. */
export function addDays(date: string, days: number): string {
  // oxlint-disable-next-line no-restricted-globals -- This reads no clock.
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10)
}
