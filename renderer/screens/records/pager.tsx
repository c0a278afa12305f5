import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Summary } from 'gemfall-core/internal/progress'
import { nameDate } from '../../text/dates.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { Select } from '../../ui/select.tsx'
import { PAGE_SIZE, monthStarts } from './paging.ts'

interface Props {
  readonly games: readonly Summary[]
  readonly first: number
  readonly onChange: (first: number) => void
}

export function Pager({ games, first, onChange }: Props): JSX.Element {
  const { history, format } = t()
  const months = useMemo(() => monthStarts(games), [games])
  const end = Math.min(games.length, first + PAGE_SIZE)
  return (
    <div class="pager">
      <Select
        label={history.month}
        value={months.findLast(([, place]) => place <= first)?.[1] ?? 0}
        choices={months.map(([month, place]) => [place, nameDate(month, 'month', format.locale)])}
        onChange={onChange}
      />
      <p aria-live="polite">{history.range(first + 1, end, games.length)}</p>
      <IconButton
        icon="back"
        label={history.newer}
        disabled={first === 0}
        onClick={() => onChange(Math.max(0, first - PAGE_SIZE))}
      />
      <IconButton
        icon="next"
        label={history.older}
        disabled={end === games.length}
        onClick={() => onChange(end)}
      />
    </div>
  )
}
