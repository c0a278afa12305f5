import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { localDate } from 'gemfall-core/internal/progress'
import { monthOf, nameDate } from '../text/dates.ts'
import { t } from '../text/text.ts'
import { IconButton } from './buttons.tsx'
import { Select } from './select.tsx'
import './pager.css'

interface Dated {
  readonly playedAt: string
}

/** Of things that come newest first, each month and the place of its first. */
export function monthStarts(items: readonly Dated[]): [month: string, place: number][] {
  const starts: [string, number][] = []
  let monthBegan: string | undefined
  for (const [place, { playedAt }] of items.entries()) {
    // Comparing text saves working out the local date of every one.
    if (monthBegan && playedAt >= monthBegan) continue
    const when = new Date(playedAt)
    starts.push([monthOf(localDate(when)), place])
    monthBegan = new Date(when.getFullYear(), when.getMonth()).toISOString()
  }
  return starts
}

interface Props {
  readonly items: readonly Dated[]
  readonly first: number
  readonly size: number
  /** The names of its two buttons. */
  readonly words: { readonly newer: string; readonly older: string }
  readonly onChange: (first: number) => void
}

/** Turns the pages of a long list, or jumps to a month. */
export function Pager({ items, first, size, words, onChange }: Props): JSX.Element {
  const { history, format } = t()
  const months = useMemo(() => monthStarts(items), [items])
  const end = Math.min(items.length, first + size)
  return (
    <div class="pager">
      <Select
        label={history.month}
        value={months.findLast(([, place]) => place <= first)?.[1] ?? 0}
        choices={months.map(([month, place]) => [place, nameDate(month, 'month', format.locale)])}
        onChange={onChange}
      />
      <p aria-live="polite">{history.range(first + 1, end, items.length)}</p>
      <IconButton
        icon="back"
        label={words.newer}
        disabled={first === 0}
        onClick={() => onChange(Math.max(0, first - size))}
      />
      <IconButton
        icon="next"
        label={words.older}
        disabled={end === items.length}
        onClick={() => onChange(end)}
      />
    </div>
  )
}
