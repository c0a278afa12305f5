import type { Summary } from './summary.ts'

/** By code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b)
}

export function earlierFirst(a: Summary, b: Summary): number {
  // A time may come with or without its milliseconds, which its closing Z would sort after.
  return compareText(a.playedAt.slice(0, -1), b.playedAt.slice(0, -1)) || compareText(a.id, b.id)
}

export function bestFirst(a: Summary, b: Summary): number {
  return b.score - a.score || earlierFirst(a, b)
}
