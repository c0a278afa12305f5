/** As `YYYY-MM-DD HH:MM` on this machine's clock, which sorts, and which a spreadsheet reads. */
export function localTime(when: Date | string): string {
  const time = new Date(when)
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000)
  return shifted.toISOString().slice(0, 16).replace('T', ' ')
}
