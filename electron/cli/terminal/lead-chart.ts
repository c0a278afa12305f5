import type { BySide } from 'gemfall-core/internal/rules'
import { bold, dim } from './style.ts'

/** On each side of the line. */
const ROWS = 2
/** A row that is empty, half full and full: above the line, and below it. */
const BLOCKS = [' ▄█', ' ▀█'] as const

/**
 * A bar for each swap: up while the first of `names` leads, and down while the second does. The line
 * between them is marked at the swaps from `first` to `last`.
 */
export function drawLeads(
  leads: readonly number[],
  names: BySide<string>,
  marked?: { readonly first: number; readonly last: number } | null,
): string[] {
  const widest = Math.max(0, ...leads.map(Math.abs))
  if (widest === 0) return []
  const rowsOf = (side: 0 | 1): string[] => {
    const own = leads.map((lead) => Math.max(0, side === 0 ? lead : -lead))
    const halves = own.map((lead) => Math.ceil((2 * ROWS * lead) / widest))
    return Array.from({ length: Math.ceil(Math.max(...halves) / 2) }, (_, row) => {
      const bars = halves.map((count) => Math.max(0, Math.min(2, count - 2 * row)))
      const label = row === 0 ? `${names[side]} led by up to ${Math.max(...own)}` : ''
      return `  ${bars.map((bar) => BLOCKS[side].charAt(bar)).join('')}  ${label}`.trimEnd()
    })
  }
  const line = leads.map((_, at) =>
    marked && at >= marked.first && at <= marked.last ? bold('*') : dim('─'),
  )
  return [...rowsOf(0).toReversed(), `  ${line.join('')}`, ...rowsOf(1)]
}
